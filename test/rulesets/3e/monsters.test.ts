import { describe, expect, test } from "vitest";
import { seededDice } from "../../../src/engine/dice/seeded.ts";
import { GM } from "../../../src/engine/viewer.ts";
import { AUTOPILOTS } from "../../../src/rulesets/autopilots.ts";
import { shipStatBlock } from "../../../src/rulesets/3e/views/stat-block.ts";
import { RULESETS } from "../../../src/rulesets/index.ts";
import { t } from "../../../src/ui/english.ts";
import { FIRE } from "../../support/duel.ts";
import { resolve, SHIP_RULESET_IDS } from "../../support/engine.ts";
import { armed, at, monster, ship, type ShipFigures } from "../../support/fleet.ts";
import { fight, type Setting } from "../../support/table.ts";
import { cardText } from "./terrain/terrain.ts";

const dragon = (position = at(0, 1, 3)) => monster("squid", { position, speed: 0 });

/** The wasp has the turn, with the monster one hex ahead of it. */
function hunted(wasp: ShipFigures = {}, setting: Setting = {}) {
  return fight([ship("wasp", { ...armed("heavy ballista"), ...wasp }), dragon()], setting);
}

/** The monster has the turn. The wasp has a deck of 120 by 30 feet, with eight hands on it. */
function hunting(setting: Setting = {}) {
  return fight([dragon(), ship("wasp", { keel: 120, beam: 30, posts: { deck: { hands: 8 } } })], setting);
}

const use = (weapon: string, more = {}) =>
  ({ type: "fire", ship: "squid", weapon, target: "wasp", ...more }) as const;
const harm = (damage: string, more = {}) =>
  ({ type: "harm", target: "squid", name: "Spell", damage, ...more }) as const;
const lifeOf = (table) => [table.ship("squid").monster.hitPoints.value, table.hull("squid")];

describe("a monster's wounds", () => {
  test("a hull point is ten hit points, after its resistance to the weapon", () => {
    const table = hunted();
    // A heavy ballista deals 1d4+2, and its bolt pierces.
    table.play(FIRE, [18, 3]);
    expect(lifeOf(table)).toEqual([70, 7]);
    expect(cardText(table)).toContain("hit points 95 → 70 of 95");
  });

  test.each([
    [harm("7"), [], 88],
    [harm("30", { damageType: "fire" }), [], 95],
    [harm("12", { damageType: "cold" }), [], 71],
    [harm("21", { dc: 15 }), [9], 85],
    [harm("21", { dc: 15 }), [8], 74],
  ])("%o with the dice %o leaves %i hit points", (command, dice, left) => {
    const table = hunted();
    table.play(command, dice);
    expect(lifeOf(table)).toEqual([left, Math.ceil(left / 10)]);
  });

  test("it lives until its last hit point is gone", () => {
    const table = hunted();
    table.play(harm("94"));
    expect([lifeOf(table), table.ship("squid").slot.defeated]).toEqual([[1, 1], false]);
    table.play(harm("1"));
    expect([table.ship("squid").slot.defeated, cardText(table)]).toEqual([
      true,
      expect.stringContaining("Slain"),
    ]);
  });

  test("its body is not adjusted apart from its hit points", () => {
    expect(hunted().refused({ type: "adjust", ship: "squid", figure: "hull", by: -1 })).toBe(
      "Monster.byHitPoints",
    );
  });

  test.each(SHIP_RULESET_IDS)("its AC is its own in %s", (ruleset) => {
    const table = hunted({}, { ruleset });
    table.play(FIRE, [1]);
    expect(cardText(table)).toContain("AC 19");
  });
});

test.each(SHIP_RULESET_IDS)("a monster rolls its own initiative in %s", (ruleset) => {
  const quick = dragon();
  quick.monster.initiative = 7;
  const table = fight([quick, ship("wasp")], { ruleset });
  table.play({ type: "rollInitiative", ships: ["squid"] }, [18]);
  expect(table.ship("squid").slot.initiative).toBe(25);
});

describe("a monster's attacks", () => {
  test("the hits of one attack on a hull add up, at ten hit points to a point", () => {
    const table = hunting();
    table.play(use("claws"), [10, 3, 4, 10, 3, 4]);
    expect(table.hull("wasp")).toBe(100 - 3);
  });

  test("each attack at the crew has a victim and a roll of its own", () => {
    const table = hunting();
    table.battle = resolve(
      table.battle,
      use("claws", { at: "crew" }),
      (sides) => Math.min(sides, 5),
      GM,
    ).battle;
    expect([table.ship("wasp").crew.lost, table.hull("wasp")]).toEqual([2, 100]);
  });

  test("its breath catches its share of the deck, burns the ship and must recharge", () => {
    const table = hunting();
    table.battle = resolve(table.battle, use("breath"), (sides) => (sides === 6 ? 5 : 1), GM).battle;
    // The cone covers 1,800 of the deck's 3,600 square feet.
    expect([table.ship("wasp").crew.lost, table.hull("wasp"), table.conditions("wasp")]).toEqual([
      4,
      96,
      ["fire"],
    ]);
    expect(table.refused(use("bite"))).toBe("Monster.hasActed");
    table.endTurn();
    table.endTurn();
    expect(table.refusal(use("breath"))).toMatchObject({ refused: "loading", values: { round: 3 } });
    table.play(use("bite"), [1]);
    table.play(use("claws"), [1, 1]);
  });

  test("a volley is its full attack, and spares its breath", () => {
    const { events } = hunting().play({ type: "volley", ship: "squid", target: "wasp" }, [1, 1, 1]);
    expect(events.flatMap((event) => (event.type === "shot" ? event.weapon : []))).toEqual(["Bite", "Claws"]);
  });

  test("it does not breathe fire in the phlogiston", () => {
    expect(hunting({ options: { phlogiston: true } }).refused(use("breath"))).toBe("Monster.phlogiston");
  });

  test.each(SHIP_RULESET_IDS)(
    "the autopilot closes in, breathes, and then makes its full attack in %s",
    (ruleset) => {
      let { battle } = fight([dragon(at(0, 4, 3)), ship("wasp")], { ruleset });
      const [dice, used] = [seededDice(1), []];
      for (let turn = 0; turn < 30 && used.length < 3; turn++) {
        const orders = (context) => AUTOPILOTS.turn(context, { type: "autopilot", ship: "squid" });
        const outcome = resolve(
          battle,
          battle.order.active === "squid" ? orders : { type: "endTurn" },
          dice,
          GM,
        );
        used.push(...outcome.events.flatMap((event) => (event.type === "shot" ? event.weapon : [])));
        ({ battle } = outcome);
      }
      expect(used).toEqual(["Breath", "Bite", "Claws"]);
    },
  );
});

test.each(SHIP_RULESET_IDS)("a creature's stat block gives its attacks no long range, in %s", (ruleset) => {
  const { weapons } = shipStatBlock(t, RULESETS.get(ruleset), dragon());
  expect(weapons.map(({ range, reach }) => [range, reach])).toEqual(Array(3).fill(["1 hex", ""]));
});
