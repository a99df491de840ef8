// A character, attacks and spells, in the shapes in which each host's stand-in stores them.
const id = (name: string) => name.replace(/\W/g, "").padEnd(16, "0").slice(0, 16);
const feet = (value: number) => ({ value, units: "ft" });
const area = (type: string, size: number) => ({ template: { type, size, units: "ft" } });
const costs = (value = "1", target = "") => ({ targets: [{ type: "itemUses", value, target }] });
const dice = (number: number, denomination: number, type: string, more = {}) => ({
  number,
  denomination,
  types: [type],
  ...more,
});
const GROWS = { scaling: { mode: "whole", number: 1 } };
const SELF = { units: "self" };

export function item5e(name: string, type: string, system: object, ...activities: object[]) {
  const stored = Object.fromEntries(activities.map((one, index) => [`activity${index}`, one]));
  return { _id: id(name), name, type, flags: {}, system: { ...system, activities: stored } };
}

function spell5e(name: string, level: number, ...activities: object[]) {
  return item5e(name, "spell", { level, prepared: 1 }, ...activities);
}

const blast = {
  type: "save",
  range: feet(150),
  target: area("sphere", 20),
  save: { ability: ["dex"], dc: { value: 15 } },
  damage: { onSave: "half", parts: [dice(8, 6, "fire", GROWS)] },
};
const attack = (toHit: number, part: object, more = {}) => ({
  type: "attack",
  toHit: String(toHit),
  damage: { parts: [part] },
  ...more,
});

/** Their shapes follow those of dnd5e's stock heroes. */
export const ITEMS_5E = {
  fireball: spell5e("Fireball", 3, blast),
  fireBolt: spell5e("Fire Bolt", 0, attack(7, dice(2, 10, "fire"), { range: feet(120) })),
  scorchingRay: spell5e("Scorching Ray", 2, attack(7, dice(2, 6, "fire"), { range: feet(120) })),
  burningHands: spell5e("Burning Hands", 1, { ...blast, range: SELF, target: area("cone", 15) }),
  cureWounds: spell5e("Cure Wounds", 1, {
    type: "heal",
    range: { units: "touch" },
    healing: dice(2, 8, "healing", { bonus: 3, scaling: { mode: "whole", number: 2 } }),
  }),
  fogCloud: spell5e("Fog Cloud", 1, { type: "utility", range: feet(120), duration: { concentration: true } }),
  // Its damage is for arriving inside something solid.
  dimensionDoor: spell5e("Dimension Door", 4, {
    type: "damage",
    range: feet(500),
    damage: { parts: [dice(4, 6, "force")] },
  }),
  web: spell5e("Web", 2, { ...blast, damage: { parts: [dice(2, 4, "fire")] } }),
  smite: spell5e("Divine Smite", 1, {
    type: "damage",
    range: SELF,
    damage: { parts: [dice(2, 8, "radiant")] },
  }),
  shield: spell5e("Shield", 1, { type: "utility", activation: { type: "reaction" } }),
  mistyStep: item5e(
    "Misty Step",
    "spell",
    { level: 2, prepared: 2, uses: { max: 1, spent: 0 } },
    { type: "utility", range: SELF },
    { type: "forward", name: "Free casting", activity: { id: "activity0" }, consumption: costs() },
  ),
  longbow: item5e(
    "Longbow",
    "weapon",
    { attackType: "ranged", properties: ["amm"], range: { ...feet(150), long: 600 } },
    attack(7, dice(1, 8, "piercing", { bonus: 4 })),
  ),
  emptyQuiver: item5e("Arrows of Ash", "consumable", { isAmmo: true, quantity: 0 }),
  arrows: item5e("Arrows", "consumable", { isAmmo: true, quantity: 20 }),
  javelin: item5e(
    "Javelin",
    "weapon",
    { quantity: 4, properties: ["thr"], range: { ...feet(30), long: 120 } },
    attack(5, dice(1, 6, "piercing")),
  ),
  halberd: item5e("Halberd", "weapon", { range: feet(10) }, attack(5, dice(1, 10, "slashing"))),
  extraAttack: item5e("Extra Attack", "feat", {}),
  secondWind: item5e(
    "Second Wind",
    "feat",
    {},
    {
      type: "heal",
      target: { affects: { type: "self" } },
      healing: dice(1, 10, "healing"),
    },
  ),
  layOnHands: item5e(
    "Lay on Hands",
    "feat",
    {},
    { type: "heal", healing: { custom: "1", types: ["healing"] } },
  ),
  bead: item5e(
    "Bead of Fire",
    "consumable",
    { quantity: 1, uses: { max: 1, spent: 0, autoDestroy: true } },
    { ...blast, consumption: costs() },
  ),
  wand: item5e(
    "Wand of Flame",
    "equipment",
    { uses: { max: 7, spent: 2 } },
    { type: "cast", consumption: costs("2") },
  ),
  wandSpell: {
    ...item5e("Fireball", "spell", { level: 3 }, blast),
    _id: id("WandSpell"),
    flags: { dnd5e: { cachedFor: `.Item.${id("Wand of Flame")}.Activity.activity0` } },
  },
};

/** A 6th-level caster with Dexterity 14, 20 hit points and 3 temporary, AC 12, and +5 to pilot. */
export const WIZARD_5E = {
  system: {
    abilities: {
      dex: { value: 14 },
      int: { value: 12 },
      con: { value: 10 },
      wis: { value: 10 },
      str: { value: 8 },
    },
    attributes: { hp: { value: 20, max: 20, temp: 3 }, death: { success: 0, failure: 0 } },
    skills: {
      prc: { ability: "wis", value: 1 },
      ste: { ability: "dex", value: 0 },
      per: { ability: "int", value: 0 },
      med: { ability: "wis", value: 0 },
      ath: { ability: "str", value: 0 },
    },
    tools: { space: { ability: "dex", value: 1 } },
    traits: { di: { value: [] } },
    currency: { gp: 0 },
  },
  items: [{ name: "Wizard", type: "class", system: { levels: 6, spellcasting: { progression: "full" } } }],
};

export const SLOTS_5E = Object.fromEntries(
  [4, 3, 2, 1, 0].map((max, index) => [`spell${index + 1}`, { level: index + 1, value: max, max }]),
);

const actionPF = (name: string, data: object) => [
  { _id: id(name), name, activation: { type: "standard" }, ...data },
];

export const ITEMS_3E = {
  pf1: [
    {
      name: "Fireball",
      type: "spell",
      system: {
        level: 3,
        preparation: { value: 1, max: 1 },
        actions: actionPF("Use", {
          actionType: "spellsave",
          range: { units: "long" },
          measureTemplate: { type: "circle", size: "20" },
          save: { type: "ref", description: "Reflex half" },
          damage: { parts: [{ formula: "6d6", type: { values: ["fire"] } }] },
        }),
      },
    },
    {
      name: "Longbow",
      type: "weapon",
      system: {
        actions: actionPF("Shoot", {
          actionType: "rwak",
          ammoType: "arrow",
          bonuses: [5],
          range: { units: "ft", value: "100", maxIncrements: 10 },
          damage: { parts: [{ formula: "1d8", type: { values: ["piercing"] } }] },
        }),
      },
    },
    { name: "Arrows", type: "loot", system: { subType: "ammo", extraType: "arrow", quantity: 20 } },
  ],
  D35E: [
    {
      name: "Fireball",
      type: "spell",
      system: {
        level: 3,
        spellbook: "primary",
        preparation: { preparedAmount: 1, maxAmount: 1 },
        activation: { type: "standard" },
        actionType: "spellsave",
        range: { units: "long" },
        measureTemplate: { type: "circle", size: 20 },
        save: { dc: "17", type: "", description: "Reflex half" },
        damage: { parts: [["(min(10, @cl))d6", "Fire"]] },
      },
    },
    {
      name: "Longbow",
      type: "attack",
      system: {
        actionType: "rwak",
        attackType: "weapon",
        ability: { attack: "dex" },
        range: { units: "ft", value: "100" },
        damage: { parts: [["sizeRoll(1, 8, @sizeDifference, @critMult)", "Piercing", "damage-piercing"]] },
      },
    },
    { name: "Arrows", type: "loot", system: { subType: "ammo", quantity: 20 } },
  ].map((item) => ({ ...item, system: { uses: { max: 0 }, ...item.system } })),
};
