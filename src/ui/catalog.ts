// What the browser shows of a type of document.
import { valueAt } from "../engine/plain-data.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { Translate } from "./i18n.ts";

/** A document of a pack or of the world, as stored. */
export interface Listing {
  uuid: string;
  type: string;
  name: string;
  img: string;
  system: object;
  items: { id?: string | null; name: string; type: string; system: object }[];
  /** The title of its compendium, or null in the world. */
  pack: string | null;
  /** The UUID of the compendium entry that it was imported from. */
  copyOf: string | null;
  /** Only an owner may read the secret sections of its description. */
  isOwned: boolean;
}

export type Figure = number | string;

export interface Column {
  /** Null where it has no such figure. */
  read(listing: Listing, rules: Ruleset): Figure | null;
  /** The language key of its heading, where that depends on the ruleset. */
  heading?(rules: Ruleset): string;
  text?(figure: Figure, t: Translate): string;
  /** What it is sorted by, if not the figure itself. */
  rank?(figure: Figure): number;
  /** Filtered by a least and a most, or by one of some choices. */
  filter?: "span" | readonly string[];
}

export interface CatalogKind {
  icon: string;
  /** By their keys under `Browser.Column`. */
  columns: Record<string, Column>;
}

export function figureAt(system: object, ...path: string[]): Figure | null {
  return (valueAt(system, path) ?? null) as Figure | null;
}

export function stored(...path: string[]): Column {
  return { read: ({ system }) => figureAt(system, ...path) };
}

export function carried(type: string): Column {
  return { read: ({ items }) => items.filter((item) => item.type === type).length };
}

export function worded(prefix: string, key: string): Column {
  return { ...stored(key), text: (figure, t) => t(`${prefix}.${figure}`) };
}
