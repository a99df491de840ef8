import { describe, expect, test } from "vitest";
import { duel } from "../../support/duel.ts";
import { at } from "../../support/fleet.ts";

const HAZARD = { type: "harm", target: "squid", name: "Fireball", damage: "40" } as const;
const SPELL = { ...HAZARD, ship: "wasp" };

describe("a spell or a hazard", () => {
  test.each([
    [13, 2],
    [12, 4],
  ])("of 40 hit points at DC 17, on thick wood that rolls %i, costs %i hull", (face, lost) => {
    const table = duel();
    table.play({ ...SPELL, dc: 17 }, [face]);
    expect(table.hull("squid")).toBe(100 - lost);
  });

  test("that allows no save is not rolled against", () => {
    const table = duel();
    table.play(SPELL);
    expect(table.hull("squid")).toBe(96);
  });

  test.each([
    ["metal", 3],
    ["stone", 6],
  ] as const)(
    "like a 5th-level spell has DC 17: 60 hit points on %s that rolls 7 cost %i",
    (material, lost) => {
      const table = duel({}, { material });
      table.play({ ...HAZARD, damage: "60", spellLevel: 5 }, [7]);
      expect(table.the("checks").dc).toBe(17);
      expect(table.hull("squid")).toBe(100 - lost);
    },
  );

  test.each([
    ["bone", 2],
    ["ceramic", 5],
    ["crystal", 6],
    ["leather", 4],
    ["metal", 10],
    ["stone", 8],
    ["thick-wood", 4],
    ["thin-wood", 3],
  ] as const)("meets a Fortitude by material, helmsman or not: %s has +%i", (material, bonus) => {
    const table = duel({}, { material, posts: { helm: {} } });
    table.play({ ...HAZARD, dc: 17 }, [10]);
    expect(table.the("checks").rolls[0]?.total).toBe(10 + bonus);
  });

  test("is halved and then divided by 10, rounding down each time", () => {
    const table = duel();
    table.play({ ...SPELL, damage: "39", dc: 5 }, [10]);
    expect(table.hull("squid")).toBe(99);
  });

  test("can start a fire", () => {
    const table = duel();
    table.play({ ...SPELL, fire: true });
    expect(table.ship("squid").conditions.c1).toMatchObject({ kind: "fire", cause: "Fireball" });
  });
});

describe("a character's range", () => {
  const FAR_SPELL = { ...SPELL, range: 920 };

  test("runs centre to centre, so 920 ft reach 3 hexes and not 4", () => {
    const table = duel({}, { position: at(0, 3) });
    table.play(FAR_SPELL);
    expect(table.the("harm").feet).toBe(900);
    expect(duel({}, { position: at(0, 4) }).refusal(FAR_SPELL)).toMatchObject({
      refused: "beyondReach",
      values: { feet: 1200, reach: 3 },
    });
  });

  test("within one hex is set against a distance that must be given", () => {
    const table = duel({}, { position: at(0, 0) });
    expect(table.refused(FAR_SPELL)).toBe("noDistance");
    expect(table.refused({ ...SPELL, range: 30, distance: 40 })).toBe("beyondReach");
    table.play({ ...SPELL, range: 30, distance: 30 });
    expect(table.hull("squid")).toBe(96);
  });
});

describe("a personal weapon", () => {
  test.each([
    [[9, 10], 1],
    [[9, 9], 0],
    [[8], 0],
  ])("must hit the Armour Rating and deal 10 at a blow: at +5, %j costs %i hull", (faces, lost) => {
    const table = duel();
    table.play({ ...SPELL, damage: "1d12", attack: 5 }, faces);
    expect(table.hull("squid")).toBe(100 - lost);
  });

  test.each([
    ["4", 20],
    ["12", 13],
    ["40", 0],
  ])("against a part is lessened by hardness and spares the hull: %s leaves a door %i", (damage, left) => {
    const door = { name: "Door", hardness: 5, hitPoints: { value: 20, max: 20 } };
    const table = duel({}, { parts: { door } });
    table.play({ ...SPELL, damage, part: "door" });
    expect(table.ship("squid").parts.door?.hitPoints.value).toBe(left);
    expect(table.hull("squid")).toBe(100);
  });
});
