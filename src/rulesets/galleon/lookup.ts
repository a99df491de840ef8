import { visibleVessel } from "../../engine/context.ts";
import { isRefusal, orRefuse, type Refusal, refusal, refuse } from "../../engine/refusal.ts";
import type { BattleContext } from "../../engine/ruleset.ts";
import { type Battle, isUnderWay } from "../../engine/state/battle.ts";
import { areEnemies, type InBattle, inBattle, isInBattle } from "../../engine/state/vessel.ts";
import { serves } from "../../engine/viewer.ts";
import type { Track } from "./combat-state.ts";
import type { Galleon } from "./state.ts";
import { TRACK } from "./tables.ts";

export type GalleonInBattle = InBattle<Galleon>;

export type Phase = "waiting" | "declaring" | "rolling" | "acting";

/** Those that have neither escaped nor been marked defeated. */
export function fighting(battle: Battle): GalleonInBattle[] {
  return inBattle(battle.galleons).filter(({ slot }) => !slot.defeated);
}

export function enemiesOf(battle: Battle, ship: Galleon): GalleonInBattle[] {
  return fighting(battle).filter((other) => areEnemies(ship, other));
}

/** Declaring is a round in which no ship is active, and the first roll of initiative ends it. */
export function phaseOf(battle: Battle): Phase {
  if (!isUnderWay(battle)) return "waiting";
  if (battle.order.active !== null) return "acting";
  return fighting(battle).some(({ slot }) => slot.initiative !== null) ? "rolling" : "declaring";
}

export function galleonNamed({ battle, viewer }: BattleContext, id: string): Galleon | Refusal {
  return visibleVessel(battle.galleons, viewer, id);
}

export function fightingGalleon(context: BattleContext, id: string): GalleonInBattle | Refusal {
  const ship = galleonNamed(context, id);
  if (isRefusal(ship)) return ship;
  if (!isInBattle(ship)) return refusal("notInBattle", { ship: ship.name });
  return ship.slot.defeated ? refusal("defeated", { ship: ship.name }) : ship;
}

/** Asked before anything else, so that no other refusal can tell a stranger of the ship's plans. */
export function ownShip(context: BattleContext, id: string): GalleonInBattle {
  const ship = orRefuse(fightingGalleon(context, id));
  return serves(context.viewer, ship) ? ship : refuse("notYourShip", { ship: ship.name });
}

function kept(keeper: GalleonInBattle, other: GalleonInBattle): Track | undefined {
  return keeper.slot.tracks.find((track) => track.other === other.id);
}

/** One track for each pair, whichever of the two is asked. */
export function trackBetween(ship: GalleonInBattle, other: GalleonInBattle): Readonly<Track> {
  const start = { other: other.id, distance: TRACK.start, grappled: false, end: null, round: 0 };
  return kept(ship, other) ?? kept(other, ship) ?? start;
}

/** The ship with the lower id keeps a new track, so that no undo or amendment can leave a pair with two. */
export function changeTrack(ship: GalleonInBattle, other: GalleonInBattle, changes: Partial<Track>): void {
  const track = kept(ship, other) ?? kept(other, ship);
  if (track) Object.assign(track, changes);
  else if (ship.id > other.id) changeTrack(other, ship, changes);
  else ship.slot.tracks.push({ ...trackBetween(ship, other), ...changes });
}
