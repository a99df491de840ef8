import { meanDamage } from "../../../engine/dice/chances.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import { FAMILIES } from "../../../engine/state/weapon.ts";
import { RULESETS, viewsOf } from "../../../rulesets/index.ts";
import {
  type CatalogKind,
  type Column,
  type Figure,
  figureAt,
  type Listing,
  stored,
  worded,
} from "../../../ui/catalog.ts";
import { grouped, signed, type Translate } from "../../../ui/i18n.ts";

/** The rulesets do not all call a figure by the same name. */
function profiled(...keys: string[]): Column {
  return {
    read: ({ system }, { id }) =>
      keys.flatMap((key) => figureAt(system, "profiles", id, key) ?? [])[0] ?? null,
  };
}

export interface Kind extends CatalogKind {
  serves(listing: Listing, ruleset: string): boolean;
}

/** Vessels and their components serve the rulesets that list them. */
const RULESET_KINDS = RULESETS.all.flatMap((rules) =>
  Object.entries(viewsOf(rules).catalog).map(([type, kind]): [string, Kind] => [
    type,
    { ...kind, serves: (_, id) => type in viewsOf({ id }).catalog },
  ]),
);

/** By type of document. Each has its words under `Browser.Kind`. */
export const KINDS: Record<string, Kind> = {
  ...Object.fromEntries(RULESET_KINDS),
  weapon: {
    icon: "fa-crosshairs",
    serves: ({ system }, ruleset) => figureAt(system, "profiles", ruleset) !== null,
    columns: {
      family: { ...worded("Family", "family"), filter: FAMILIES },
      range: { ...profiled("range", "farthest"), filter: "span" },
      attack: { ...profiled("attack"), text: (figure) => signed(Number(figure)) },
      hullDamage: { ...profiled("hull", "damage"), rank: (formula) => meanDamage(String(formula)) },
      crewDamage: { ...profiled("personnel"), rank: (formula) => meanDamage(String(formula)) },
      loading: profiled("loading"),
      crew: profiled("crew"),
      price: { ...stored("price"), text: (gold, t) => grouped(t, Number(gold)) },
    },
  },
  crew: {
    icon: "fa-users",
    serves: () => true,
    columns: {
      level: { ...stored("level"), filter: "span" },
      casterLevel: stored("casterLevel"),
      hitPoints: stored("hitPoints", "max"),
      armourClass: stored("armourClass"),
    },
  },
  feat: {
    icon: "fa-medal",
    serves: (_, ruleset) => "isTrained" in RULESETS.get(ruleset),
    columns: { prerequisite: worded("Prerequisite", "kind") },
  },
};

/** The ruleset whose figures are shown for it: the one preferred, or else the first that it serves. */
export function shownRuleset(kind: Kind, listing: Listing, preferred: string): string {
  return [preferred, ...RULESETS.ids].find((ruleset) => kind.serves(listing, ruleset)) ?? preferred;
}

export function textOf(t: Translate, { text }: Column, figure: Figure | null): string {
  return figure === null ? "–" : (text?.(figure, t) ?? String(figure));
}

export function columnLabel(
  t: Translate,
  key: string,
  column: Column | undefined,
  rules: Ruleset,
): Record<"label" | "hint", string> {
  return {
    label: t(column?.heading?.(rules) ?? `Browser.Column.${key}.label`),
    hint: t(`Browser.Column.${key}.hint`),
  };
}
