// The resistances, conditions and durations of pf1 and D35E.
import { valueAt } from "../../../engine/plain-data.ts";
import type { DamageType } from "../../../engine/state/person.ts";
import { damageTypeOf } from "../actions/adapter.ts";
import { dataAt, HIT_POINTS, numberAt } from "./adapter.ts";
import {
  type BodyAdapter,
  type Incapacity,
  incapacityAmong,
  listOf,
  type Resistances,
  ROUND_SECONDS,
} from "./body.ts";
import { vigorAndWounds } from "./pf1-wounds.ts";

/** The methods that one host or the other adds to an Actor. */
interface Creature {
  expireActiveEffects(options: { event: string }): Promise<unknown>;
  progressTime(rounds: number): Promise<unknown>;
}

/** Hit points taken off each blow of a type. */
type Reduction = [type: DamageType | null, amount: unknown];

const PHYSICAL: DamageType[] = ["bludgeoning", "piercing", "slashing"];
const VULNERABLE = 1.5;

/** In the words of both hosts. Those who may only move or flee count as incapacitated. */
const CONDITIONS: Record<Incapacity, string[]> = {
  dead: ["dead"],
  paralysed: ["paralyzed", "petrified"],
  stunned: ["stunned"],
  unconscious: ["unconscious", "dying", "sleep"],
  incapacitated: ["helpless", "dazed", "cowering", "nauseated", "panicked", "banished"],
};

/** Our rules do not know what a weapon is made of, so damage reduction that magic or silver gets past does not count. */
function damageReduction(amount: unknown, bypasses: unknown[]): Reduction[] {
  const types = bypasses.filter(Boolean).map(damageTypeOf);
  if (types.includes(null)) return [];
  return PHYSICAL.filter((type) => !types.includes(type)).map((type) => [type, amount]);
}

/** The immunities and vulnerabilities that both hosts list, with the greatest of each type's reductions. */
function resistancesWith(actor: Actor.Implementation, reductions: Reduction[]): Resistances {
  const found: Resistances = { resistances: {}, reductions: {} };
  for (const [trait, factor] of [
    ["dv", VULNERABLE],
    ["di", 0],
  ] as const) {
    // pf1 11 gathers them in `total`.
    const names = listOf(dataAt(actor, `traits.${trait}.total`) ?? dataAt(actor, `traits.${trait}.value`));
    for (const type of names.map(damageTypeOf)) if (type) found.resistances[type] = factor;
  }
  for (const [type, amount] of reductions)
    if (type && Number(amount) > (found.reductions?.[type] ?? 0))
      found.reductions = { ...found.reductions, [type]: Math.ceil(Number(amount)) };
  return found;
}

function pf1Resistances(actor: Actor.Implementation): Resistances {
  const entries = (trait: string): [amount: unknown, types: unknown[]][] =>
    listOf(dataAt(actor, `traits.${trait}.value`)).map((entry) => [
      valueAt(entry, ["amount"]),
      listOf(valueAt(entry, ["types"])),
    ]);
  const custom = dataAt(actor, "traits.eres.custom");
  // Such as "Fire 10; cold 5".
  const typed = typeof custom === "string" ? [...custom.matchAll(/([a-z]+) +(\d+)/gi)] : [];
  // Such as "10/—" or "5/slashing".
  const typedReductions = [...String(dataAt(actor, "traits.dr.custom")).matchAll(/(\d+) *\/ *([^;,]+)/g)];
  return resistancesWith(actor, [
    ...typedReductions.flatMap(([, amount, bypass = ""]) =>
      damageReduction(amount, bypass.match(/\b(?!and\b|or\b)[a-z]+/gi) ?? []),
    ),
    ...entries("eres").flatMap(([amount, types]) =>
      types.map((type): Reduction => [damageTypeOf(type), amount]),
    ),
    ...typed.map(([, type, amount]): Reduction => [damageTypeOf(type), amount]),
    ...entries("dr").flatMap(([amount, types]) => damageReduction(amount, types)),
  ]);
}

function d35eResistances(actor: Actor.Implementation): Resistances {
  type Entry = { uid?: string; value?: number; immunity?: boolean; vulnerable?: boolean; half?: boolean };
  const energies = listOf(dataAt(actor, "combinedResistances")) as Entry[];
  const bypasses = (listOf(dataAt(actor, "combinedDR.types")) as Entry[]).filter(
    ({ uid, value }) => uid && value,
  );
  const found = resistancesWith(actor, [
    ...energies.map(({ uid, value }): Reduction => [damageTypeOf(uid), value]),
    ...damageReduction(dataAt(actor, "combinedDR.any"), []),
    ...bypasses.flatMap(({ uid, value }) => damageReduction(value, [uid])),
  ]);
  for (const { uid, immunity, vulnerable, half } of energies) {
    const type = damageTypeOf(uid);
    if (type && (immunity || vulnerable || half))
      found.resistances[type] = immunity ? 0 : vulnerable ? VULNERABLE : 0.5;
  }
  return found;
}

/** Neither host sets a condition for someone whose nonlethal damage is more than their hit points. */
function isKnockedOut(actor: Actor.Implementation): boolean {
  const hitPoints = Number(numberAt(actor, HIT_POINTS.value));
  return hitPoints > 0 && Number(numberAt(actor, "attributes.hp.nonlethal")) > hitPoints;
}

/** pf1 sets no status as hit points fall. Death comes at minus the Constitution score, or with no wound points left. */
function pf1Incapacity(actor: Actor.Implementation): Incapacity | null {
  const wounds = vigorAndWounds(actor)?.wounds;
  const constitution = numberAt(actor, "abilities.con.total") ?? Infinity;
  const left = wounds ?? Number(numberAt(actor, HIT_POINTS.value)) + constitution;
  const fate = left <= 0 ? "dead" : wounds === undefined && isKnockedOut(actor) && "unconscious";
  return incapacityAmong(CONDITIONS, (status) => status === fate || actor.statuses.has(status));
}

export const PF1_BODY: BodyAdapter = {
  resistances: pf1Resistances,
  incapacity: pf1Incapacity,
  downStatuses: ({ statuses }) => ["unconscious", "dying", "stable"].filter((status) => statuses.has(status)),
  beginTurn: (actor) => (actor as unknown as Creature).expireActiveEffects({ event: "turnStart" }),
};

export const D35E_BODY: BodyAdapter = {
  resistances: d35eResistances,
  incapacity: (actor) =>
    incapacityAmong(
      CONDITIONS,
      (name) =>
        dataAt(actor, `attributes.conditions.${name}`) === true ||
        (name === "unconscious" && isKnockedOut(actor)),
    ),
  resetByHealing: Object.fromEntries(
    ["unconscious", "dying", "helpless"].map((name) => [`attributes.conditions.${name}`, false]),
  ),
  async passTime(actor, seconds) {
    const rounds = Math.floor(seconds / ROUND_SECONDS);
    // The host itself does this for the tokens that the GM is looking at.
    if (rounds !== 0 && actor.getActiveTokens().length === 0)
      await (actor as unknown as Creature).progressTime(rounds);
  },
};
