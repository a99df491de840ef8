import type { Engaged } from "../../battle/galleon/fleet.ts";
import { deckOf, works } from "../../battle/galleon/modules.ts";
import { trackBetween } from "../../battle/galleon/tracks.ts";
import { stepsOutside, TRACK } from "../../rules/galleon/chase.ts";
import { joined, type Look } from "../words.ts";

/** The chase with one enemy, and where along it each weapon that the ship can use works. */
export interface TrackView {
  target: string;
  label: string;
  images: { own: string; other: string };
  grappled: boolean;
  note: string;
  steps: { distance: number; current: boolean; end: string }[];
  /** `from` and `to` are grid lines. */
  bands: { name: string; from: number; to: number; reaches: boolean }[];
  settable: boolean;
}

export function trackOf({ say, viewer }: Look, ship: Engaged, other: Engaged): TrackView {
  const { distance, grappled, end } = trackBetween(ship, other);
  const ends: Partial<Record<number, string>> = {
    [TRACK.caught]: say("Galleon.End.caught"),
    [TRACK.escaped]: say("Galleon.End.escaped"),
  };
  const bands = Object.entries(ship.weapons).flatMap(([id, { name, profiles }]) => {
    const [reach, deck] = [profiles.galleon, deckOf(ship, id)];
    if (!reach || !deck || !works(deck) || deck.state.masked) return [];
    return {
      name,
      from: reach.nearest + 1,
      to: reach.farthest + 2,
      reaches: stepsOutside(reach, distance) === 0,
    };
  });
  return {
    target: other.id,
    label: say("Galleon.distanceTo", { ship: other.name, distance }),
    images: { own: ship.img, other: other.img },
    grappled,
    note: joined([grappled && say("Galleon.grappled"), end && say(`Galleon.End.${end}`)]),
    steps: Array.from({ length: TRACK.escaped + 1 }, (_, step) => ({
      distance: step,
      current: step === distance,
      end: ends[step] ?? "",
    })),
    bands: bands.filter(
      (band, index) => bands.findIndex((one) => one.from === band.from && one.to === band.to) === index,
    ),
    settable: viewer.gm,
  };
}
