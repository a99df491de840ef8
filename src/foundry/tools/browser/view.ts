import { countBy, uniq } from "es-toolkit";
import { RULESETS } from "../../../rulesets/index.ts";
import type { Column, Listing } from "../../../ui/catalog.ts";
import type { Choice } from "../../../ui/forms/form.ts";
import { joined, type Translate } from "../../../ui/i18n.ts";
import { choicesOf, FACTS, factsText } from "./facts.ts";
import { columnLabel, type Kind, KINDS, textOf } from "./kinds.ts";
import { matches, type Reason, reasonFor, termsOf } from "./matching.ts";
import { alphabetical, find, type Found, type Query, sourceOf } from "./search.ts";

export const PAGE_ROWS = 100;

interface Filter {
  name: string;
  label: string;
  choices?: Choice[];
  min?: string;
  max?: string;
}

interface Row extends Pick<Listing, "uuid" | "name" | "img"> {
  detail: string;
  reason: Reason | null;
  inPack: boolean;
  isCompared: boolean;
  cells: string[];
}

export interface BrowserView {
  kinds: { type: string; icon: string; label: string; count: number; chosen: boolean }[];
  search: string;
  filters: Filter[];
  headings: { key: string; label: string; hint: string; order: "ascending" | "descending" | null }[];
  rows: Row[];
  /** The UUID of all that was found, even past the last row. */
  found: string[];
  /** All of this type, whether found or not. */
  comparable: Choice[];
  tally: string;
  hasMore: boolean;
  /** Whether the user can see no ship at all, as is usual for a new player. */
  lacksVessels: boolean;
}

export interface Browsing {
  t: Translate;
  /** The world's ruleset. */
  ruleset: string;
  listings: readonly Listing[];
  mostRows: number;
  /** The UUID of the one that is picked to be compared. */
  compared: string | null;
}

function filtersOf(t: Translate, { columns }: Kind, listings: Listing[], { filters }: Query): Filter[] {
  const picker = (name: string, values: readonly string[], words: (value: string) => string): Filter => ({
    name,
    label: t(`Browser.Column.${name}.label`),
    choices: values.map((value) => ({ value, label: words(value), selected: value === filters[name] })),
  });
  const ofColumn = ([name, column]: [string, Column]): Filter | [] => {
    if (!column.filter) return [];
    if (column.filter !== "span") return picker(name, column.filter, (value) => textOf(t, column, value));
    const [min = "", max = ""] = [filters[`${name}-min`], filters[`${name}-max`]];
    return { name, label: t(`Browser.Column.${name}.label`), min, max };
  };
  const ofFact = (name: (typeof FACTS)[number]): Filter | [] => {
    const labels = new Map(choicesOf(t, name, listings).map(({ value, label }) => [value, label]));
    return labels.size > 0 ? picker(name, [...labels.keys()], (value) => labels.get(value) ?? "") : [];
  };
  return [
    ...FACTS.flatMap(ofFact),
    picker("ruleset", RULESETS.ids, (id) => t(`Ruleset.${id}`)),
    picker("source", uniq(listings.map((listing) => sourceOf(t, listing))), String),
    ...Object.entries(columns).flatMap(ofColumn),
  ];
}

function rowOf(
  { t, ruleset: usual, compared }: Browsing,
  { columns }: Kind,
  found: Found,
  { filters }: Query,
): Row {
  const { listing, ruleset, figures } = found;
  const { uuid, name, img, pack, system } = listing;
  const reason = reasonFor(t, listing, termsOf(filters.search ?? ""));
  const isUnusual = ruleset !== (filters.ruleset || usual);
  return {
    uuid,
    name,
    img,
    detail: joined([
      !reason && factsText(t, system),
      sourceOf(t, listing),
      isUnusual && t(`Ruleset.${ruleset}`),
    ]),
    reason,
    inPack: pack !== null,
    isCompared: uuid === compared,
    cells: Object.entries(columns).map(([key, column]) => textOf(t, column, figures[key] ?? null)),
  };
}

/** By name, with the source of each that shares its name. */
function comparable({ t, compared }: Browsing, held: readonly Listing[]): Choice[] {
  const counts = countBy(held, ({ name }) => `:${name}`);
  return held
    .map((listing) => ({
      value: listing.uuid,
      label: joined([listing.name, counts[`:${listing.name}`] !== 1 && sourceOf(t, listing)]),
      selected: listing.uuid === compared,
    }))
    .sort((a, b) => alphabetical(a.label, b.label));
}

/** Only the types that the user may see some of are offered. Null if there are none. */
export function browserView(browsing: Browsing, query: Query): BrowserView | null {
  const { t, ruleset, listings, mostRows, compared } = browsing;
  const search = query.filters.search ?? "";
  const terms = termsOf(search);
  const groups = Object.entries(KINDS)
    .map(([type, kind]) => {
      const held = listings.filter((listing) => listing.type === type);
      return { type, kind, held, matching: held.filter((listing) => matches(t, listing, terms)) };
    })
    .filter(({ held }) => held.length > 0);
  const group =
    groups.find(({ type }) => type === query.type) ??
    groups.find(({ kind, held }) => held.some((listing) => kind.serves(listing, ruleset))) ??
    groups[0];
  if (!group) return null;
  const { kind, held, matching } = group;
  const found = find(t, kind, matching, query, ruleset);
  const order = query.descending ? "descending" : "ascending";
  const waiting = held.find(({ uuid }) => uuid === compared);
  return {
    kinds: groups.map((one) => ({
      type: one.type,
      icon: one.kind.icon,
      label: t(`Browser.Kind.${one.type}`),
      count: one.matching.length,
      chosen: one === group,
    })),
    search,
    filters: filtersOf(t, kind, held, query),
    headings: ["name", ...Object.keys(kind.columns)].map((key) => ({
      key,
      ...columnLabel(t, key, kind.columns[key], RULESETS.get(found[0]?.ruleset ?? ruleset)),
      order: key === query.sort ? order : null,
    })),
    rows: found.slice(0, mostRows).map((one) => rowOf(browsing, kind, one, query)),
    found: found.map(({ listing }) => listing.uuid),
    comparable: comparable(browsing, held),
    tally: joined([
      t("Browser.tally", { found: found.length, all: held.length }),
      waiting && t("Browser.pickSecond", { name: waiting.name }),
    ]),
    hasMore: found.length > mostRows,
    lacksVessels: !groups.some(({ type }) => RULESETS.kinds.some((vessel) => vessel.type === type)),
  };
}

/** The search and the ruleset carry over from one type to the next. Other filters belong to one type. */
export function queryFor(type: string, { search = "", ruleset = "" }: Query["filters"] = {}): Query {
  return { type, filters: { search, ruleset }, sort: "name", descending: false };
}

export function sortedBy(query: Query, sort: string): Query {
  return { ...query, sort, descending: sort === query.sort && !query.descending };
}
