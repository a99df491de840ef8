import { uniq } from "es-toolkit";
import { RULESETS } from "../../../rulesets/index.ts";
import type { Column, Figure, Listing } from "../../../ui/catalog.ts";
import { joined, type Translate } from "../../../ui/i18n.ts";
import { type Kind, KINDS } from "./kinds.ts";
import { find, type Found, type Query, sourceOf } from "./search.ts";

export const PAGE_ROWS = 100;

interface Filter {
  name: string;
  label: string;
  choices?: { value: string; label: string; selected: boolean }[];
  min?: string;
  max?: string;
}

interface Row extends Pick<Listing, "uuid" | "name" | "img"> {
  detail: string;
  inPack: boolean;
  cells: string[];
}

export interface BrowserView {
  kinds: { type: string; icon: string; label: string; count: number; chosen: boolean }[];
  search: string;
  filters: Filter[];
  headings: { key: string; label: string; hint: string; order: "ascending" | "descending" | null }[];
  rows: Row[];
  tally: string;
  hasMore: boolean;
}

export interface Browsing {
  t: Translate;
  /** The world's ruleset. */
  ruleset: string;
  listings: readonly Listing[];
  mostRows: number;
}

function textOf(t: Translate, { text }: Column, figure: Figure | null): string {
  return figure === null ? "–" : (text?.(figure, t) ?? String(figure));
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
  return [
    picker("ruleset", RULESETS.ids, (id) => t(`Ruleset.${id}`)),
    picker("source", uniq(listings.map((listing) => sourceOf(t, listing))), String),
    ...Object.entries(columns).flatMap(ofColumn),
  ];
}

function rowOf(t: Translate, { columns }: Kind, { listing, ruleset, figures }: Found, usual: string): Row {
  const { uuid, name, img, pack } = listing;
  return {
    uuid,
    name,
    img,
    detail: joined([sourceOf(t, listing), ruleset !== usual && t(`Ruleset.${ruleset}`)]),
    inPack: pack !== null,
    cells: Object.entries(columns).map(([key, column]) => textOf(t, column, figures[key] ?? null)),
  };
}

/** Only the types that the user may see some of are offered. Null if there are none. */
export function browserView({ t, ruleset, listings, mostRows }: Browsing, query: Query): BrowserView | null {
  const groups = Object.entries(KINDS)
    .map(([type, kind]) => ({ type, kind, held: listings.filter((listing) => listing.type === type) }))
    .filter(({ held }) => held.length > 0);
  const group = groups.find(({ type }) => type === query.type) ?? groups[0];
  if (!group) return null;
  const { kind, held } = group;
  const found = find(t, kind, held, query, ruleset);
  const order = query.descending ? "descending" : "ascending";
  return {
    kinds: groups.map((one) => ({
      type: one.type,
      icon: one.kind.icon,
      label: t(`Browser.Kind.${one.type}`),
      count: one.held.length,
      chosen: one === group,
    })),
    search: query.filters.search ?? "",
    filters: filtersOf(t, kind, held, query),
    headings: ["name", ...Object.keys(kind.columns)].map((key) => ({
      key,
      label: t(`Browser.Column.${key}.label`),
      hint: t(`Browser.Column.${key}.hint`),
      order: key === query.sort ? order : null,
    })),
    rows: found.slice(0, mostRows).map((one) => rowOf(t, kind, one, query.filters.ruleset || ruleset)),
    tally: t("Browser.tally", { found: found.length, all: held.length }),
    hasMore: found.length > mostRows,
  };
}

/** The search and the ruleset carry over from one type to the next. Other filters belong to one type. */
export function queryFor(type: string, { search = "", ruleset = "" }: Query["filters"] = {}): Query {
  return { type, filters: { search, ruleset }, sort: "name", descending: false };
}

export function sortedBy(query: Query, sort: string): Query {
  return { ...query, sort, descending: sort === query.sort && !query.descending };
}
