// What the browser shows of each type of document. A new type needs a row in `KINDS`, and its words.
import { valueAt } from "../../battle/changes.ts";
import { shipRules } from "../../battle/rulesets.ts";
import { RULESET_IDS, type RulesetId, SHIP_RULESET_IDS } from "../../battle/state/kinds.ts";
import { parseFormula } from "../../rules/formula.ts";
import { MANEUVER_CLASSES } from "../../rules/helms.ts";
import { FAMILIES } from "../../rules/weapons.ts";
import { type Say, signed } from "../words.ts";

/** A document of a pack or of the world, as stored. */
export interface Listing {
  uuid: string;
  type: string;
  name: string;
  img: string;
  system: object;
  items: { name: string; system: object }[];
  /** The title of its compendium, or null in the world. */
  pack: string | null;
}

export type Figure = number | string;

export interface Column {
  /** Null where it has no such figure. */
  read(listing: Listing, ruleset: RulesetId): Figure | null;
  text?(figure: Figure, say: Say): string;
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
  return SHIP_RULESET_IDS.some((id) => id === ruleset);
}

function figureAt(system: object, ...path: string[]): Figure | null {
  return (valueAt(system, path) ?? null) as Figure | null;
}

function stored(...path: string[]): Column {
  return { read: ({ system }) => figureAt(system, ...path) };
}

function profiled(key: string): Column {
  return { read: ({ system }, ruleset) => figureAt(system, "profiles", ruleset, key) };
}

function worded(prefix: string, key: string): Column {
  return { ...stored(key), text: (figure, say) => say(`${prefix}.${figure}`) };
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
      weapons: { read: ({ items }) => items.length },
      range: { read: longestRange, filter: "span" },
    },
  },
  weapon: {
    icon: "fa-crosshairs",
    serves: ({ system }, ruleset) => figureAt(system, "profiles", ruleset) !== null,
    columns: {
      family: { ...worded("Family", "family"), filter: FAMILIES },
      range: { ...profiled("range"), filter: "span" },
      attack: { ...profiled("attack"), text: (figure) => signed(Number(figure)) },
      hullDamage: { ...profiled("hull"), rank: meanRoll },
      crewDamage: { ...profiled("personnel"), rank: meanRoll },
      loading: profiled("loading"),
      crew: profiled("crew"),
    },
  },
  crew: {
    icon: "fa-users",
    serves: hasShips,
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
export function rulesetFor(kind: Kind, listing: Listing, preferred: RulesetId): RulesetId {
  return [preferred, ...RULESET_IDS].find((ruleset) => kind.serves(listing, ruleset)) ?? preferred;
}
