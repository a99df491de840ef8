import { TRACK } from "../../rules/galleon/chase.ts";
import type { Engaged } from "./fleet.ts";
import type { Track } from "./slot.ts";

function kept(keeper: Engaged, other: Engaged): Track | undefined {
  return keeper.slot.tracks.find((track) => track.other === other.id);
}

/** One track for each pair, whichever of the two is asked. */
export function trackBetween(ship: Engaged, other: Engaged): Readonly<Track> {
  const start = { other: other.id, distance: TRACK.start, grappled: false, end: null, round: 0 };
  return kept(ship, other) ?? kept(other, ship) ?? start;
}

export function changeTrack(ship: Engaged, other: Engaged, changes: Partial<Track>): void {
  const track = kept(ship, other) ?? kept(other, ship);
  if (track) Object.assign(track, changes);
  else ship.slot.tracks.push({ ...trackBetween(ship, other), ...changes });
}
