// What the module must know of a game system so that its rules for a character's body hold in a ship battle.
import { isRecord } from "../../../engine/plain-data.ts";
import type { Person } from "../../../engine/state/person.ts";

export type Incapacity = NonNullable<Person["incapacity"]>;
export type Resistances = Pick<Person, "resistances" | "reductions">;

export interface DeathSaves {
  isDying(actor: Actor.Implementation): boolean;
  roll(actor: Actor.Implementation): Promise<unknown>;
  /** Tells of each one, wherever it is rolled from. The listener gives more to store with it, or null if it is no concern of ours. */
  watch(listener: (actor: Actor.Implementation) => object | null): void;
}

export interface BodyAdapter {
  resistances(actor: Actor.Implementation): Resistances;
  incapacity(actor: Actor.Implementation): Incapacity | null;
  /** The statuses that a character has for being down, and that we must end when they are healed. */
  downStatuses?(actor: Actor.Implementation): string[];
  /** The paths under `system` that healing resets for someone who is down, each with its value afterwards. */
  resetByHealing?: Record<string, number | boolean>;
  deathSaves?: DeathSaves;
  /** Does what the host would do as a character's turn begins. It may be called more than once in a turn. */
  beginTurn?(actor: Actor.Implementation, battleBegan: number): Promise<unknown>;
  /** Does what the host would do for a token as the clock moves, forwards or back. */
  passTime?(actor: Actor.Implementation, seconds: number): Promise<unknown>;
}

/** A round of a character's, in every host. */
export const ROUND_SECONDS = 6;

/** Unconsciousness ranks below what healing does not end, so that healing never leaves a different reason in its place. */
const GRAVEST_FIRST: Incapacity[] = ["dead", "paralysed", "stunned", "unconscious", "incapacitated"];

/** The gravest incapacity that one of a character's conditions brings. */
export function incapacityAmong(
  conditions: Record<Incapacity, string[]>,
  has: (condition: string) => boolean,
): Incapacity | null {
  return GRAVEST_FIRST.find((incapacity) => conditions[incapacity].some(has)) ?? null;
}

/** The members of a list that a host keeps as an array in one version, and as a Set in another. */
export function listOf(list: unknown): unknown[] {
  return isRecord(list) && Symbol.iterator in list ? [...(list as Iterable<unknown>)] : [];
}
