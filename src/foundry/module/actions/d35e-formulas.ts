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
  const extra = Math.floor(modifier(ability?.damage) * (ability?.damageMult ?? 1)) + (enh ?? 0);
  const dice = parts.map(([formula]) => reduced(formula, values));

  const baseAttack = numberAt(actor, "attributes.bab.total") ?? 0;
  const first =
    baseAttack +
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
