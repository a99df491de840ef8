// What the module makes of a host character's Items.
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { plainFormula } from "../../../src/foundry/module/actions/adapter.ts";
import { rollsOn } from "../../../src/foundry/module/actions/d35e.ts";
import { DND5E_ACTIONS } from "../../../src/foundry/module/actions/dnd5e.ts";
import { prepareActivities } from "../../hosts/dnd5e-activities.js";
import { ITEMS_5E, item5e, SLOTS_5E } from "./host-items.ts";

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
    onTestFinished(() => void vi.unstubAllGlobals());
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
