// Has dnd5e spend and roll for one of its Activities.
import { valueAt } from "../../../engine/plain-data.ts";
import type { HostRoll } from "../../../rulesets/3e/heroes/plan.ts";
import { type Attempt, damageTypeOf, hearing, type Performance, type TakeOver } from "./adapter.ts";
import type { Activity, Item5e, Roll5e } from "./dnd5e-types.ts";

type Call = "use" | "rollAttack" | "rollDamage";
type Methods = Partial<Record<Call, (...args: object[]) => Promise<unknown>>>;

/** With no `attackMode`, the host takes the one that was last used. */
type Attempt5e = Attempt & { attackMode?: string | undefined };

const CALLS: Call[] = ["use", "rollAttack", "rollDamage"];
const NO_DIALOG = { configure: false };
/** Our card shows the rolls. One of the host's could be applied to the ship a second time. */
const NO_CARD = { create: false };

function activityClasses(): Partial<Record<string, { prototype?: Methods }>> {
  return valueAt(globalThis, ["dnd5e", "documents", "activity"]) ?? {};
}

export function missingCalls(): string[] {
  const { prototype } = activityClasses().AttackActivity ?? {};
  return CALLS.filter((name) => !prototype?.[name]).map((name) => `AttackActivity#${name}`);
}

/**
 * Midi-QOL puts its own subclass in place of each of the host's, whose `use` would go on to roll and apply the damage
 * by itself. So with it on, the host's own method is called.
 */
function call(activity: Activity, name: Call, ...args: object[]): Promise<unknown> {
  const prototypes = Object.values(activityClasses()).flatMap((Class) => Class?.prototype ?? []);
  const own = prototypes.find((one) => Object.prototype.isPrototypeOf.call(one, activity) && name in one);
  const method = ((game.modules.get("midi-qol")?.active && own) || (activity as Methods))[name];
  if (!method) throw new Error(`Activity#${name}`);
  // The host writes to the objects that it is given.
  return method.apply(
    activity,
    args.map((one) => ({ ...one })),
  );
}

export function actionId({ item, id }: Activity): string {
  return `${item.id}-${id}`;
}

/** The ammunition that fits a weapon. With none on the sheet, the host counts none. */
export function quiverOf({ system }: Item5e): Item5e[] {
  return (system.ammunitionOptions ?? []).flatMap(({ item }) => item ?? []);
}

/** The host would take the kind that was last used, even if there is none left. */
function nextArrow({ item, id }: Activity): Item5e | undefined {
  const stacks = quiverOf(item).filter(({ system }) => system.quantity);
  return stacks.find((one) => one.id === item.flags.dnd5e?.last?.[id]?.ammunition) ?? stacks[0];
}

async function rollDamage(activity: Activity, config: object = {}): Promise<HostRoll["damage"] | null> {
  const rolls = (await call(activity, "rollDamage", config, NO_DIALOG, NO_CARD)) as Roll5e[] | undefined;
  return (
    rolls?.map(({ total, options }) => ({ type: damageTypeOf(options.type), total: Math.max(0, total) })) ??
    null
  );
}

async function rollAttack(activity: Activity, { attackMode, mayAsk }: Attempt5e): Promise<HostRoll | null> {
  const { item } = activity;
  const ammunition = nextArrow(activity);
  const config = {
    ...(ammunition && { ammunition: ammunition.id }),
    ...(attackMode && { attackMode }),
  };
  const rolls = await call(activity, "rollAttack", config, { configure: mayAsk }, NO_CARD);
  const [roll] = (rolls ?? []) as Roll5e[];
  if (!roll?.d20) return null;
  const { total, isCritical = false, options } = roll;
  const shot = item.actor.items.get(options.ammunition ?? "") ?? ammunition;
  const damage = await rollDamage(activity, {
    isCritical,
    ability: options.ability,
    attackMode: options.attackMode,
    ammunition: shot,
  });
  return damage && { attack: { face: roll.d20.total, total }, critical: isCritical, damage };
}

async function rollOnce(activity: Activity, attempt: Attempt5e): Promise<HostRoll | null> {
  if (activity.type === "attack") return rollAttack(activity, attempt);
  const damage = await rollDamage(activity);
  return damage && { damage };
}

/** Spends what it costs, and gives the Activity as it was cast, which is raised to the level of its slot. */
async function spend(
  payer: Activity,
  activity: Activity,
  { slot, count }: Attempt,
): Promise<{ cast: Activity; usedUp: Item5e[] } | null> {
  const usage = {
    create: { measuredTemplate: false },
    subsequentActions: false,
    ...(slot && { spell: { slot } }),
    // As the host's own forwarding does it, which would call Midi-QOL's `use`.
    ...(payer !== activity && {
      cause: { activity: payer.relativeUUID },
      consume: { resources: false, spellSlot: false },
    }),
  };
  const spent = { cast: activity, usedUp: [] as Item5e[] };
  const onSpending = (
    cast: Activity,
    _usage: unknown,
    _card: unknown,
    updates: { delete?: string[] },
  ): void => {
    if (cast.id !== activity.id) return;
    spent.cast = cast;
    spent.usedUp = (updates.delete?.splice(0) ?? []).flatMap((id) => activity.item.actor.items.get(id) ?? []);
  };
  // With nothing to roll, the host's card is wanted: it has the spell's words and its effects.
  const used = await hearing("dnd5e.activityConsumption", onSpending, () =>
    call(activity, "use", usage, NO_DIALOG, count > 0 ? NO_CARD : {}),
  );
  return used ? spent : null;
}

/** `payer` is the Activity that was chosen, and `activity` the one whose effect it has. */
export async function perform(
  payer: Activity,
  activity: Activity,
  attempt: Attempt5e,
): Promise<Performance | null> {
  const spent = await spend(payer, activity, attempt);
  if (!spent) return null;
  const { item, id } = activity;
  // The host casts from a copy of the Item, whose quantity would not fall from one throw to the next.
  const present = (): Activity =>
    (item.type === "weapon" && item.actor.items.get(item.id)?.system.activities?.get(id)) || spent.cast;
  const rolled: HostRoll[] = [];
  while (rolled.length < attempt.count) {
    const roll = await rollOnce(present(), attempt);
    if (!roll) break;
    rolled.push(roll);
  }
  return rolled.length === 0 && attempt.count > 0 ? null : { rolled, usedUp: spent.usedUp as never };
}

export function watchSheets(takeOver: TakeOver): void {
  const goesOn = (activity: Activity | undefined, usage?: { cause?: { activity?: string } }): boolean => {
    if (!activity) return true;
    const { item } = activity;
    const payer = item.system.activities?.contents.find((one) => one.relativeUUID === usage?.cause?.activity);
    return !takeOver(item.actor as never, actionId(payer ?? activity));
  };
  Hooks.on("dnd5e.preUseActivity" as never, goesOn as never);
  // Midi-QOL checks the range from the character's own token before the host's hook is called.
  Hooks.on(
    "midi-qol.preTargetingV2" as never,
    (({ workflow, usage }: { workflow?: { activity?: Activity }; usage?: object }) =>
      goesOn(workflow?.activity, usage)) as never,
  );
}
