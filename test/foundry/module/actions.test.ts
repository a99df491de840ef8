// What the module makes of a host character's Items.
import { runInNewContext } from "node:vm";
import { afterEach, describe, expect, test, vi } from "vitest";
import { plainFormula } from "../../../src/foundry/module/actions/adapter.ts";
import { D35E_ACTIONS, rollsOn } from "../../../src/foundry/module/actions/d35e.ts";
import { DND5E_ACTIONS } from "../../../src/foundry/module/actions/dnd5e.ts";
import { PF1_ACTIONS } from "../../../src/foundry/module/actions/pf1.ts";
import { prepareActivities } from "../../hosts/dnd5e-activities.js";
import { ACTION_API, ItemAction } from "../../hosts/pf1-actions.js";
import { ITEMS_3E, ITEMS_5E, item5e, SLOTS_5E } from "./host-items.ts";

/** The actions that the first of these Items gives a character who has them all. */
function actionsOf(...stored: object[]) {
  const contents = structuredClone(stored).map((data) => ({ ...data, id: data._id }));
  const items = { contents, get: (id) => contents.find((one) => one.id === id) };
  const actor = { type: "character", items, system: { details: { level: 5 } } };
  for (const item of contents) prepareActivities(Object.assign(item, { actor }), item.system.activities);
  return DND5E_ACTIONS.actionsOf(contents[0]).map(([, action]) => action);
}

const attacksOf = (...stored: object[]) => actionsOf(...stored).map(({ attack }) => attack);
const withSystem = (item, system: object) => ({ ...item, system: { ...item.system, ...system } });

afterEach(() => void vi.unstubAllGlobals());

describe("in dnd5e", () => {
  const { fireball, longbow, arrows, emptyQuiver, extraAttack, wand, wandSpell, bead } = ITEMS_5E;

  test.each([
    [
      "fireball",
      {
        damage: "8d6",
        damageType: "fire",
        bonus: null,
        dc: 15,
        save: "reflex",
        onSave: "half",
        range: 150,
        area: 20,
        spellLevel: 3,
        upcast: "1d6",
        uses: null,
      },
    ],
    ["fireBolt", { damage: "2d10", bonus: 7, range: 120, spellLevel: 0, upcast: null }],
    ["scorchingRay", { count: 3, upcastCount: 1 }],
    ["burningHands", { range: 15, area: 15, shape: "cone" }],
    ["cureWounds", { kind: "healing", damage: "2d8+3", upcast: "2d8", range: 0, marks: 1 }],
    ["dimensionDoor", { kind: "teleport", range: 500, damage: "0" }],
    ["fogCloud", { kind: "help", spellLevel: 1 }],
    ["web", { kind: "help" }],
    ["smite", { kind: "help" }],
    ["halberd", { range: 0, longRange: 0, count: 1, uses: null }],
  ])("%s is read as %j", (name, figures) => {
    expect(attacksOf(ITEMS_5E[name])).toMatchObject([figures]);
  });

  test.each([
    ["a reaction", ITEMS_5E.shield],
    ["healing for oneself alone", ITEMS_5E.secondWind],
    ["a pool of healing", ITEMS_5E.layOnHands],
    ["a wand, whose spell is an Item of its own,", wand],
  ])("%s has no button", (_, item) => {
    expect(attacksOf(item)).toEqual([]);
  });

  test("a bow has both of its ranges, the attacks of the Attack action, and all the arrows that fit", () => {
    expect(attacksOf(longbow, emptyQuiver, arrows, extraAttack)).toMatchObject([
      { range: 150, longRange: 600, count: 2, uses: 20, maxUses: null },
    ]);
    expect(attacksOf(longbow)[0].uses).toBeNull();
    expect(attacksOf(withSystem(longbow, { properties: ["lod"] }), extraAttack)[0].count).toBe(1);
    const fighter = item5e("Fighter", "class", { levels: 11 });
    expect(attacksOf(longbow, fighter, extraAttack)[0].count).toBe(3);
  });

  test("a spell that is not prepared has no button, unless none is marked as prepared", () => {
    const unprepared = withSystem(fireball, { prepared: 0 });
    expect(attacksOf(unprepared, ITEMS_5E.web)).toEqual([]);
    expect(attacksOf(unprepared, ITEMS_5E.fireBolt, ITEMS_5E.mistyStep)).toHaveLength(1);
  });

  test("a javelin is counted only when it is thrown", () => {
    vi.stubGlobal("game", { i18n: { format: (_, { name }) => `${name}, thrown` } });
    expect(attacksOf(ITEMS_5E.javelin)).toMatchObject([
      { name: "Javelin", range: 0, longRange: 0, uses: null },
      { name: "Javelin, thrown", range: 30, longRange: 120, uses: 4, maxUses: null },
    ]);
  });

  test("metres are turned into feet", () => {
    const metric = withSystem(longbow, { range: { value: 45, long: 180, units: "m" } });
    expect(attacksOf(metric)).toMatchObject([{ range: 150, longRange: 600 }]);
  });

  test("a free casting is a second button, which spends its use and no slot", () => {
    expect(attacksOf(ITEMS_5E.mistyStep)).toMatchObject([
      { name: "Misty Step", kind: "teleport", range: 30, uses: null },
      { name: "Misty Step: Free casting", kind: "teleport", uses: 1, maxUses: 1 },
    ]);
  });

  test("a wand's spell counts the castings that its charges pay for, and our rules spend whole charges", () => {
    const [{ attack, leave }] = actionsOf(wandSpell, wand);
    expect(attack).toMatchObject({ name: "Fireball (Wand of Flame)", uses: 2, maxUses: 3 });
    expect(leave(1)).toMatchObject([{ name: wand.name }, { "system.uses.spent": 4 }]);
  });

  test("a stack of things that are used up counts them all", () => {
    const [{ attack, leave }] = actionsOf(withSystem(bead, { quantity: 3 }));
    expect([attack.uses, leave(2)[1]]).toEqual([3, { "system.quantity": 2, "system.uses.spent": 0 }]);
  });

  test("only the levels that have slots are listed", () => {
    const spells = { ...SLOTS_5E, pact: { level: 3, value: 1, max: 2 } };
    const slots = DND5E_ACTIONS.slotsOf({ system: { spells } });
    expect(Object.keys(slots)).toEqual(["spell1", "spell2", "spell3", "spell4", "pact"]);
    expect(slots.pact).toMatchObject({ level: 3, value: 1, max: 2, path: "spells.pact.value" });
  });
});

test.each([
  [["2d8x4=8"], "2d8"],
  [["1d8 + 4[Strength]", "-1"], "1d8+4-1"],
  [["5d6", "5d6"], "5d6+5d6"],
  [["1d8 + @mod"], null],
  [[], null],
])("the formulas %j are rolled by our dice as %s", (parts, formula) => {
  expect(plainFormula(parts)).toBe(formula);
});

test("a D35E card gives a critical's whole damage, of which only the extra waits for the confirmation", () => {
  const attack = {
    hasAttack: true,
    hasCritConfirm: true,
    attack: { total: 24 },
    critConfirm: { total: 6, isFumble: true },
    normalDamage: JSON.stringify([{ roll: { total: 7 }, damageTypeUid: "damage-bludg" }]),
    critDamage: { total: 16 },
  };
  expect(rollsOn({ attacks: [attack] }, [5])).toEqual([
    {
      attack: { face: 19, total: 24 },
      confirmation: { face: 1, total: 6 },
      damage: [{ type: "bludgeoning", total: 7 }],
      criticalDamage: [{ type: "bludgeoning", total: 9 }],
    },
  ]);
});

/** A 7th-level sorcerer with Charisma 18, a base attack of +6 and Dexterity 14. */
const SORCERER = {
  items: [],
  system: {
    abilities: { cha: { mod: 4 }, dex: { mod: 2 } },
    attributes: {
      bab: { total: 6 },
      spells: {
        spellbooks: {
          primary: {
            spontaneous: true,
            ability: "cha",
            cl: { total: 7 },
            baseDCFormula: "10 + @sl + @ablMod",
            spells: { spell0: { value: 6, max: 6 }, spell3: { value: 2, max: 5 } },
          },
        },
      },
    },
  },
};

test.each([
  [
    { save: { dc: "0", description: "Reflex half" } },
    { damage: "7d6", dc: 17, range: 680, book: "primary-3", uses: null },
  ],
  [
    { damage: { parts: [["min((@cl)/2,5)d8", null, "energy-electric"]] } },
    { damage: "3d8", damageType: "lightning" },
  ],
  [{ damage: { parts: [["1d4+1"]] }, attackCountFormula: "max(min(5,ceil(@cl/2)),1)" }, { count: 4 }],
  [
    { actionType: "heal", damage: { parts: [["1d8+(min(@cl, 5))*@critMult"]] } },
    { kind: "healing", damage: "1d8+5" },
  ],
  [{ save: { dc: "0", type: "fortitudepartial" } }, { dc: null }],
  [{ damage: { parts: [["0"]] } }, { kind: "help" }],
  [{ damage: { parts: [["@unheardOf"]] } }, { kind: "help" }],
  [ITEMS_3E.D35E[1].system, { damage: "1d8", bonus: 8, count: 2, falloff: 5, range: 100, longRange: 1000 }],
])("in D35E, a sorcerer's %j is read as %j", (system, figures) => {
  const { min, max, floor, ceil } = Math;
  vi.stubGlobal("Roll", { safeEval: (sum) => runInNewContext(sum, { min, max, floor, ceil }) });
  const item = {
    ...withSystem(ITEMS_3E.D35E[0], system),
    actor: SORCERER,
    hasAttack: "attackType" in system,
  };
  expect(D35E_ACTIONS.actionsOf(item)).toMatchObject([[undefined, { attack: figures }]]);
});

test("a spontaneous caster's slots serve only the spells of their own level", () => {
  expect(PF1_ACTIONS.slotsOf(SORCERER)).toMatchObject({
    "primary-3": { level: 3, value: 2, max: 5, book: "primary-3" },
  });
});

test("pf1 11 keeps an action's fields on the action, and its types of damage in a Set", () => {
  vi.stubGlobal("pf1", ACTION_API);
  const [spell] = ITEMS_3E.pf1;
  const [data] = spell.system.actions;
  const fields = { ...data, damage: { parts: [{ types: new Set(["electricity"]) }] } };
  const action = Object.assign(new ItemAction(data, spell), fields);
  expect(PF1_ACTIONS.actionsOf({ ...spell, actor: SORCERER, actions: { contents: [action] } })).toMatchObject(
    [
      [
        expect.any(String),
        { attack: { damage: "6d6", damageType: "lightning", dc: 17, save: "reflex", area: 20 } },
      ],
    ],
  );
});
