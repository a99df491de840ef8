import { overridable } from "../../../engine/context.ts";
import { canHarm } from "../../../engine/dice/formula.ts";
import { refusal, type Refusal } from "../../../engine/refusal.ts";
import { isUnderWay } from "../../../engine/state/battle.ts";
import { hasTried } from "../crew/actions.ts";
import {
  momentRefusal,
  outRefusal,
  ownShipRefusal,
  postRefusal,
  targetRefusal,
} from "../crew/permissions.ts";
import { exposedCrew } from "../crew/posts.ts";
import { workingWeapons } from "../damage/conditions.ts";
import { spellBackfires } from "../damage/phlogiston.ts";
import type { Facing } from "../hexes/arcs.ts";
import { heldFire } from "../rolls/boosts.ts";
import { modifiersFor } from "../rolls/modifiers.ts";
import { capabilityRefusal } from "../state/lookup.ts";
import type { Aim, Gun, LineOfFire, Roll, ShipContext, Shot } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { lineBetween, lineRefusal } from "../terrain/line-of-fire.ts";
import { bearingBetween, bearingRefusal, facingShown, type ManualBearing } from "./bearing.ts";
import { loadingOf, shotsLeft } from "./guns.ts";
import { loadingProgress } from "./loading.ts";

export interface FireOptions {
  /** Left out, each weapon goes for the hull if it can harm one. */
  at?: Shot["at"] | undefined;
  declared?: ManualBearing | undefined;
  modifier?: number | undefined;
}

export type AimedShot = Shot & Aim & { target: Ship; facing: Facing; line: LineOfFire };

export function markFor({ weapon, profile, blow }: Gun, at?: Shot["at"]): Shot["at"] {
  // An area strikes a ship and its deck together.
  if (blow?.area) return "hull";
  if (weapon.burst > 0) return "crew";
  return at ?? (canHarm(profile.hull) ? "hull" : "crew");
}

/** In one turn a monster makes its full attack, or else one other attack. It will not breathe fire in the phlogiston. */
function blowRefusal({ battle }: ShipContext, ship: Ship, { id, weapon, blow }: Gun): Refusal | null {
  if (!blow) return null;
  if (blow.area > 0 && spellBackfires(battle, blow))
    return refusal("Monster.phlogiston", { weapon: weapon.name });
  const rival = Object.entries(ship.blows).find(
    ([other, { inFullAttack }]) =>
      other !== id && loadingOf(ship, other).shots > 0 && !(inFullAttack && blow.inFullAttack),
  );
  const used = rival && isUnderWay(battle) && ship.weapons[rival[0]]?.name;
  return used ? refusal("Monster.hasActed", { weapon: weapon.name, used }) : null;
}

/** What is wrong with the weapon itself, whoever asks and whatever the target. */
export function readinessRefusal(context: ShipContext, ship: Ship, gun: Gun): Refusal | null {
  const weapon = gun.weapon.name;
  if (!workingWeapons(ship).includes(gun.id)) return refusal("damaged", { weapon });
  if (gun.crew.length === 0) return refusal("noCrew", { weapon });
  if (shotsLeft(context.battle, ship, gun.weapon) === 0) return refusal("noAmmunition", { weapon });
  if (loadingOf(ship, gun.id).loaded)
    return hasTried(context, ship, heldFire(gun.id))
      ? refusal("laid", { weapon })
      : blowRefusal(context, ship, gun);
  const { battle } = context;
  if (!isUnderWay(battle)) return refusal("unloaded", { weapon });
  const idleThisRound =
    loadingOf(ship, gun.id).shots > 0 || (ship.slot?.endedRound ?? 0) >= battle.order.round;
  const { left } = loadingProgress(context, ship, gun);
  return refusal("loading", {
    weapon,
    round: battle.order.round + Math.max(1, left + (idleThisRound ? 1 : 0)),
  });
}

export function firingRefusal(context: ShipContext, ship: Ship, gun: Gun): Refusal | null {
  return (
    postRefusal(context, ship, gun.id) ??
    outRefusal(ship) ??
    readinessRefusal(context, ship, gun) ??
    momentRefusal(context, ship)
  );
}

/** Whether a piloting roll, and not its arc, decides that a weapon bears. A pursuit keeps its own line. */
export function bearsByPiloting({ battle, rules }: ShipContext, ship: Ship, target: Ship | null): boolean {
  const placed = target ? bearingBetween(rules, ship, target) : ship.position;
  return !!rules.piloting && battle.options.offMap !== "arcs" && !placed;
}

function borneRefusal({ battle, rules }: ShipContext, ship: Ship, gun: Gun, target: Ship): Refusal | null {
  const borne = !isUnderWay(battle) || rules.piloting?.isBorne(ship, gun.id, target);
  return borne ? null : refusal("notBorne", { weapon: gun.weapon.name });
}

/** The ruleset's aim, with every modifier to the attack roll. */
export function aimOf(
  context: ShipContext,
  ship: Ship,
  shot: Shot & Pick<Roll, "line">,
  situational?: number,
): Aim {
  const { rules, battle } = context;
  const { gun, line } = shot;
  const aim = rules.aim(shot, battle.options);
  const roll: Roll = {
    kind: "shot",
    base: aim.toHit,
    by: rules.leader(gun),
    shot,
    post: gun.id,
    line,
    situational,
  };
  aim.toHit = modifiersFor(context, ship, roll);
  return aim;
}

/** The one ruling on a shot, for the sheet's preview and for the roll. */
export function takeAim(
  context: ShipContext,
  ship: Ship,
  gun: Gun,
  target: Ship,
  orders: FireOptions,
): AimedShot | Refusal {
  const { battle, rules } = context;
  const refused =
    ownShipRefusal(ship, target) ??
    overridable(context, firingRefusal(context, ship, gun) ?? targetRefusal(ship, target));
  if (refused) return refused;
  const bearing = bearingBetween(rules, ship, target, orders.declared);
  if (!bearing) return refusal("noBearing");
  const unreachable = bearsByPiloting(context, ship, target)
    ? (bearingRefusal(rules, gun, { ...bearing, arcs: gun.weapon.arcs }) ??
      borneRefusal(context, ship, gun, target))
    : bearingRefusal(rules, gun, bearing);
  if (unreachable && overridable(context, unreachable)) return unreachable;
  const line = lineBetween(battle, ship, target);
  const blocked = overridable(context, lineRefusal(line, target));
  if (blocked) return blocked;
  const at = markFor(gun, orders.at);
  const facing = facingShown(rules, ship, target) ?? orders.declared?.facing;
  if (!facing && rules.defenceByFacing && at === "hull") return refusal("noFacing", { ship: target.name });
  if (at === "crew" && exposedCrew(battle, target).length === 0)
    return capabilityRefusal(target, "carryCrew") ?? refusal("emptyDeck", { ship: target.name });

  const shot = { gun, target, at, hexes: bearing.hexes, facing: facing ?? "beam", line };
  return Object.assign(shot, aimOf(context, ship, shot, orders.modifier));
}
