// One dragon, in the shape in which each host's stand-in stores an NPC: Huge, with 200 hit points, flying 80 feet and immune to fire.
import { toMerged } from "es-toolkit";
import { item5e } from "./host-items.ts";
import { type HostId, HOSTS } from "./hosts.ts";

const strike = (number: number, denomination: number, type: string) => ({
  type: "attack",
  toHit: "14",
  damage: { parts: [{ number, denomination, bonus: 8, types: [type] }] },
});
const described = (value: string) => ({ description: { value } });

const fifthEdition = {
  system: {
    attributes: {
      hp: { value: 200, max: 200, temp: 0 },
      movement: { walk: 40, fly: 80, units: "ft" },
      spell: { level: 0 },
    },
    traits: { size: "huge", di: { value: ["fire"] } },
  },
  items: [
    HOSTS.dnd5e.character.items[0],
    item5e(
      "Multiattack",
      "feat",
      described("<p>It makes three attacks: one with its bite and two with its claws.</p>"),
    ),
    item5e("Bite", "weapon", {}, strike(2, 10, "piercing")),
    item5e("Claw", "weapon", {}, strike(2, 6, "slashing")),
    item5e(
      "Breath",
      "feat",
      { uses: { max: 1, spent: 0, recovery: [{ period: "recharge", formula: "5" }] } },
      {
        type: "save",
        range: { units: "self" },
        consumption: { targets: [{ type: "itemUses", value: "1" }] },
        target: { template: { type: "cone", size: 60, units: "ft" } },
        save: { ability: ["dex"], dc: { value: 21 } },
        damage: { onSave: "half", parts: [{ number: 12, denomination: 6, types: ["cold"] }] },
      },
    ),
  ],
};

const thirdEdition = (hp: object) => ({
  attributes: {
    hp: { max: 200, temp: 0, ...hp },
    speed: { land: { base: 40 }, fly: { base: 80, total: 80 } },
  },
  traits: { size: "huge", di: { value: ["fire"] } },
});

function naturalPF(name: string, formula: string, type: string, bonuses: number[]) {
  const damage = { parts: [{ formula, type: { values: [type] } }] };
  const action = {
    _id: name,
    name,
    activation: { type: "attack" },
    actionType: "mwak",
    range: { units: "melee" },
  };
  return { name, type: "attack", system: { subType: "natural", actions: [{ ...action, bonuses, damage }] } };
}

function attack35(name: string, system: object) {
  return { _id: name.padEnd(16, "0"), name, type: "attack", system: { uses: { max: 0 }, ...system } };
}

/** Its base attack of 3 and its size of −2 make this +14. */
const natural35 = (name: string, formula: string, type: string) =>
  attack35(name, {
    actionType: "mwak",
    attackType: "natural",
    attackBonus: "13",
    damage: { parts: [[formula, type]] },
  });

const DRAGONS = {
  dnd5e: fifthEdition,
  pf1: {
    system: thirdEdition({ offset: 0 }),
    items: [
      naturalPF("Bite", "2d10+8", "piercing", [14]),
      naturalPF("Claw", "2d6+8", "slashing", [14, 14]),
      {
        name: "Breath",
        type: "feat",
        system: described("60-ft. cone, 12d6 cold damage, Reflex DC 21 for half, every 1d4 rounds"),
      },
    ],
  },
  D35E: {
    system: toMerged(thirdEdition({ value: 200 }), { traits: { actualSize: "huge" } }),
    items: [
      natural35("Bite", "2d10+8", "Piercing"),
      natural35("Claw", "2d6+8", "Slashing"),
      attack35("Breath", {
        actionType: "save",
        measureTemplate: { type: "cone", size: 60 },
        save: { dc: "21", type: "reflexhalf" },
        damage: { parts: [["12d6", null, "energy-cold"]] },
      }),
      {
        name: "Full Attack",
        type: "full-attack",
        system: {
          uses: { max: 0 },
          attacks: {
            attack1: { id: "Bite000000000000", count: 1 },
            attack2: { id: "Claw000000000000", count: 2 },
          },
        },
      },
    ],
  },
};

export function dragonIn(id: HostId, more: object = {}) {
  const { system, items } = DRAGONS[id];
  const own = { name: "Old Rime", type: "npc", img: "icons/svg/mystery-man.svg", items };
  const prototypeToken = { name: "Old Rime", width: 3, height: 3, disposition: -1 };
  return toMerged({ ...own, prototypeToken, system: toMerged(HOSTS[id].character.system, system) }, more);
}

/** Two ships for the dragon to meet, as a GM would paste them. */
export const SHIPS_PAGE = `# Ships of the Ember Reach

## Grey Petrel
**Armor Class** 15
**Hit Points** 300
**Damage Threshold** 15
**Speed** fly 30 ft.
**Keel/Beam** 120 ft./30 ft.
**Crew** 12
**Weapons** 2 ballistae

## Red Skua
**Armor Class** 14
**Hit Points** 200
**Damage Threshold** 10
**Speed** fly 50 ft.
**Keel/Beam** 80 ft./20 ft.
**Crew** 8
**Weapons** 1 ballista
`;
