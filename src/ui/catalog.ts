// What the browser shows of a type of document.
import { valueAt } from "../engine/plain-data.ts";
import type { Translate } from "./i18n.ts";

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
  read(listing: Listing, ruleset: string): Figure | null;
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
