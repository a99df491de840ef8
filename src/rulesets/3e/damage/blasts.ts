// What damage in hit points does to a ship.
import { record } from "../../../engine/context.ts";
import { type Modifier, rollD20, type Save, succeeds, sum } from "../../../engine/dice/d20.ts";
import { ownEntry } from "../../../engine/plain-data.ts";
import { refuse } from "../../../engine/refusal.ts";
import type { DamageType, PersonalAttack } from "../../../engine/state/person.ts";
import type { Hit } from "../crew/casualties.ts";
import { modifiersFor } from "../rolls/modifiers.ts";
import { hullPoints } from "../state/constants.ts";
import type { ShipCommandContext, ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { suffer } from "./criticals.ts";
import { AFTER_SAVE, byType, damageTaken, woundUnlessSaved } from "./effects.ts";
import { damageHull } from "./hull.ts";

/** A ship's save before any modifier. A monster has its own three. */
export function ownSave(
  { battle, rules }: ShipContext,
  ship: Ship,
  wanted?: Save,
): { test: Save; bonus: number } | null {
  const test = wanted ?? "reflex";
  return ship.monster ? { test, bonus: ship.monster.saves[test] } : rules.shipSave(battle, ship, wanted);
}

/** The save that a ship makes when one is asked of it, or null if it has none. */
export function saveOf(
  context: ShipContext,
  ship: Ship,
  wanted?: Save,
): { test: Save; bonus: number; modifiers: Modifier[] } | null {
  const save = ownSave(context, ship, wanted);
  const kind = context.rules.savesByHelmsman ? "save" : "hullSave";
  return save && { ...save, modifiers: modifiersFor(context, ship, { kind }) };
}

function shipSaves(context: ShipCommandContext, ship: Ship, dc: number, wanted?: Save): boolean {
  const save = saveOf(context, ship, wanted);
  if (!save) return false;
  const { modifiers } = save;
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
  return ownEntry(parts, id) ?? refuse("noSuchPart", { ship: name });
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
  damage: Hit["damage"];
  /** Null for no save. */
  dc: number | null;
  save?: Save | undefined;
  onSave?: PersonalAttack["onSave"] | undefined;
  fire?: boolean | undefined;
  part?: string | undefined;
}

/** Timber has no blood to poison and no mind to hurt, but a creature has both. */
export function harmsHull({ creature }: Ship, type: DamageType | null): boolean {
  return creature || (type !== "poison" && type !== "psychic");
}

/** A fire needs a hull point's worth of damage to take hold. */
export function blastShip(
  context: ShipCommandContext,
  ship: Ship,
  { name, damage, dc, save, onSave = "half", fire, part }: Blast,
): void {
  const typed = byType(damage).filter(({ type }) => harmsHull(ship, type));
  if (typed.length === 0) return record(context, "unharmed", ship, {});
  const share = dc !== null && shipSaves(context, ship, dc, save) ? AFTER_SAVE[onSave] : 1;
  const hitPoints = damageTaken(typed, share);
  if (part === undefined)
    damageHull(context, ship, {
      points: hullPoints(hitPoints),
      exact: { damage: typed, share },
      source: { name },
    });
  else damagePart(context, ship, part, hitPoints);
  const burns = fire || typed.some(({ type }) => type === "fire");
  if (burns && hullPoints(hitPoints) > 0) suffer(context, ship, "fire", { name });
}

type Area = Pick<PersonalAttack, "area" | "shape">;

/** For a ship whose keel and beam are not given. */
const SQUARE_FEET_PER_TON = 100;
const LINE_WIDTH = 5;

function squareFeet({ area, shape }: Area): number {
  return { sphere: Math.PI * area ** 2, cone: area ** 2 / 2, line: area * LINE_WIDTH, cube: area ** 2 }[
    shape
  ];
}

/** How many of those on deck an area catches: the share of keel × beam that it covers, and at least one. */
export function caughtInArea(area: Area, { keel, beam, tons }: Ship, onDeck: number): number {
  const share = squareFeet(area) / (keel * beam || tons * SQUARE_FEET_PER_TON);
  return Math.min(onDeck, Math.max(1, Math.round(share * onDeck)));
}

/** Each victim saves, if there is a save. */
export function woundWithSave(
  context: ShipCommandContext,
  ship: Ship,
  hits: Hit[],
  { dc, save = "reflex", onSave }: Pick<Blast, "dc" | "save" | "onSave">,
): void {
  woundUnlessSaved(context, ship, hits, dc === null ? null : { test: save, reason: "harm", dc }, onSave);
}

/** Whether an attack fills an area, and so strikes both the people there and the ship beneath them. */
export function isBlast({ bonus, dc, marks }: PersonalAttack): boolean {
  return bonus === null && dc !== null && marks > 1;
}

/** Anything but a plain attack roll is taken for a spell. */
export function isSpell({ kind, bonus, dc, spellLevel }: PersonalAttack): boolean {
  return spellLevel !== null || (kind === "attack" && (bonus === null || dc !== null));
}

/** What sets ships on fire is fire damage, unless it is given another type. */
export function damageTypeOf(source: {
  damageType?: DamageType | null | undefined;
  fire?: boolean | undefined;
}): DamageType | null {
  return source.damageType ?? (source.fire ? "fire" : null);
}

/** How a person's attack or a hazard arrives. A blast is a spell that fills an area. */
export interface Delivery {
  by: "blade" | "missile" | "spell" | "blast";
  damageType?: string;
}

export function deliveryOf(attack: PersonalAttack | null, inMelee: boolean): Delivery {
  if (!attack || !isSpell(attack)) return { by: inMelee ? "blade" : "missile" };
  const damageType = damageTypeOf(attack);
  return { by: attack.marks > 1 || attack.area > 0 ? "blast" : "spell", ...(damageType && { damageType }) };
}
