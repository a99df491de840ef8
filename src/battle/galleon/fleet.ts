import type { Situation } from "../play.ts";
import { insist, isRefusal, type Refusal, refusal, refuse } from "../refusal.ts";
import { areEnemies, type Battle, isUnderWay } from "../state/battle.ts";
import { hasCrewAboard, sees, type Viewer } from "../viewer.ts";
import type { GalleonSlot } from "./slot.ts";
import type { Galleon } from "./state.ts";

/** A galleon in the order of battle. */
export type Engaged = Galleon & { slot: GalleonSlot };

export type Phase = "waiting" | "declaring" | "rolling" | "acting";

export function isEngaged(ship: Galleon): ship is Engaged {
  return ship.slot !== null;
}

export function engaged(battle: Battle): Engaged[] {
  return Object.values(battle.galleons).filter(isEngaged);
}

/** Those that have neither escaped nor been marked defeated. */
export function fighting(battle: Battle): Engaged[] {
  return engaged(battle).filter(({ slot }) => !slot.defeated);
}

export function enemiesOf(battle: Battle, ship: Galleon): Engaged[] {
  return fighting(battle).filter((other) => areEnemies(ship, other));
}

/** Declaring is a round in which no ship is active, and the first roll of initiative ends it. */
export function phaseOf(battle: Battle): Phase {
  if (!isUnderWay(battle)) return "waiting";
  if (battle.order.active !== null) return "acting";
  return fighting(battle).some(({ slot }) => slot.initiative !== null) ? "rolling" : "declaring";
}

/** A hidden ship is refused as a missing one, so that the refusal gives nothing away. */
export function galleonNamed({ battle, viewer }: Situation, id: string): Galleon | Refusal {
  const ship = battle.galleons[id];
  return ship && sees(viewer, ship) ? ship : refusal("noSuchShip");
}

export function fighterNamed(situation: Situation, id: string): Engaged | Refusal {
  const ship = galleonNamed(situation, id);
  if (isRefusal(ship)) return ship;
  if (!isEngaged(ship)) return refusal("notInBattle", { ship: ship.name });
  return ship.slot.defeated ? refusal("defeated", { ship: ship.name }) : ship;
}

/** Whether the viewer is one of the ship's own, and so may know what it has declared. */
export function serves(viewer: Viewer, ship: Galleon): boolean {
  return viewer.owns(ship.id) || hasCrewAboard(viewer, ship);
}

/** Asked before anything else, so that no other refusal can tell a stranger of the ship's plans. */
export function ownShip(situation: Situation, id: string): Engaged {
  const ship = insist(fighterNamed(situation, id));
  return serves(situation.viewer, ship) ? ship : refuse("notYourShip", { ship: ship.name });
}
