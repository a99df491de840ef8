import { expect, test } from "vitest";
import { attackOf } from "../../../src/foundry/module/actions/adapter.ts";
import { DND5E_MONSTERS } from "../../../src/foundry/module/monsters/dnd5e.ts";
import { THIRD_EDITION_MONSTERS } from "../../../src/foundry/module/monsters/third-edition.ts";

const item = (name: string, text = "", system = {}) => ({
  id: `id${name}`,
  name,
  identifier: name.toLowerCase(),
  system: { description: { value: text }, ...system },
});

function actorWith(items: object[]) {
  return { items: Object.assign(items, { get: (id: string) => items.find((one) => one.id === id) }) };
}

/** The attacks of the full attack, and then in brackets each of the others. */
function multiattack(text: string) {
  const found = [
    ["Bite", "3d10"],
    ["Claws", "2d6"],
    ["Tail Stinger", "2d8"],
  ].map(([name, damage]) => ({
    item: item(name),
    attack: attackOf({ name, damage, bonus: 5 }),
  }));
  const items = [
    item("Multiattack", text),
    item("Heads", "It has five heads."),
    ...found.map((one) => one.item),
  ];
  return DND5E_MONSTERS.attacks(actorWith(items), found)
    .map(({ attack: { name, count }, inFullAttack }) => (inFullAttack ? `${count} ${name}` : `(${count})`))
    .join(" ");
}

test.each([
  [
    "It can roar. It then makes three attacks: one with its bite and two with its claws.",
    "1 Bite 2 Claws (1)",
  ],
  [
    "It makes two attacks: one with its [[/item .idTail Stinger]]{sting}, and one with its bite.",
    "1 Bite (1) 1 Tail Stinger",
  ],
  ["It makes three [[/item Claws]] attacks. It can replace one with a [[/item Bite]].", "(1) 3 Claws (1)"],
  [
    "It makes one Bite attack and three other attacks, using Claw or Tail Stinger in any combination.",
    "1 Bite 3 Claws (3)",
  ],
  ["It makes two bite attacks, or four claw attacks.", "2 Bite (4) (1)"],
  ["It makes as many bite attacks as it has heads.", "5 Bite (1) (1)"],
  ["It makes three melee attacks.", "3 Bite (1) (1)"],
  ["", "2 Bite (1) (1)"],
])("the Multiattack %j is %s", (text, expected) => {
  expect(multiattack(text)).toBe(expected);
});

test.each([
  [{ fly: "80", units: null }, 80],
  [{ fly: 24, units: "m" }, 80],
  [{ speeds: { fly: 60 }, units: "ft" }, 60],
  [{ walk: 30 }, 0],
])("dnd5e's movement %j flies %i feet", (movement, feet) => {
  expect(DND5E_MONSTERS.speed({ system: { attributes: { movement } } }, "fly")).toBeCloseTo(feet);
});

test.each([
  [
    "Special Attack: Breath Weapon (60-ft. Cone, Dc 31, 22d10 Fire)",
    "",
    { damage: "22d10", damageType: "fire", dc: 31, area: 60, shape: "cone" },
  ],
  [
    "Breath Weapon",
    "<p>Once every 1d4 rounds, a 20-foot line deals 7d6 electricity damage (Reflex DC 20 half).</p>",
    { damage: "7d6", damageType: "lightning", dc: 20, area: 20, shape: "line" },
  ],
])("%s is read from its words", (name, text, figures) => {
  const actor = actorWith([item("No Breath"), item(name, text)]);
  expect(THIRD_EDITION_MONSTERS.attacks(actor, [])).toMatchObject([
    { attack: { name: "Breath Weapon", ...figures }, rounds: 3 },
  ]);
});
