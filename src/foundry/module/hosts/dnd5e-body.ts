// dnd5e's resistances, conditions, death saves and durations.
import { valueAt } from "../../../engine/plain-data.ts";
import { DAMAGE_TYPES, type DamageType } from "../../../engine/state/person.ts";
import { effectEnd } from "../../compat.ts";
import { flagOf, withFlags } from "../../host.ts";
import { dataAt, HIT_POINTS, numberAt } from "./adapter.ts";
import {
  type BodyAdapter,
  type DeathSaves,
  type Incapacity,
  incapacityAmong,
  listOf,
  type Resistances,
  ROUND_SECONDS,
} from "./body.ts";

/** The parts of the host's own global that are used. */
declare const dnd5e: { utils: { simplifyBonus(formula: string, data: object): number } };

/** The methods that the host adds to an Actor. */
interface Creature {
  getRollData(options: object): object;
  rollDeathSave(): Promise<unknown>;
  endConcentration(effect: ActiveEffect.Implementation): Promise<unknown>;
}

const PHYSICAL: DamageType[] = ["bludgeoning", "piercing", "slashing"];
const CONDITIONS: Record<Incapacity, string[]> = {
  dead: ["dead"],
  paralysed: ["paralyzed", "petrified"],
  stunned: ["stunned"],
  unconscious: ["unconscious"],
  incapacitated: ["incapacitated"],
};
const FAILURES_TO_DIE = 3;

/** Our rules do not know what a weapon is made of, so a trait that magic or silver gets past does not count. */
function holdsAgainst(actor: Actor.Implementation, trait: string, type: DamageType): boolean {
  return !PHYSICAL.includes(type) || listOf(dataAt(actor, `traits.${trait}.bypasses`)).length === 0;
}

function factorOf(actor: Actor.Implementation, type: DamageType): 0 | 0.5 | 1 | 2 {
  const has = (trait: string): boolean =>
    holdsAgainst(actor, trait, type) &&
    listOf(dataAt(actor, `traits.${trait}.value`)).some((one) => one === type || one === "ALL");
  if (has("di")) return 0;
  if (has("dr") === has("dv")) return 1;
  return has("dr") ? 0.5 : 2;
}

/** The host's modifications are formulas, which are below 0 where they lessen the damage. */
function reductionOf(actor: Actor.Implementation, type: DamageType): number {
  const change = (key: string): number => {
    const formula = dataAt(actor, `traits.dm.amount.${key}`);
    if (typeof formula !== "string" || !formula) return 0;
    const rollData = (): object => (actor as unknown as Creature).getRollData({ deterministic: true });
    return Number(formula) || dnd5e.utils.simplifyBonus(formula, rollData());
  };
  return holdsAgainst(actor, "dm", type) ? Math.floor(-change(type) - change("ALL")) : 0;
}

function resistances(actor: Actor.Implementation): Resistances {
  const found: Required<Resistances> = { resistances: {}, reductions: {} };
  for (const type of DAMAGE_TYPES) {
    const [factor, reduction] = [factorOf(actor, type), reductionOf(actor, type)];
    if (factor !== 1) found.resistances[type] = factor;
    if (reduction > 0) found.reductions = { ...found.reductions, [type]: reduction };
  }
  return found;
}

/** Whether someone is at 0 hit points, and is of the sort that makes death saves there. */
function hasFallen(actor: Actor.Implementation): boolean {
  const makesSaves = (actor.type as string) === "character" || dataAt(actor, "traits.important") === true;
  return makesSaves && numberAt(actor, HIT_POINTS.value) === 0;
}

/** dnd5e 5 sets no status for someone who falls, or who fails a third death save. */
function incapacity(actor: Actor.Implementation): Incapacity | null {
  const hasDied = Number(numberAt(actor, "attributes.death.failure")) >= FAILURES_TO_DIE;
  const fate = hasFallen(actor) && (hasDied ? "dead" : "unconscious");
  return incapacityAmong(CONDITIONS, (status) => status === fate || actor.statuses.has(status));
}

/** dnd5e 6 itself ends the statuses that it has set. */
function downStatuses({ statuses, effects }: Actor.Implementation): string[] {
  const automatic = effects.filter(({ flags }) => !!valueAt(flags, ["dnd5e", "autoDowned"]));
  const ended = automatic.flatMap((effect) => [...effect.statuses]);
  return ["unconscious", "stable"].filter((status) => statuses.has(status) && !ended.includes(status));
}

interface DeathSave {
  subject: Actor.Implementation;
  updates?: object;
  /** dnd5e 6 names the outcome, and dnd5e 5 only the words for it. */
  outcome?: string | null;
  chatString?: string;
}

const deathSaves: DeathSaves = {
  isDying: (actor) => hasFallen(actor) && incapacity(actor) !== "dead" && !actor.statuses.has("stable"),
  roll: (actor) => (actor as unknown as Creature).rollDeathSave(),
  watch(listener) {
    const onSave = (_rolls: unknown, save: DeathSave): void => {
      const more = listener(save.subject);
      if (!more) return;
      save.updates = { ...save.updates, ...more };
      // The host only clears the tally on a third success, which would leave them dying.
      if (save.outcome === "stable" || save.chatString === "DND5E.DeathSaveSuccess")
        void save.subject.toggleStatusEffect("stable", { active: true });
    };
    Hooks.on("dnd5e.rollDeathSaveV2" as never, onSave as never);
  },
};

/**
 * Turns off each effect that has run out in this battle, and notes when, so that Undo can turn it on again.
 * One that the GM has turned on again by hand stays on.
 */
async function endEffects(actor: Actor.Implementation, battleBegan: number): Promise<void> {
  for (const effect of actor.effects.contents) {
    const end = effectEnd(effect, ROUND_SECONDS);
    const isDue = end !== null && end > battleBegan && end <= game.time.worldTime;
    if (!isDue || effect.disabled || flagOf(effect, "ranOut") === end) continue;
    // The host counts even a disabled one as concentration.
    if ([...effect.statuses].includes("concentrating"))
      await (actor as unknown as Creature).endConcentration(effect);
    else await effect.update({ disabled: true, ...withFlags({ ranOut: end }) });
  }
}

async function resumeEffects(actor: Actor.Implementation): Promise<void> {
  for (const effect of actor.effects.contents) {
    const end = flagOf(effect, "ranOut");
    if (typeof end === "number" && end > game.time.worldTime)
      await effect.update({ disabled: false, ...withFlags({ ranOut: null }) });
  }
}

export const DND5E_BODY: BodyAdapter = {
  resistances,
  incapacity,
  downStatuses,
  resetByHealing: { "attributes.death.success": 0, "attributes.death.failure": 0 },
  deathSaves,
  beginTurn: endEffects,
  passTime: resumeEffects,
};
