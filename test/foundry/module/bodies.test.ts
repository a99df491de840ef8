// What the module reads of a host character's body, from data shaped as each host prepares it.
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { effectEnd } from "../../../src/foundry/compat.ts";
import { DND5E_BODY } from "../../../src/foundry/module/hosts/dnd5e-body.ts";
import { casterLevel, level, skills } from "../../../src/foundry/module/hosts/dnd5e-figures.ts";
import { changePools } from "../../../src/foundry/module/hosts/pf1-wounds.ts";
import { D35E_BODY, PF1_BODY } from "../../../src/foundry/module/hosts/third-edition-body.ts";

function actor(
  system: object,
  { statuses = [], ...more }: { statuses?: string[]; [field: string]: unknown } = {},
) {
  return { type: "character", system, statuses: new Set(statuses), items: [], ...more } as never;
}

function withGlobals(globals: object) {
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  onTestFinished(() => void vi.unstubAllGlobals());
}

describe("in dnd5e", () => {
  const trait = (value: string[], bypasses: string[] = []) => ({
    value: new Set(value),
    bypasses: new Set(bypasses),
  });

  test.each([
    ["an efreeti", { di: trait(["fire"]) }, { fire: 0 }],
    ["a skeleton", { di: trait(["poison"]), dv: trait(["bludgeoning"]) }, { poison: 0, bludgeoning: 2 }],
    [
      "one who both resists and fears cold",
      { dr: trait(["cold", "acid"]), dv: trait(["cold"]) },
      { acid: 0.5 },
    ],
    ["one whom magic weapons hurt in full", { dr: trait(["slashing", "cold"], ["mgc"]) }, { cold: 0.5 }],
  ])("the resistances of %s", (_, traits, resistances) => {
    expect(DND5E_BODY.resistances(actor({ traits })).resistances).toEqual(resistances);
  });

  test("a trait may cover all damage, or take off a figure", () => {
    withGlobals({ dnd5e: { utils: { simplifyBonus: (_, { prof }) => -prof } } });
    const traits = { dr: trait(["ALL"]), dm: { amount: { fire: "-5", slashing: "-@prof", cold: "2" } } };
    const found = DND5E_BODY.resistances(actor({ traits }, { getRollData: () => ({ prof: 3 }) }));
    expect([Object.values(found.resistances), found.reductions]).toEqual([
      Array(13).fill(0.5),
      { fire: 5, slashing: 3 },
    ]);
  });

  test.each([
    ["character", 9, 0, ["prone", "stable"], null, false],
    ["character", 9, 0, ["incapacitated", "paralyzed"], "paralysed", false],
    ["character", 9, 0, ["unconscious", "dead"], "dead", false],
    ["character", 0, 2, [], "unconscious", true],
    ["character", 0, 0, ["stable"], "unconscious", false],
    ["character", 0, 3, [], "dead", false],
    ["npc", 0, 0, [], null, false],
  ])(
    "a %s at %i hit points, with %i failures and %j, is %s",
    (type, value, failure, statuses, ...expected) => {
      const one = actor({ attributes: { hp: { value }, death: { failure } } }, { type, statuses });
      expect([DND5E_BODY.incapacity(one), DND5E_BODY.deathSaves?.isDying(one)]).toEqual(expected);
    },
  );

  const spell = (spellLevel: number) => ({ type: "spell", system: { level: spellLevel } });
  const fighter = (progression: string) => ({
    type: "class",
    system: { levels: 7, spellcasting: { progression: "none" } },
    spellcasting: { progression },
  });

  test.each([
    ["an archmage with 9th-level spells", "npc", 0, [spell(0), spell(9), spell(3)], 17],
    ["a mage whose level is given", "npc", 9, [spell(3)], 9],
    ["a monster with a cantrip", "npc", 0, [spell(0)], 1],
    ["a wolf", "npc", 0, [], 0],
    ["an Eldritch Knight", "character", 0, [fighter("third")], 7],
    ["a Champion with a racial spell", "character", 0, [fighter("none"), spell(2)], 0],
  ])("the caster level of %s", (_, type, given, items, expected) => {
    expect(casterLevel(actor({ attributes: { spell: { level: given } } }, { type, items })).value).toBe(
      expected,
    );
  });

  test("a summoned creature has no challenge rating, and nothing is missing", () => {
    expect(level(actor({ details: { level: 0, cr: null } }, { type: "npc" })).value).toBe(0);
  });

  test("a vehicle is steered with Dexterity, and a tool goes by its name", () => {
    const names = { vehicle: "Vehicles", carpenter: "Carpenter's Tools" };
    withGlobals({
      dnd5e: { documents: { Trait: { keyLabel: (key) => names[key] } } },
      game: { i18n: { localize: (text) => text } },
    });
    const tool = { ability: "int", value: 1, total: 4 };
    const ranger = actor({
      abilities: { dex: { value: 20 }, int: { value: 12 } },
      tools: { vehicle: tool, carpenter: tool },
    });
    expect(skills(ranger).map(({ label, bonus }) => [label, bonus.value])).toEqual([
      ["Vehicles", 8],
      ["Carpenter's Tools", 4],
    ]);
  });

  test.each([
    [13, { duration: { startTime: 100, seconds: 60 } }, 5, 160],
    [13, { duration: { startTime: 100, rounds: 3 } }, 5, 118],
    [13, { duration: { startTime: 100, turns: 1 } }, 5, 106],
    [13, { duration: { startTime: 100 } }, 5, null],
    [13, { duration: { startTime: null, rounds: 3 } }, 5, null],
    [14, { duration: { value: 3, units: "rounds" }, start: { time: 100 } }, 1, 118],
    [14, { duration: { value: 3, units: "rounds" }, start: { time: 100 } }, 0, null],
    [14, { duration: { value: 60, units: "seconds" }, start: { time: 100 } }, 5, null],
  ])(
    "in v%i, %j with %i left by Foundry's count is ours to end at %s",
    (generation, _source, remaining, end) => {
      withGlobals({ game: { release: { generation } } });
      expect(effectEnd({ _source, duration: { remaining } } as never, 6)).toBe(end);
    },
  );
});

describe("in pf1", () => {
  test.each([
    ["10", (value: string[]) => ({ value })],
    ["11", (value: string[]) => ({ total: new Set(value) })],
  ])("the resistances of version %s", (_, trait) => {
    const traits = {
      di: trait(["electric"]),
      dv: trait(["sonic"]),
      eres: { value: [{ amount: 10, types: ["fire", ""] }], custom: "Cold 5; fire 5" },
      dr: {
        value: [
          { amount: 5, types: ["bludgeoning", ""] },
          { amount: 15, types: ["silver", ""] },
        ],
      },
    };
    expect(PF1_BODY.resistances(actor({ traits }))).toEqual({
      resistances: { lightning: 0, thunder: 1.5 },
      reductions: { fire: 10, cold: 5, piercing: 5, slashing: 5 },
    });
  });

  test.each([
    [{ value: 5 }, ["shaken"], null],
    [{ value: 5 }, ["sleep", "helpless"], "unconscious"],
    [{ value: 5 }, ["dazed"], "incapacitated"],
    [{ value: 5, nonlethal: 5 }, [], null],
    [{ value: 5, nonlethal: 6 }, [], "unconscious"],
    [{ value: -11 }, ["dying"], "unconscious"],
    [{ value: -12 }, [], "dead"],
  ])("someone of Constitution 12 with %j and %j is %s", (hp, statuses, expected) => {
    const system = { attributes: { hp }, abilities: { con: { total: 12 } } };
    expect(PF1_BODY.incapacity(actor(system, { statuses }))).toBe(expected);
  });

  test.each([
    ["damage takes vigor first", [5, 20], -8, [], [0, 17]],
    ["healing fills vigor first", [0, 17], 12, [], [10, 19]],
    ["Undo gives back what the blow took", [0, 17], 8, [[5, 20]], [5, 20]],
    ["damage never gives wound points back", [8, 17], -3, [[0, 22]], [5, 17]],
  ])("with wounds and vigor, %s", (_, now, change, earlier, after) => {
    const pools = ([vigor, wounds]: number[]) => ({ vigor, wounds });
    expect(changePools(pools(now), change, 10, earlier.map(pools))).toEqual(pools(after));
  });
});

test("D35E's resistances and conditions are read", () => {
  const one = actor({
    attributes: { conditions: { helpless: true, paralyzed: true, dead: false } },
    combinedResistances: [
      { uid: "energy-fire", value: 0, immunity: true },
      { uid: "energy-cold", value: 0, vulnerable: true },
      { uid: "energy-electric", value: 10 },
      { uid: null, value: 5 },
    ],
    combinedDR: {
      any: 2,
      types: [
        { uid: "slashing", value: 5 },
        { uid: "magic", value: 10 },
      ],
    },
  });
  expect([D35E_BODY.resistances(one), D35E_BODY.incapacity(one)]).toEqual([
    {
      resistances: { fire: 0, cold: 1.5 },
      reductions: { lightning: 10, bludgeoning: 5, piercing: 5, slashing: 2 },
    },
    "paralysed",
  ]);
});
