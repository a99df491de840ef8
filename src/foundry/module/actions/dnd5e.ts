// Lists what a dnd5e character can do with each Item, and what it costs.
import { valueAt } from "../../../engine/plain-data.ts";
import { t } from "../../i18n.ts";
import { membersAt } from "../hosts/adapter.ts";
import {
  type ActionAdapter,
  ammunitionIn,
  attackOf,
  type HostAction,
  type HostSlots,
  type Uses,
} from "./adapter.ts";
import { effectOf, isThrown } from "./dnd5e-effects.ts";
import type { Activity, Counted, Item5e } from "./dnd5e-types.ts";
import { actionId, missingCalls, perform, quiverOf, watchSheets } from "./dnd5e-use.ts";

/** As against 2, for a spell that is always prepared. */
const PREPARED = 1;

/** Uses at `path` of an Item, of which each use takes `cost`. */
function usesIn(item: Item5e, counted: Counted | undefined, path: string, cost: number): Uses | null {
  const [max, spent] = [Number(counted?.max), counted?.spent ?? 0];
  if (!max) return null;
  // When a potion's uses run out, the next of the stack is opened.
  const spare = counted?.autoDestroy ? ((item.system.quantity ?? 1) - 1) * max : 0;
  const left = Math.max(0, spare + max - spent);
  const uses = Math.floor(left / cost);
  return {
    uses,
    maxUses: counted?.autoDestroy ? null : Math.floor(max / cost),
    leave(wanted) {
      const points = left + (wanted - uses) * cost;
      const quantity = counted?.autoDestroy ? Math.ceil(points / max) : 1;
      const stack = counted?.autoDestroy && { "system.quantity": quantity };
      return [item as never, { [path]: quantity * max - points, ...stack }];
    },
  };
}

/** The first thing that an Activity consumes. A negative cost is something that it gives back. */
function usesOf(activity: Activity): Uses | null {
  const { item, consumption, id } = activity;
  const { type, target, value } = consumption?.targets?.find((one) => Number(one.value) > 0) ?? {};
  const holder = target ? item.actor.items.get(target) : item;
  if (type === "activityUses")
    return usesIn(item, activity.uses, `system.activities.${id}.uses.spent`, Number(value));
  if (type === "itemUses" && holder)
    return usesIn(holder, holder.system.uses, "system.uses.spent", Number(value));
  if (type === "material" && holder) return ammunitionIn([holder]);
  if (activity.type !== "attack") return null;
  return ammunitionIn(isThrown(item) && !item.system.properties?.has("ret") ? [item] : quiverOf(item));
}

/** The Activity whose effect it has: its own, unless it is a free casting that forwards to another. */
function forwarded(activity: Activity): Activity {
  return (
    (activity.type === "forward" && activity.item.system.activities?.get(activity.activity?.id ?? "")) ||
    activity
  );
}

function actionOf(activity: Activity, name: string): HostAction {
  const { item, requiresSpellSlot, consumption } = activity;
  const { linkedActivity, level = 0 } = item.system;
  const { leave, ...uses } = usesOf(linkedActivity ?? activity) ?? {};
  const takesSlot =
    !linkedActivity && activity.type !== "forward" && requiresSpellSlot && consumption?.spellSlot;
  const attack = attackOf({
    name,
    ...(effectOf(forwarded(activity)) ?? { kind: "help" }),
    spellLevel: item.type === "spell" ? (takesSlot || leave ? level : 0) : null,
    ...uses,
  });
  const attackMode = activity.type === "attack" && isThrown(item) && attack.range > 0 ? "thrown" : undefined;
  return {
    attack,
    leave,
    perform: (attempt) => perform(activity, forwarded(activity), { ...attempt, attackMode }),
  };
}

/** A weapon that can be thrown is also a second action, hand to hand, which spends none of them. */
function waysToUse(activity: Activity, name: string): [string, HostAction][] {
  const [id, action, { item, range }] = [actionId(activity), actionOf(activity, name), activity];
  if (activity.type !== "attack" || !isThrown(item) || item.system.attackType === "ranged" || range?.override)
    return [[id, action]];
  const attackMode = item.system.attackModes?.[0]?.value;
  const inHand: HostAction = {
    attack: { ...action.attack, range: 0, longRange: 0, uses: null },
    perform: (attempt) => perform(activity, activity, { ...attempt, attackMode }),
  };
  const thrown = { ...action, attack: { ...action.attack, name: t("Guest.thrown", { name }) } };
  return [
    [`${id}-held`, inHand],
    [id, thrown],
  ];
}

function isReady({ actor, system, flags }: Item5e): boolean {
  if (flags.dnd5e?.cachedFor) return system.linkedActivity?.canUse ?? false;
  if (actor.type === "npc" || !system.level || !system.canPrepare || system.prepared) return true;
  // A bard or a sorcerer of the 2014 rules knows their spells, and often has none marked as prepared.
  return !actor.items.contents.some((one) => one.system.level && one.system.prepared === PREPARED);
}

/** One way to cast it, and one free casting. Its other Activities are for later rounds, and spend no slot. */
function castingsOf(spell: Item5e, activities: Activity[]): [Activity, name: string][] {
  if (!isReady(spell)) return [];
  const castings = activities.filter(
    ({ type, requiresSpellSlot, consumption }) =>
      type !== "forward" && (!requiresSpellSlot || consumption?.spellSlot || consumption?.targets?.length),
  );
  const best = castings.find(effectOf) ?? castings[0];
  const free = activities.find((one) => one.type === "forward" && forwarded(one) === best);
  const source = spell.system.linkedActivity?.item.name;
  const ways: [Activity | undefined, string][] = [
    [best, source && !source.includes(spell.name) ? `${spell.name} (${source})` : (source ?? spell.name)],
    [free, `${spell.name}: ${free?.name}`],
  ];
  return ways.filter((way): way is [Activity, string] => !!way[0]);
}

function actionsOf(document: Item.Implementation): [string, HostAction][] {
  const item = document as unknown as Item5e;
  const activities = (item.system.activities?.contents ?? []).filter(
    ({ canUse, activation }) => canUse !== false && ["action", "bonus"].includes(activation?.type ?? ""),
  );
  // The host keeps a spell Item of its own for each Activity that casts one.
  const workable = activities.filter(
    (one) => item.type !== "spell" && one.type !== "cast" && effectOf(forwarded(one)),
  );
  const named =
    item.type === "spell"
      ? castingsOf(item, activities)
      : workable.map((one, index): [Activity, string] => [
          one,
          (one.type === "attack" && index === 0) || workable.length === 1
            ? item.name
            : `${item.name}: ${one.name}`,
        ]);
  return named.flatMap(([activity, name]) => waysToUse(activity, name));
}

function slotsOf(actor: Actor.Implementation): Record<string, HostSlots> {
  const slots = membersAt(actor, "spells").flatMap(([key, data]): [string, HostSlots][] => {
    const [level = 0, value = 0, max = 0] = ["level", "value", "max"].map(
      (name) => Number(valueAt(data, [name])) || 0,
    );
    return level > 0 && max > 0 ? [[key, { level, value, max, book: "", path: `spells.${key}.value` }]] : [];
  });
  return Object.fromEntries(slots);
}

export const DND5E_ACTIONS: ActionAdapter = { missing: missingCalls, actionsOf, slotsOf, watchSheets };
