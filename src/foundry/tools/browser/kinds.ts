// What the browser shows of each type of document. A new type needs a row in `KINDS`, and its words.
import { parseFormula } from "../../../engine/dice/formula.ts";
import { valueAt } from "../../../engine/plain-data.ts";
import { FAMILIES } from "../../../rulesets/3e/gunnery/guns.ts";
import { MANEUVER_CLASSES } from "../../../rulesets/3e/helm/helms.ts";
import { RULESET_IDS, type RulesetId } from "../../../rulesets/3e/state/constants.ts";
import type { Module } from "../../../rulesets/galleon/state.ts";
import { fullHitPoints, MODULE_KINDS } from "../../../rulesets/galleon/tables.ts";
import { RULESETS, shipRules } from "../../../rulesets/index.ts";
import { signed, type Translate } from "../../../ui/i18n.ts";

/** A document of a pack or of the world, as stored. */
export interface Listing {
  uuid: string;
  type: string;
  name: string;
  img: string;
  system: object;
  items: { name: string; type: string; system: object }[];
  /** The title of its compendium, or null in the world. */
  pack: string | null;
}

export type Figure = number | string;

export interface Column {
  /** Null where it has no such figure. */
  read(listing: Listing, ruleset: RulesetId): Figure | null;
  text?(figure: Figure, t: Translate): string;
  /** What it is sorted by, if not the figure itself. */
  rank?(figure: Figure): number;
  /** Filtered by a least and a most, or by one of some choices. */
  filter?: "span" | readonly string[];
}

export interface Kind {
  icon: string;
  serves(listing: Listing, ruleset: RulesetId): boolean;
  /** By their keys under `Browser.Column`. */
  columns: Record<string, Column>;
}

function hasShips(_: Listing, ruleset: RulesetId): boolean {
  return RULESETS[ruleset].vessels === "ships";
}

function hasGalleons(_: Listing, ruleset: RulesetId): boolean {
  return RULESETS[ruleset].vessels === "galleons";
}

function figureAt(system: object, ...path: string[]): Figure | null {
  return (valueAt(system, path) ?? null) as Figure | null;
}

function stored(...path: string[]): Column {
  return { read: ({ system }) => figureAt(system, ...path) };
}

/** The rulesets do not all call a figure by the same name. */
function profiled(...keys: string[]): Column {
  return {
    read: ({ system }, ruleset) =>
      keys.flatMap((key) => figureAt(system, "profiles", ruleset, key) ?? [])[0] ?? null,
  };
}

function carried(type: string): Column {
  return { read: ({ items }) => items.filter((item) => item.type === type).length };
}

function worded(prefix: string, key: string): Column {
  return { ...stored(key), text: (figure, t) => t(`${prefix}.${figure}`) };
}

function meanRoll(formula: Figure): number {
  const { dice = [], flat = 0 } = parseFormula(String(formula)) ?? {};
  return dice.reduce((sum, sides) => sum + (sides + 1) / 2, flat);
}

function longestRange({ items }: Listing, ruleset: RulesetId): number | null {
  const ranges = items.flatMap(({ system }) => figureAt(system, "profiles", ruleset, "range") ?? []);
  return ranges.length > 0 ? Math.max(...ranges.map(Number)) : null;
}

export const KINDS: Record<string, Kind> = {
  ship: {
    icon: "fa-sailboat",
    serves: hasShips,
    columns: {
      tons: { ...stored("tons"), filter: "span" },
      hull: stored("hull", "max"),
      armourRating: stored("armourRating"),
      maneuverClass: { ...stored("maneuverClass"), filter: MANEUVER_CLASSES },
      minCrew: stored("crew", "min"),
      weapons: carried("weapon"),
      range: { read: longestRange, filter: "span" },
    },
  },
  galleon: {
    icon: "fa-ship",
    serves: hasGalleons,
    columns: {
      size: { ...stored("size"), filter: "span" },
      speedRating: { ...stored("speedRating"), text: (figure) => signed(Number(figure)) },
      defence: stored("defence"),
      modules: carried("module"),
      weapons: carried("weapon"),
    },
  },
  module: {
    icon: "fa-cubes",
    serves: hasGalleons,
    columns: {
      moduleKind: { ...worded("ModuleKind", "kind"), filter: MODULE_KINDS },
      quality: { ...stored("quality"), filter: "span" },
      hitPoints: { read: ({ system }) => fullHitPoints(system as Module) },
    },
  },
  weapon: {
    icon: "fa-crosshairs",
    serves: ({ system }, ruleset) => figureAt(system, "profiles", ruleset) !== null,
    columns: {
      family: { ...worded("Family", "family"), filter: FAMILIES },
      range: { ...profiled("range", "farthest"), filter: "span" },
      attack: { ...profiled("attack"), text: (figure) => signed(Number(figure)) },
      hullDamage: { ...profiled("hull", "damage"), rank: meanRoll },
      crewDamage: { ...profiled("personnel"), rank: meanRoll },
      loading: profiled("loading"),
      crew: profiled("crew"),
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
    serves: (listing, ruleset) => hasShips(listing, ruleset) && shipRules(ruleset).feats,
    columns: { prerequisite: worded("Prerequisite", "kind") },
  },
};

/** The ruleset whose figures are shown for it: the one preferred, or else the first that it serves. */
export function shownRuleset(kind: Kind, listing: Listing, preferred: RulesetId): RulesetId {
  return [preferred, ...RULESET_IDS].find((ruleset) => kind.serves(listing, ruleset)) ?? preferred;
}
