import type { Facing } from "../../rules/facing.ts";
import { canHarm } from "../../rules/formula.ts";
import { momentRefusal, outRefusal, ownShipRefusal, postRefusal, targetRefusal } from "../authority.ts";
import { exposedCrew } from "../crew/posts.ts";
import { workingWeapons } from "../damage/effects.ts";
import { byTheRules, type Situation } from "../play.ts";
import { type Refusal, refusal } from "../refusal.ts";
import type { Aim, Gun, Shot } from "../ruleset.ts";
import { isUnderWay } from "../state/battle.ts";
import type { Ship } from "../state/ship.ts";
import { bearingBetween, bearingRefusal, type Declared, facingShown } from "./bearing.ts";
import { loadingOf } from "./guns.ts";
import { loadingProgress } from "./loading.ts";

export interface FiringOrders {
  /** Left out, each weapon goes for the hull if it can harm one. */
  at?: Shot["at"] | undefined;
  declared?: Declared | undefined;
  modifier?: number | undefined;
}

export type AimedShot = Shot & Aim & { target: Ship; facing: Facing };

export function markFor({ weapon, profile }: Gun, at?: Shot["at"]): Shot["at"] {
  if (weapon.burst > 0) return "crew";
  return at ?? (canHarm(profile.hull) ? "hull" : "crew");
}

/** What is wrong with the weapon itself, whoever asks and whatever the target. */
function readinessRefusal(situation: Situation, ship: Ship, gun: Gun): Refusal | null {
  const weapon = gun.weapon.name;
  if (!workingWeapons(ship).includes(gun.id)) return refusal("damaged", { weapon });
  if (gun.crew.length === 0) return refusal("noCrew", { weapon });
  if (loadingOf(ship, gun.id).loaded) return null;
  const { battle } = situation;
  if (!isUnderWay(battle)) return refusal("unloaded", { weapon });
  const idleThisRound =
    loadingOf(ship, gun.id).shots > 0 || (ship.slot?.endedRound ?? 0) >= battle.order.round;
  const { left } = loadingProgress(situation, ship, gun);
  return refusal("loading", {
    weapon,
    round: battle.order.round + Math.max(1, left + (idleThisRound ? 1 : 0)),
  });
}

export function firingRefusal(situation: Situation, ship: Ship, gun: Gun): Refusal | null {
  return (
    postRefusal(situation, ship, gun.id) ??
    outRefusal(ship) ??
    readinessRefusal(situation, ship, gun) ??
    momentRefusal(situation, ship)
  );
}

/** Whether a piloting roll, and not its arc, decides that a weapon bears. A pursuit keeps its own line. */
export function bearsByPiloting({ battle, rules }: Situation, ship: Ship, target: Ship | null): boolean {
  const placed = target ? bearingBetween(ship, target) : ship.position;
  return rules.seamanship && battle.options.offMap !== "arcs" && !placed;
}

function borneRefusal({ battle }: Situation, ship: Ship, gun: Gun): Refusal | null {
  const borne = !isUnderWay(battle) || ship.slot?.turn.borne.includes(gun.id);
  return borne ? null : refusal("notBorne", { weapon: gun.weapon.name });
}

/** The one ruling on a shot, for the sheet's preview and for the roll. */
export function takeAim(
  situation: Situation,
  ship: Ship,
  gun: Gun,
  target: Ship,
  orders: FiringOrders,
): AimedShot | Refusal {
  const { battle, rules } = situation;
  const refused =
    ownShipRefusal(ship, target) ??
    byTheRules(situation, firingRefusal(situation, ship, gun) ?? targetRefusal(ship, target));
  if (refused) return refused;
  const bearing = bearingBetween(ship, target, orders.declared);
  if (!bearing) return refusal("noBearing");
  const unreachable = bearsByPiloting(situation, ship, target)
    ? (bearingRefusal(rules, gun, { ...bearing, arcs: gun.weapon.arcs }) ??
      borneRefusal(situation, ship, gun))
    : bearingRefusal(rules, gun, bearing);
  if (unreachable && byTheRules(situation, unreachable)) return unreachable;
  const at = markFor(gun, orders.at);
  const facing = facingShown(ship, target) ?? orders.declared?.facing;
  if (!facing && rules.seamanship && at === "hull") return refusal("noFacing", { ship: target.name });
  if (at === "crew" && exposedCrew(battle, target).length === 0)
    return refusal("emptyDeck", { ship: target.name });

  const shot = { gun, target, at, hexes: bearing.hexes, facing: facing ?? "beam" };
  const aim = rules.aim(shot, battle.options);
  if (orders.modifier) aim.toHit.push({ label: "situational", value: orders.modifier });
  return Object.assign(shot, aim);
}
