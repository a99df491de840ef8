// The speeds, breath weapon and full attack of a monster of pf1 or D35E.
import { maxBy, sumBy } from "es-toolkit";
import { attackOf, damageTypeOf } from "../actions/adapter.ts";
import { dataAt, membersAt, numberAt } from "../hosts/adapter.ts";
import {
  isBreath,
  type ItemAttack,
  meanOf,
  type MonsterAdapter,
  type MonsterAttack,
  textOf,
  usualRounds,
} from "./adapter.ts";

const USUAL_BREATH_FEET = 30;

/** Many monsters have their breath only as words, such as "60-ft. cone, 12d10 fire damage, Reflex DC 24 for half". */
function breathInWords(item: Item.Implementation): ItemAttack[] {
  const text = `${item.name} ${textOf(item)}`;
  const typed = [...text.matchAll(/\b(\d{1,2}d\d{1,2})(?: points of)? ([a-z]+)/gi)];
  const [, damage, type] = typed.find(([, , word]) => damageTypeOf(word)) ?? [];
  const [, dc] = /\bDC (\d+)/i.exec(text) ?? [];
  if (!damage || !dc) return [];
  const [, length] = /\b(\d{1,4})[ -](?:ft\.?|foot|feet)[ -]+(?:cone|line|cube|long)/i.exec(text) ?? [];
  const area = Number(length) || USUAL_BREATH_FEET;
  const attack = attackOf({
    name: item.name.replace(/^Special Attack:/, "").trim(),
    damage,
    damageType: damageTypeOf(type),
    dc: Number(dc),
    save: /\bfort/i.test(text) && !/\breflex/i.test(text) ? "fortitude" : "reflex",
    area,
    range: area,
    shape: /\bline\b/i.test(text) ? "line" : "cone",
  });
  return [{ item, attack }];
}

function withCount(one: ItemAttack, count: number): ItemAttack {
  return { ...one, attack: attackOf({ ...one.attack, count }) };
}

/** D35E lists each full attack in an Item, as the ids of attacks with a count of each. */
function listedFullAttacks({ items }: Actor.Implementation, found: readonly ItemAttack[]): ItemAttack[][] {
  return items
    .filter((item) => (item.type as string) === "full-attack")
    .map((listing) => {
      const slots = membersAt(listing, "attacks").map(([, slot]) => slot);
      return found.flatMap((one) => {
        const times = sumBy(slots, ({ id, count }) => (id === one.item.id ? Number(count) || 1 : 0));
        return times > 0 ? withCount(one, times * one.attack.count) : [];
      });
    })
    .filter((list) => list.length > 0);
}

/** All of its natural attacks, or its best weapon, whichever deals more. */
function usualFullAttacks(found: readonly ItemAttack[]): ItemAttack[][] {
  const inMelee = found.filter(({ attack }) => attack.bonus !== null && attack.range === 0);
  const isNatural = ({ item }: ItemAttack): boolean =>
    [dataAt(item, "subType"), dataAt(item, "attackType")].includes("natural");
  return [inMelee.filter(isNatural), ...inMelee.map((one) => [one])];
}

function attacks(actor: Actor.Implementation, read: readonly ItemAttack[]): MonsterAttack[] {
  const worded = read.some(({ item }) => isBreath(item))
    ? []
    : actor.items
        .filter((item) => isBreath(item) && (item.type as string) !== "spell")
        .flatMap(breathInWords);
  const found = [...read, ...worded.slice(0, 1)];
  const listed = listedFullAttacks(actor, found);
  const full =
    maxBy(listed.length > 0 ? listed : usualFullAttacks(found), (list) => sumBy(list, meanOf)) ?? [];
  return found.map((one) => {
    const member = full.find(({ attack }) => attack.name === one.attack.name);
    const inFullAttack = member?.item === one.item;
    const { item, attack } = member && inFullAttack ? member : one;
    // A breath weapon's name repeats its figures in brackets.
    const name = isBreath(item) ? attack.name.replace(/\s*\(.*/, "") : attack.name;
    return { item, attack: { ...attack, name }, inFullAttack, rounds: usualRounds(one) };
  });
}

export const THIRD_EDITION_MONSTERS: MonsterAdapter = {
  // D35E works out the size after any change to it.
  size: (actor) =>
    dataAt(actor, "traits.actualSize") || (dataAt(actor, "traits.size.base") ?? dataAt(actor, "traits.size")),
  speed(actor, mode) {
    const path = `attributes.speed.${mode === "walk" ? "land" : mode}`;
    return numberAt(actor, `${path}.total`) || numberAt(actor, `${path}.base`) || 0;
  },
  attacks,
};
