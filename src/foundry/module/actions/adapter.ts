// What the module must know of a game system in order to use a character's own Items in a ship battle.
import * as v from "valibot";
import { isFormula } from "../../../engine/dice/formula.ts";
import { fitted } from "../../../engine/state/bounds.ts";
import { describeFields } from "../../../engine/state/describe.ts";
import {
  AttackSchema,
  DAMAGE_TYPES,
  type DamageType,
  type PersonalAttack,
  type Slots,
} from "../../../engine/state/person.ts";
import type { HostRoll } from "../../../rulesets/3e/heroes/plan.ts";
import type { ActorUpdate } from "../../host.ts";

/** How the rules have settled one use. */
export interface Attempt {
  /** The key of the slot to spend, if it takes one. */
  slot: string | undefined;
  /** How many attacks to roll. */
  count: number;
  /** Whether the host may open its own dialog for the attack roll. */
  mayAsk: boolean;
}

/** What the host made of one use. */
export interface Performance {
  rolled: HostRoll[];
  /** Items that are used up. The referee deletes them, since it must first read them. */
  usedUp?: Item.Implementation[];
  /** Whether the host's own rules spoiled it, so that it is spent for nothing. */
  isSpoiled?: boolean;
}

/** One thing that a character can do with an Item. */
export interface HostAction {
  attack: PersonalAttack;
  /** The update that leaves it so many uses, for when our rules spend them, as the autopilot does. */
  leave?: ((uses: number) => ActorUpdate) | undefined;
  /** Has the host spend and roll. Null if it was given up. */
  perform(attempt: Attempt): Promise<Performance | null>;
}

export interface HostSlots extends Slots {
  /** Where the number left is stored, under `system`. */
  path: string;
}

/** Is told of a use from the host's own sheet, and says whether it has taken that use over. */
export type TakeOver = (actor: Actor.Implementation | null | undefined, actionId: string) => boolean;

export interface ActionAdapter {
  /** The names of the calls that it needs and cannot find. */
  missing(): string[];
  /** Each with an id that holds no dot. */
  actionsOf(item: Item.Implementation): [id: string, action: HostAction][];
  slotsOf(actor: Actor.Implementation): Record<string, HostSlots>;
  watchSheets(takeOver: TakeOver): void;
}

export type AttackFigures = Partial<PersonalAttack> & { name: string };

/** Uses that are counted in a host's document. */
export interface Uses {
  uses: number;
  /** Null for what no rest gives back. */
  maxUses: number | null;
  leave(uses: number): ActorUpdate;
}

/** How many people a spell of mass healing reaches, if it does not say. */
export const MASS_HEALING = 6;

const FIELDS = describeFields(AttackSchema.entries);

/** Brings a host's figures within our bounds, and fills in the rest. */
export function attackOf(figures: AttackFigures): PersonalAttack {
  const entries = Object.entries(figures).map(([key, value]): [string, unknown] => {
    const bounds = FIELDS[key]?.whole;
    if (!bounds || typeof value !== "number") return [key, value];
    return [key, Number.isNaN(value) ? undefined : fitted(value, bounds)];
  });
  return v.parse(AttackSchema, { damage: "0", bonus: null, ...Object.fromEntries(entries) });
}

/** Joins a host's formulas, without their labels and their dice's modifiers. Null if our dice cannot roll the rest. */
export function plainFormula(parts: readonly string[]): string | null {
  const formula = parts
    .join("+")
    .replace(/\[[^\]]*\]|\s/g, "")
    .replace(/(d\d+)[a-z][\w<>=]*/g, "$1")
    .replace(/\+\+/g, "+")
    .replace(/\+-/g, "-");
  return isFormula(formula) ? formula : null;
}

/** The names that pf1 and D35E have for our types of damage, by how they begin. */
const OTHER_NAMES: Record<string, DamageType> = {
  bludg: "bludgeoning",
  electric: "lightning",
  negative: "necrotic",
  positive: "radiant",
  sonic: "thunder",
};

export function damageTypeOf(name: unknown): DamageType | null {
  const bare = typeof name === "string" ? name.toLowerCase().replace(/^(energy|damage)-/, "") : "";
  const other = Object.entries(OTHER_NAMES).find(([start]) => bare.startsWith(start));
  // Of several, as in D35E's "piercing-or-slashing", the first counts.
  return DAMAGE_TYPES.find((type) => type === bare.split("-")[0]) ?? other?.[1] ?? null;
}

/** Ammunition in several stacks. What our rules spend or give back goes by the fullest. */
export function ammunitionIn(stacks: { system: { quantity?: number } }[]): Uses | null {
  const quantity = ({ system }: (typeof stacks)[number]): number => system.quantity ?? 0;
  const total = stacks.reduce((sum, stack) => sum + quantity(stack), 0);
  const [fullest] = stacks.toSorted((a, b) => quantity(b) - quantity(a));
  if (!fullest) return null;
  return {
    uses: total,
    maxUses: null,
    leave: (uses) => [fullest as never, { "system.quantity": Math.max(0, quantity(fullest) + uses - total) }],
  };
}

/** Runs a call of the host's, and hears one of its hooks meanwhile. */
export async function hearing<Result>(
  hook: string,
  listener: (...args: never[]) => unknown,
  call: () => Promise<Result>,
): Promise<Result> {
  const id = Hooks.on(hook as never, listener as never);
  try {
    return await call();
  } finally {
    Hooks.off(hook as never, id);
  }
}
