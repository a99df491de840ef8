// A vessel's figures and weapons as a book would print them, alone or beside another's.
import { groupBy, intersection, uniq } from "es-toolkit";
import type { Arc, Weapon } from "../engine/state/weapon.ts";
import type { Translate } from "./i18n.ts";

export interface Stat {
  /** The same for one figure of any two vessels. */
  key: string;
  label: string;
  text: string;
  note: string;
  /** Higher is better. Left out where neither of two values is the better. */
  merit?: number;
}

/** The model of `panel/arcs.hbs`, and the figures of some weapons that are alike. */
export interface WeaponRow {
  name: string;
  img: string;
  /** Null where weapons have no arcs. */
  arcs: Record<Arc, boolean> | null;
  arcNames: string;
  damage: string;
  range: string;
  /** What more there is to say of its range. */
  reach: string;
  note: string;
}

export interface StatBlock {
  stats: Stat[];
  weapons: WeaponRow[];
}

/** Each stat is labelled under `StatBlock`, unless it brings a label. */
export function statsOf(t: Translate, figures: Record<string, StatFigures | false>): Stat[] {
  return Object.entries(figures).flatMap(([key, stat]) =>
    stat
      ? { key, note: "", ...stat, label: stat.label ?? t(`StatBlock.${key}`), text: String(stat.text) }
      : [],
  );
}

type StatFigures = Partial<Omit<Stat, "key" | "text">> & { text: string | number };

/** The words that all of their names share, such as "Port heavy ballista" for those numbered 1 to 3. */
function sharedName(t: Translate, weapons: readonly Weapon[]): string {
  const shared = weapons.map(({ name }) => name.split(" ")).reduce((all, words) => intersection(all, words));
  return shared.join(" ") || t(`Family.${weapons[0]?.family}`);
}

/** One row for each set of weapons with the same figures and arcs. `rowOf` gives null for a weapon with no figures. */
export function weaponRows(
  t: Translate,
  weapons: readonly Weapon[],
  rowOf: (weapon: Weapon) => Omit<WeaponRow, "name" | "img"> | null,
): WeaponRow[] {
  const sets = groupBy(weapons, (weapon) => JSON.stringify([weapon.family, rowOf(weapon)]));
  return Object.values(sets).flatMap((alike) => {
    const [first] = alike;
    const row = first && rowOf(first);
    if (!row) return [];
    const several = { count: alike.length, name: sharedName(t, alike) };
    return { ...row, img: first.img, name: alike.length > 1 ? t("StatBlock.several", several) : first.name };
  });
}

export interface ComparedStat {
  label: string;
  differs: boolean;
  /** One for each vessel. */
  cells: { text: string; note: string; mark: "better" | "worse" | "differs" | null }[];
}

function markOf(own: Stat | undefined, other: Stat | undefined): ComparedStat["cells"][number]["mark"] {
  if (own?.text === other?.text) return null;
  if (own?.merit === undefined || other?.merit === undefined || own.merit === other.merit) return "differs";
  return own.merit > other.merit ? "better" : "worse";
}

export function compareStats(first: readonly Stat[], second: readonly Stat[]): ComparedStat[] {
  return uniq([...first, ...second].map(({ key }) => key)).map((key) => {
    const pair = [first, second].map((stats) => stats.find((stat) => stat.key === key));
    const cells = pair.map((own, side) => ({
      text: own?.text ?? "–",
      note: own?.note ?? "",
      mark: markOf(own, pair[1 - side]),
    }));
    return { label: (pair[0] ?? pair[1])?.label ?? "", differs: cells.some(({ mark }) => mark), cells };
  });
}
