// What damage in hit points does to a ship.
import { record } from "../../../engine/context.ts";
import { rollD20, type Save, succeeds, sum } from "../../../engine/dice/d20.ts";
import { refuse } from "../../../engine/refusal.ts";
import type { PersonalAttack } from "../../../engine/state/person.ts";
import type { Blow } from "../crew/casualties.ts";
import { modifiersFor } from "../rolls/modifiers.ts";
import { hullPoints } from "../state/constants.ts";
import type { ShipCommandContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { suffer } from "./criticals.ts";
import { woundUnlessSaved } from "./effects.ts";
import { damageHull } from "./hull.ts";

function shipSaves(context: ShipCommandContext, ship: Ship, dc: number, wanted?: Save): boolean {
  const save = context.rules.shipSave(context.battle, ship, wanted);
  if (!save) return false;
  const modifiers = modifiersFor(context, ship, {
    kind: context.rules.savesByHelmsman ? "save" : "hullSave",
  });
  const roll = rollD20(save.bonus + sum(modifiers), context.dice, "save");
  const passed = succeeds(roll, dc);
  record(context, "checks", ship, {
    test: save.test,
    reason: "harm",
    dc,
    rolls: [{ ...roll, by: null, passed }],
    ...(modifiers.length > 0 && { modifiers }),
  });
  return passed;
}

export function partNamed({ parts, name }: Ship, id: string): Ship["parts"][string] {
  return (Object.hasOwn(parts, id) && parts[id]) || refuse("noSuchPart", { ship: name });
}

function damagePart(context: ShipCommandContext, ship: Ship, partId: string, hitPoints: number): void {
  const part = partNamed(ship, partId);
  const lost = Math.min(part.hitPoints.value, Math.max(0, hitPoints - part.hardness));
  part.hitPoints.value -= lost;
  record(context, "part", ship, {
    name: part.name,
    hardness: part.hardness,
    lost,
    after: { ...part.hitPoints },
  });
}

interface Blast {
  name: string;
  damage: number;
  /** Null for no save. */
  dc: number | null;
  save?: Save | undefined;
  fire?: boolean | undefined;
  part?: string | undefined;
}

/** A fire needs a hull point's worth of damage to take hold. */
export function blastShip(
  context: ShipCommandContext,
  ship: Ship,
  { name, damage, dc, save, fire, part }: Blast,
): void {
  const hitPoints = dc !== null && shipSaves(context, ship, dc, save) ? Math.floor(damage / 2) : damage;
  if (part === undefined) damageHull(context, ship, { points: hullPoints(hitPoints), source: { name } });
  else damagePart(context, ship, part, hitPoints);
  if (fire && hullPoints(hitPoints) > 0) suffer(context, ship, "fire", { name });
}

/** Each victim saves for half, if there is a save. */
export function woundWithSave(
  context: ShipCommandContext,
  ship: Ship,
  blows: Blow[],
  { dc, save = "reflex" }: Pick<Blast, "dc" | "save">,
): void {
  woundUnlessSaved(context, ship, blows, dc === null ? null : { test: save, reason: "harm", dc });
}

/** Whether an attack fills an area, and so strikes both the people there and the ship beneath them. */
export function isBlast({ bonus, dc, marks }: PersonalAttack): boolean {
  return bonus === null && dc !== null && marks > 1;
}
