// A dnd5e monster's speeds, recharges and Multiattack.
import { maxBy, uniqBy } from "es-toolkit";
import { valueAt } from "../../../engine/plain-data.ts";
import { feet } from "../actions/dnd5e-effects.ts";
import type { Item5e } from "../actions/dnd5e-types.ts";
import { dataAt } from "../hosts/adapter.ts";
import { listOf } from "../hosts/body.ts";
import {
  type ItemAttack,
  meanOf,
  type MonsterAdapter,
  type MonsterAttack,
  textOf,
  usualRounds,
} from "./adapter.ts";

const NUMBERS = "no one two three four five six seven eight nine ten".split(" ");
/** A link to an Item, by its id or its name, with any label. */
const LINK = /\[\[\/item \.?([^\]]+)\]\](?:\{([^}]*)\})?/g;

function numberIn(word: string): number {
  return /^\d$/.test(word) ? Number(word) : NUMBERS.indexOf(word);
}

/** In lower case and the singular, so that "Claws" is found as "claw". */
function wordsOf(text: string): string[] {
  return (text.toLowerCase().match(/\p{L}+|\d+/gu) ?? []).map((word) => word.replace(/s$/, ""));
}

/** The words of the sentence that lists the attacks, up to any that may replace them, with each link as its Item's name. */
function listedIn(actor: Actor.Implementation, multiattack: Item.Implementation): string[] {
  const text = textOf(multiattack).replace(
    LINK,
    (_, target: string, label?: string) => ` ${actor.items.get(target)?.name ?? label ?? target} `,
  );
  const heads = /\bhas (\w+) heads/.exec(actor.items.map(textOf).join(" "))?.[1] ?? "two";
  const listed = /\bmakes?\b[^.]*/.exec(text)?.[0] ?? text;
  return wordsOf(listed.replace(/\b(replace|in place of)\b.*/s, "").replace("as many", heads));
}

/** The host keeps Multiattack only as words, such as "one with its bite and two with its claws". */
function countsIn(
  words: string[],
  found: readonly ItemAttack[],
): Map<ItemAttack, [count: number, together: boolean]> {
  const names = found.map((one) => [one, wordsOf(one.item.name.replace(/\(.*/, ""))] as const);
  const counts = new Map<ItemAttack, [number, boolean]>();
  // An attack is a choice if it follows "or", or follows another with no number or "and" between them.
  let [count, isAfterOr, isCounted] = [1, false, true];
  for (const [index, word] of words.entries()) {
    if (word === "and") [count, isAfterOr, isCounted] = [1, false, true];
    if (word === "or") isAfterOr = counts.size > 0;
    if (numberIn(word) > 0) [count, isCounted] = [numberIn(word), true];
    const [named] =
      names.find(([, name]) => name.length > 0 && name.every((part, at) => words[index + at] === part)) ?? [];
    if (!named || counts.has(named)) continue;
    counts.set(named, [count, isCounted && !isAfterOr]);
    isCounted = false;
  }
  // Such as "two melee attacks", which names none.
  const best =
    counts.size === 0 &&
    maxBy(
      found.filter(({ attack }) => attack.bonus !== null),
      meanOf,
    );
  return best
    ? counts.set(best, [Math.max(2, words.map(numberIn).find((one) => one > 0) ?? 0), true])
    : counts;
}

/** "Recharge 5–6" comes round every third round, on average. */
function roundsOf(one: ItemAttack): number {
  const { item } = one;
  const activities = (item as unknown as Item5e).system.activities?.contents ?? [];
  const recharge = [item.system, ...activities]
    .flatMap((holder) => listOf(valueAt(holder, ["uses", "recovery"])))
    .find((recovery) => valueAt(recovery, ["period"]) === "recharge");
  const least = Math.min(6, Number(valueAt(recharge, ["formula"])) || 6);
  return recharge ? 6 / (7 - least) : usualRounds(one);
}

function attacks(actor: Actor.Implementation, read: readonly ItemAttack[]): MonsterAttack[] {
  // An Item's further attacks at the same range are for special cases, such as a charge.
  const found = uniqBy(read, ({ item, attack }) => `${item.id} ${attack.range} ${attack.area}`);
  const multiattack = actor.items.find(
    (item) => (item as unknown as Item5e).identifier?.startsWith("multiattack") ?? false,
  );
  const counts = multiattack && countsIn(listedIn(actor, multiattack), found);
  return found.map((one) => {
    const [count, inFullAttack] = counts?.get(one) ?? [counts ? 1 : one.attack.count, false];
    return { ...one, attack: { ...one.attack, count }, inFullAttack, rounds: roundsOf(one) };
  });
}

export const DND5E_MONSTERS: MonsterAdapter = {
  size: (actor) => dataAt(actor, "traits.size"),
  speed(actor, mode) {
    const at = (path: string): unknown => dataAt(actor, `attributes.movement.${path}`);
    // dnd5e 6 keeps them in `speeds`.
    return feet(Number(at(`speeds.${mode}`) ?? at(mode)) || 0, (at("units") as string | null) || "ft");
  },
  attacks,
};
