// What the module must know of a game system in order to live in its world.
import { isRecord, valueAt } from "../../../engine/plain-data.ts";
import type { GoodsAdapter } from "../../campaign/goods-adapter.ts";
import type { ActionAdapter } from "../actions/adapter.ts";
import type { MonsterAdapter } from "../monsters/adapter.ts";
import type { BodyAdapter } from "./body.ts";

/** The figures of a person that are read from a character, by their paths in a `Person`. */
export const FIGURE_PATHS = {
  level: "level",
  casterLevel: "casterLevel",
  baseAttack: "baseAttack",
  armourClass: "armourClass",
  hitPoints: "hitPoints.max",
  initiative: "initiative",
  dexterity: "abilities.dexterity",
  intelligence: "abilities.intelligence",
  fortitude: "saves.fortitude",
  reflex: "saves.reflex",
  will: "saves.will",
  gunnery: "gunnery",
  spot: "skills.spot",
  hide: "skills.hide",
  pilot: "skills.pilot",
  repair: "skills.repair",
  leadership: "skills.leadership",
  heal: "skills.heal",
  driving: "skills.driving",
  strength: "skills.strength",
  technology: "skills.technology",
  siegeEngineer: "ranks.siegeEngineer",
  shipbuilding: "ranks.shipbuilding",
  shipwright: "ranks.shipwright",
} as const;

export type FigureKey = keyof typeof FIGURE_PATHS;

/** A figure of the host's. `value` is null if the path holds no number. */
export interface Reading {
  path: string;
  value: number | null;
}

export type FigureReader = (actor: Actor.Implementation) => Reading;

/** A character's hit points. */
export interface Health {
  current: Reading;
  max?: Reading;
  temporary: Reading;
  /** The update that leaves them so many. */
  update(hitPoints: number): object;
}

export interface HostSkill {
  id: string;
  label: string;
  bonus: Reading;
  ranks: Reading;
}

export type Guard =
  | "actors"
  | "items"
  | "messages"
  | "combats"
  | "damage"
  | "threats"
  | "groups"
  | "shapes"
  | "falling"
  | "tokens"
  | "defences"
  | "initiative";

/** A compendium of NPCs, with the ids of the entries that a ship's nameless crew are by default. */
export interface NpcPack {
  pack: string;
  marines: string;
  hands: string;
}

export interface HostAdapter {
  /** The major versions whose source it was written from. */
  versions: number[];
  personTypes: string[];
  figures: Partial<Record<FigureKey, FigureReader>>;
  /** Whether a character's hit points stop at 0. */
  stopsAtZero: boolean;
  /** Whether its ranges are so short that the house rule scales them to hexes. */
  scalesRanges?: boolean;
  skills(actor: Actor.Implementation): HostSkill[];
  /** A stat block for one of the host's own vehicles, or null for any other Actor. */
  statBlockOf?(actor: Actor.Implementation): string | null;
  /** For an Actor that is a character's changed shape, the ids of the Actors that they were before, oldest first. */
  earlierShapes?(actor: Actor.Implementation): string[];
  /** The paths of the conditions that the host sets as hit points fall below 0, and leaves when they rise again. */
  downConditions?: string[];
  /** For a character whose hit points are not in the usual place. Null for any other. */
  health?(actor: Actor.Implementation): Health | null;
  body?: BodyAdapter;
  /** How a character's own attacks and spells are read and used. */
  actions?: ActionAdapter;
  goods?: GoodsAdapter;
  monsters?: MonsterAdapter;
  /** The compendiums that a deck fight draws on, the likeliest first. */
  npcPacks?(): NpcPack[];
  /** Each makes one part of the host safe for our documents, at `init`. */
  guards: Partial<Record<Guard, () => void>>;
}

/** All three hosts keep hit points here. */
export const HIT_POINTS = { value: "attributes.hp.value", temporary: "attributes.hp.temp" };

/** Reads prepared data, since hosts work most totals out and never store them. */
export function dataAt({ system }: { system: unknown }, path: string): unknown {
  return valueAt(system, path.split("."));
}

export function numberAt(document: { system: unknown }, path: string): number | null {
  const value = dataAt(document, path);
  return typeof value === "number" && Number.isFinite(value) ? value : null;
}

/** Reads the first of these paths that holds a number. */
export function readAt(...paths: [string, ...string[]]): FigureReader {
  return (actor) => {
    const path = paths.find((one) => numberAt(actor, one) !== null) ?? paths[0];
    return { path: `system.${path}`, value: numberAt(actor, path) };
  };
}

/** For a field that a host leaves null when there is none. Only an absent one is missing. */
export function readOrZero(path: string): FigureReader {
  return (actor) => ({
    path: `system.${path}`,
    value: dataAt(actor, path) === null ? 0 : numberAt(actor, path),
  });
}

export function membersAt(
  document: { system: unknown },
  path: string,
): [id: string, member: Record<string, unknown>][] {
  return Object.entries(dataAt(document, path) ?? {}).filter(([, member]) => isRecord(member)) as never;
}
