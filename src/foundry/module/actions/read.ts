// Reads a host character's attacks, spells and slots into a `Person`, and writes back what our own rules spend of them.
import { mapValues, omit, partition } from "es-toolkit";
import { refusal } from "../../../engine/refusal.ts";
import type { Options } from "../../../engine/state/battle.ts";
import { MOST_ATTACKS, type Person, type PersonalAttack } from "../../../engine/state/person.ts";
import type { ActorUpdate } from "../../host.ts";
import { t, warn } from "../../i18n.ts";
import { reasonOf } from "../../tools/failure.ts";
import type { Check } from "../../tools/system-check/check.ts";
import { hostAdapter } from "../hosts/index.ts";
import type { ActionAdapter, HostAction, HostSlots } from "./adapter.ts";

interface Repertoire {
  actions: Map<string, HostAction & { item: Item.Implementation }>;
  slots: Record<string, HostSlots>;
  /** Each Item that could not be read, with the reason. */
  faults: string[];
}

const NOTHING: Repertoire = { actions: new Map(), slots: {}, faults: [] };

/** People are read for every command and every redraw. A host gives an Actor a new `system` as it prepares it. */
let known = new WeakMap<object, Repertoire>();
let isNoticeGiven = false;

export function forgetOnChange(): void {
  const forget = (): void => void (known = new WeakMap());
  for (const name of ["Actor", "Item", "ActiveEffect"] as const)
    for (const change of ["create", "update", "delete"] as const) Hooks.on(`${change}${name}`, forget);
}

/** Undefined where the host lacks a call that is needed, and attacks are typed. */
export function actionAdapter(): ActionAdapter | undefined {
  const { actions } = hostAdapter();
  return actions?.missing().length === 0 ? actions : undefined;
}

/** One notice is enough: the System check has the details. */
function giveNotice(actor: Actor.Implementation, { faults }: Repertoire): void {
  const isTyped = !!hostAdapter().actions && !actionAdapter();
  if (isNoticeGiven || !actor.isOwner || (!isTyped && faults.length === 0)) return;
  isNoticeGiven = true;
  warn(refusal(isTyped ? "typedActions" : "unreadItems", { title: game.system.title, name: actor.name }));
}

function readRepertoire(actor: Actor.Implementation): Repertoire {
  const adapter = actionAdapter();
  const faults: string[] = [];
  const actions = actor.items.contents.flatMap((item) => {
    try {
      return (adapter?.actionsOf(item) ?? []).map(([id, action]) => [id, { ...action, item }] as const);
    } catch (error) {
      faults.push(t("Failure.at", { where: `${actor.name}, ${item.name}`, reason: reasonOf(error) }));
      return [];
    }
  });
  const [help, workedOut] = partition(actions, ([, { attack }]) => attack.kind === "help");
  return { actions: new Map([...workedOut, ...help]), slots: adapter?.slotsOf(actor) ?? {}, faults };
}

export function repertoireOf(actor: Actor.Implementation): Repertoire {
  const repertoire = known.get(actor.system) ?? readRepertoire(actor);
  known.set(actor.system, repertoire);
  giveNotice(actor, repertoire);
  return repertoire;
}

/** `typed` are the attacks on their Figures tab. Each reading is a copy, since the forecast changes it in place. */
export function readActions(
  actor: Actor.Implementation,
  typed: readonly PersonalAttack[],
  { heroes }: Options,
): Pick<Person, "attacks" | "slots" | "hostRolls"> {
  // The printed rules have no slots, and would let a spell be cast for nothing.
  const { actions, slots } = heroes ? repertoireOf(actor) : NOTHING;
  const attacks = [
    ...typed.map((attack, index) => [`attack${index}`, attack] as const),
    ...[...actions].map(([id, { attack }]) => [id, { ...attack }] as const),
  ];
  return {
    attacks: Object.fromEntries(attacks.slice(0, MOST_ATTACKS)),
    slots: mapValues(slots, (one) => omit(one, ["path"])),
    hostRolls: true,
  };
}

/** The update for a slot or a use at this path of a `Person`, if it is one of the host's. */
export function spendingUpdate(
  actor: Actor.Implementation,
  person: Person,
  [field, key = ""]: readonly string[],
): ActorUpdate | undefined {
  const { actions, slots } = repertoireOf(actor);
  if (field === "attacks") return actions.get(key)?.leave?.(person.attacks[key]?.uses ?? 0);
  const path = field === "slots" && slots[key]?.path;
  return path ? [actor, { [`system.${path}`]: person.slots[key]?.value }] : undefined;
}

/** Says which route is in use, and what it makes of these characters' Items. */
export function actionsCheck(people: () => Actor.Implementation[]): Check {
  const run = (): string => {
    const missing = hostAdapter().actions?.missing();
    if (!missing) return t("Guest.Check.typedOnly");
    if (missing.length > 0) throw new Error(t("Guest.Check.typedInstead", { calls: missing.join(", ") }));
    const faults = people().flatMap((actor) => repertoireOf(actor).faults);
    if (faults.length > 0) throw new Error(faults.join("\n"));
    const lines = people().map((actor) => {
      const { actions } = repertoireOf(actor);
      const help = [...actions.values()].filter(({ attack }) => attack.kind === "help").length;
      return t("Guest.Check.actionsOf", { name: actor.name, workedOut: actions.size - help, help });
    });
    return [t("Guest.Check.byHost", { title: game.system.title }), ...lines].join("\n");
  };
  return { name: t("Guest.Check.actions"), run };
}
