import type { CommandOf } from "../../../engine/command.ts";
import { overridable, record, requireGm } from "../../../engine/context.ts";
import { minimumSpellDC, rollD20, type Save, succeeds } from "../../../engine/dice/d20.ts";
import { vesselRef } from "../../../engine/events.ts";
import { orRefuse, refuse } from "../../../engine/refusal.ts";
import { publicName } from "../../../engine/viewer.ts";
import { actionCost, pay } from "../boarding/actions.ts";
import { fighterNamed } from "../boarding/fighters.ts";
import { type Reach, reachBetween } from "../boarding/reach.ts";
import { facingShown } from "../gunnery/bearing.ts";
import { shipNamed } from "../lookup.ts";
import { momentRefusal, reachRefusal } from "../permissions.ts";
import type { ShipCommandContext } from "../ship-rules.ts";
import { hullPoints } from "../state/constants.ts";
import type { Ship } from "../state/ship.ts";
import { suffer } from "./effects.ts";
import { damageHull } from "./hull.ts";
import { hullDefence, rollAttack, rollDamage } from "./rolls.ts";

type Harm = CommandOf<"harm">;

/** A named person pays with an action, from wherever they are. Otherwise it takes the ship's owner. */
function unleash(
  context: ShipCommandContext,
  ship: Ship,
  target: Ship,
  command: Harm,
): Reach & { by: string | null } {
  const fighter =
    command.person === undefined ? null : fighterNamed(context, { ship: ship.id, who: command.person });
  const from = fighter?.aboard ?? ship;
  const other = from.id === target.id ? null : target;
  if (fighter) pay(context, fighter, orRefuse(actionCost(context, fighter, other)));
  else if (!context.viewer.owns(ship.id)) refuse("notYourShip", { ship: ship.name });
  else orRefuse(overridable(context, other && momentRefusal(context, ship)));
  orRefuse(overridable(context, other && reachRefusal(ship, other)));
  return { by: fighter?.person?.name ?? null, ...orRefuse(reachBetween(context, from, target, command)) };
}

function shipSaves(context: ShipCommandContext, ship: Ship, dc: number, wanted?: Save): boolean {
  const save = context.rules.shipSave(context.battle, ship, wanted);
  if (!save) return false;
  const roll = rollD20(save.bonus, context.dice, "save");
  const passed = succeeds(roll, dc);
  record(context, "checks", ship, {
    test: save.test,
    reason: "harm",
    dc,
    rolls: [{ ...roll, by: null, passed }],
  });
  return passed;
}

function damagePart(context: ShipCommandContext, ship: Ship, partId: string, hitPoints: number): void {
  const part = Object.hasOwn(ship.parts, partId) ? ship.parts[partId] : undefined;
  if (!part) refuse("noSuchPart", { ship: ship.name });
  const lost = Math.min(part.hitPoints.value, Math.max(0, hitPoints - part.hardness));
  part.hitPoints.value -= lost;
  record(context, "part", ship, {
    name: part.name,
    hardness: part.hardness,
    lost,
    after: { ...part.hitPoints },
  });
}

/** A spell, a personal weapon or a hazard against a ship: anything that is counted in hit points. */
export function harm(context: ShipCommandContext, command: Harm): void {
  const target = shipNamed(context, command.target);
  const ship = command.ship === undefined ? null : shipNamed(context, command.ship);
  if (!ship) requireGm(context);
  const origin = ship ? unleash(context, ship, target, command) : { by: null, feet: null, hexes: null };
  record(context, "harm", ship ?? target, { target: vesselRef(target), name: command.name, ...origin });

  if (command.attack !== undefined) {
    const modifiers = [{ label: "attackBonus", value: command.attack }];
    const assault = ship ? { ship, facing: facingShown(ship, target) ?? "beam" } : undefined;
    const attack = { modifiers, ...hullDefence(context, target, assault), threat: null, confirms: true };
    if (!rollAttack(context, ship ?? target, target, attack).hit) return;
  }
  const full = rollDamage(context, target, { unit: "hitPoints", formula: command.damage });
  const dc = command.dc ?? (command.spellLevel === undefined ? null : minimumSpellDC(command.spellLevel));
  const hitPoints = dc !== null && shipSaves(context, target, dc, command.save) ? Math.floor(full / 2) : full;

  const source = { name: ship ? publicName(ship, command.name) : command.name };
  if (command.part === undefined) damageHull(context, target, { points: hullPoints(hitPoints), source });
  else damagePart(context, target, command.part, hitPoints);
  if (command.fire) suffer(context, target, "fire", source);
}
