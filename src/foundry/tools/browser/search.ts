import { RULESETS } from "../../../rulesets/index.ts";
import type { Column, Figure, Listing } from "../../../ui/catalog.ts";
import type { Translate } from "../../../ui/i18n.ts";
import { FACTS, factsOf } from "./facts.ts";
import { type Kind, shownRuleset } from "./kinds.ts";

/** What one user has asked of the browser. */
export interface Query {
  type: string;
  /** As typed, by the control's name: `search`, `ruleset`, `source`, a fact, a column, or its `-min` or `-max`. */
  filters: Record<string, string>;
  /** A column, or `name`. */
  sort: string;
  descending: boolean;
}

export interface Found {
  listing: Listing;
  ruleset: string;
  figures: Record<string, Figure | null>;
}

export const alphabetical = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" }).compare;

export function sourceOf(t: Translate, { pack }: Listing): string {
  return pack ?? t("Browser.world");
}

function passes(key: string, figure: Figure | null, filters: Query["filters"]): boolean {
  const [choice, min, max] = [key, `${key}-min`, `${key}-max`].map((name) => filters[name]);
  if (figure === null) return !choice && !min && !max;
  if (choice) return figure === choice;
  return (!min || Number(figure) >= Number(min)) && (!max || Number(figure) <= Number(max));
}

function compareFigures({ rank }: Column, a: Figure, b: Figure): number {
  if (rank) return rank(a) - rank(b);
  return typeof a === "number" && typeof b === "number" ? a - b : alphabetical(String(a), String(b));
}

/** Whatever lacks the figure comes last, in either direction. */
function ordering({ columns }: Kind, { sort, descending }: Query): (a: Found, b: Found) => number {
  const way = descending ? -1 : 1;
  const column = columns[sort];
  return (a, b) => {
    const byName = alphabetical(a.listing.name, b.listing.name);
    if (!column) return way * byName;
    const [first = null, second = null] = [a.figures[sort], b.figures[sort]];
    if (first === null || second === null) return Number(first === null) - Number(second === null) || byName;
    return way * compareFigures(column, first, second) || byName;
  };
}

/** Filters and sorts the listings that the search has left. */
export function find(t: Translate, kind: Kind, listings: Listing[], query: Query, usual: string): Found[] {
  const { filters } = query;
  const { source, ruleset: wanted } = filters;
  const chosen = RULESETS.ids.find((id) => id === wanted);
  const columns = Object.entries(kind.columns);
  return listings
    .filter((listing) => !source || sourceOf(t, listing) === source)
    .filter((listing) => !chosen || kind.serves(listing, chosen))
    .filter(({ system }) =>
      FACTS.every(
        (fact) => !filters[fact] || factsOf(t, system)[fact].some(({ value }) => value === filters[fact]),
      ),
    )
    .map((listing) => {
      const ruleset = shownRuleset(kind, listing, chosen ?? usual);
      const figures = Object.fromEntries(
        columns.map(([key, { read }]) => [key, read(listing, RULESETS.get(ruleset))]),
      );
      return { listing, ruleset, figures };
    })
    .filter(({ figures }) => columns.every(([key]) => passes(key, figures[key] ?? null, filters)))
    .sort(ordering(kind, query));
}
