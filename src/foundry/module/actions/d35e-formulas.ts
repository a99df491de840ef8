// D35E works an Item's figures out only as it rolls them. These stand in beforehand, for the odds and the forecast.
import { dataAt, numberAt } from "../hosts/adapter.ts";
import { SPELLBOOKS } from "../hosts/third-edition.ts";
import { plainFormula } from "./adapter.ts";
import type { ActionData, ThirdEditionItem } from "./third-edition.ts";

export interface Item35E extends ThirdEditionItem {
  hasAttack: boolean;
  system: ThirdEditionItem["system"] & {
    actionType?: string | null;
    attackType?: string;
    activation?: { type?: string };
    clOffset?: number;
    enh?: number | null;
    masterwork?: boolean;
    primaryAttack?: boolean;
    thrown?: boolean;
    returning?: boolean;
    noAmmoRequired?: boolean;
    baseWeaponType?: string;
    attackBonus?: string;
    attackCountFormula?: string | null;
    attackParts?: [bonus: string][];
    ability?: { attack?: string | null; damage?: string | null; damageMult?: number };
    damage?: { parts?: [formula: string, name?: string | null, id?: string | null][] };
    range?: { value?: string | number | null; units?: string };
    measureTemplate?: ActionData["template"] | null;
    save?: { dc?: string | number; type?: string; description?: string } | null;
  };
  use(options: object): Promise<{ roll?: unknown } | undefined>;
}

type Values = Partial<Record<string, number>>;

/** Brackets, or a call such as `min(5, 3)`, with no dice and no other brackets inside. */
const SUM_IN_BRACKETS = /(?:min|max|floor|ceil)?\([\d\s+*/.,-]*\)/;
/** A weapon's dice for a Medium wielder. */
const SIZE_ROLL = /sizeRoll\((\d+),\s*(\d+)[^)]*\)/g;
const SIZE_MODIFIERS: Values = { fine: 8, dim: 4, tiny: 2, sm: 1, lg: -1, huge: -2, grg: -4, col: -8 };
const INCREMENTS = { thrown: 5, shot: 10 };

/** Fills in the values, and does the sums, leaving only dice and numbers. What it cannot do is left as it is. */
function reduced(formula: string, values: Values): string {
  const sum = (text: string): string => String(Math.floor(Roll.safeEval(text)));
  let text = formula
    .replace(SIZE_ROLL, "$1d$2")
    .replace(/@?critMult|@useAmount/g, "1")
    .replace(/@([\w.]+)/g, (whole, name: string) => String(values[name] ?? whole));
  while (SUM_IN_BRACKETS.test(text))
    text = text.replace(SUM_IN_BRACKETS, (part) => String(Roll.safeEval(part)));
  return text.replace(/\d+(\.\d+)?(\s*[*/]\s*\d+)+|\d+\.\d+/g, sum);
}

function numberOf(formula: string | number | null | undefined, values: Values): number {
  const text = reduced(String(formula || 0), values);
  return /^[\d\s+-]+$/.test(text) ? Roll.safeEval(text) : 0;
}

function rangeOf({ system: { range, actionType, thrown } }: Item35E, values: Values): [number, number] {
  const { cl = 0 } = values;
  const byUnits: Values = {
    close: 25 + 5 * Math.floor(cl / 2),
    medium: 100 + 10 * cl,
    long: 400 + 40 * cl,
    ft: numberOf(range?.value, values),
    mi: numberOf(range?.value, values) * 5280,
  };
  const feet = actionType === "mwak" ? 0 : (byUnits[range?.units ?? ""] ?? 0);
  return [feet, actionType === "rwak" ? feet * INCREMENTS[thrown ? "thrown" : "shot"] : feet];
}

function isSecondary({ system }: Item35E): boolean {
  return system.attackType === "natural" && system.primaryAttack === false;
}

/** A multiple of -1 stands for the usual one, which for a natural attack depends on what others there are. */
function damageMultiple(item: Item35E): number {
  const { attackType, ability: { damageMult = 1 } = {} } = item.system;
  if (damageMult !== -1) return damageMult;
  if (isSecondary(item)) return 0.5;
  return attackType === "natural" && numberAt(item.actor, "naturalAttackCount") === 1 ? 1.5 : 1;
}

/** What its size adds to an attack roll, and what a secondary attack loses without the feats that ease that. */
function bodyModifier(item: Item35E): number {
  const { actor } = item;
  const has = (feat: string): boolean => actor.items.some(({ name }) => name.toLowerCase() === feat);
  const penalty = !isSecondary(item) || has("improved multiattack") ? 0 : has("multiattack") ? 2 : 5;
  return (SIZE_MODIFIERS[String(dataAt(actor, "traits.actualSize"))] ?? 0) - penalty;
}

export function actionDataOf(item: Item35E): ActionData {
  const { actor, system, name } = item;
  const { ability, save, level = 0, enh, attackParts = [] } = system;
  const book = `${SPELLBOOKS}.${system.spellbook}`;
  const modifier = (key: unknown): number => numberAt(actor, `abilities.${String(key)}.mod`) ?? 0;
  const values = {
    cl: (numberAt(actor, `${book}.cl.total`) ?? 0) + (system.clOffset ?? 0),
    sl: level,
    ablMod: modifier(dataAt(actor, `${book}.ability`)),
  };
  const parts = system.damage?.parts ?? [];
  const extra = Math.floor(modifier(ability?.damage) * damageMultiple(item)) + (enh ?? 0);
  const dice = parts.map(([formula]) => reduced(formula, values));

  const baseAttack = numberAt(actor, "attributes.bab.total") ?? 0;
  const first =
    baseAttack +
    bodyModifier(item) +
    modifier(ability?.attack) +
    (enh || Number(!!system.masterwork)) +
    numberOf(system.attackBonus, values);
  const isIterative = system.attackType === "weapon" && attackParts.length === 0;
  const count = numberOf(system.attackCountFormula, values) || 1;
  const later = isIterative
    ? Array.from({ length: Math.ceil(baseAttack / 5) - 1 }, (_, index) => -5 * (index + 1))
    : attackParts.map(([bonus]) => numberOf(bonus, values));
  const bookDc =
    item.type === "spell" ? numberOf(dataAt(actor, `${book}.baseDCFormula`) as string, values) : 0;
  return {
    name,
    actionType: system.actionType ?? "",
    damage: dice.length > 0 ? plainFormula(extra ? [...dice, String(extra)] : dice) : null,
    damageType: parts[0]?.[2] || parts[0]?.[1],
    bonuses: item.hasAttack ? [0, ...later].map((step) => first + step) : [],
    count,
    range: rangeOf(item, values),
    template: system.measureTemplate ?? undefined,
    save: save?.type || (save?.description ?? ""),
    dc: bookDc + numberOf(save?.dc, values),
  };
}
