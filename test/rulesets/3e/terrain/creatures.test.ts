import { describe, expect, test } from "vitest";
import { seededDice } from "../../../../src/engine/dice/seeded.ts";
import { GM } from "../../../../src/engine/viewer.ts";
import { AUTOPILOTS } from "../../../../src/rulesets/autopilots.ts";
import { readCreatures } from "../../../../tools/packs/creatures.ts";
import { ROOT } from "../../../support/build.ts";
import { FIRE, RAM } from "../../../support/duel.ts";
import { resolve, SHIP_RULESET_IDS } from "../../../support/engine.ts";
import { armed, at, ship, type ShipFigures } from "../../../support/fleet.ts";
import { fight, type Setting } from "../../../support/table.ts";
import { ahead, cardText } from "./terrain.ts";

const CREATURES = readCreatures(ROOT);

function creature(slug: string, figures: object = {}) {
  return {
    ...ship("squid"),
    ...CREATURES.get(slug).ship,
    id: "squid",
    position: at(0, 1, 3),
    speed: 0,
    slot: ship("squid").slot,
    ...figures,
  };
}

/** The wasp has the turn. A keelbiter, with 12 body, AC 13, SR 4 and a bite of 1d4, lies one hex ahead of it. */
function hunted(wasp: ShipFigures = {}, beast: object = {}, setting: Setting = {}) {
  const crewed = { ...armed("heavy ballista"), posts: { deck: { hands: 8 } }, ...wasp };
  return fight([ship("wasp", crewed), creature("keelbiter", beast)], setting);
}

const [bite] = Object.keys(creature("keelbiter").weapons);
const BITE = { type: "fire", ship: "squid", weapon: bite, target: "wasp" } as const;

describe("a creature", () => {
  test("moves at its own SR with nobody aboard, even in dead magic", () => {
    const table = hunted({}, { speed: 4 }, { terrain: [ahead("dead-magic", 1)] });
    table.endTurn();
    table.play({ type: "steer", ship: "squid", steps: ["ahead", "ahead", "ahead", "ahead"] });
    expect(table.refused({ type: "steer", ship: "squid", steps: ["ahead"] })).toBe("noPoints");
  });

  test.each(SHIP_RULESET_IDS)("bites once in every turn with no loading, in %s", (ruleset) => {
    const table = hunted({}, { maneuverClass: "D" }, { ruleset });
    table.endTurn();
    table.play(BITE, [17, 3]);
    expect(table.hull("wasp")).toBe(97);
    expect(table.refused(BITE)).toBe("loading");
    // Skill-based 3e rolls initiative again, and the wasp keeps its lead.
    table.endTurn(ruleset === "classic" ? [] : [20, 1]);
    table.endTurn();
    table.play(BITE, [1]);
  });

  test("reaches no further than its listed range", () => {
    const table = hunted({}, { position: at(0, 2, 3) });
    table.endTurn();
    expect(table.refusal(BITE)).toMatchObject({ refused: "outOfRange", values: { reach: 1 } });
  });

  test("takes double damage from a critical, with no roll on the table, even at half its body", () => {
    const table = hunted();
    table.play(FIRE, [20, 20, 1, 2]);
    expect([table.hull("squid"), table.conditions("squid")]).toEqual([12 - 7, []]);
    expect(cardText(table)).toContain("body 12 → 5");
  });

  test("does not burn, and is slain at no body", () => {
    const table = hunted(armed("greek fire projector"), { hull: { value: 4, max: 12 } });
    table.play(FIRE, [15, 3]);
    expect(table.conditions("squid")).toEqual([]);
    table.play({ type: "harm", target: "squid", name: "Reef", damage: "10" });
    expect(cardText(table)).toContain("Slain");
  });

  test.each([
    [{ type: "grapple" }],
    [{ type: "takePrize" }],
    [{ ...RAM, shear: true }],
    [{ ...FIRE, at: "crew" }],
    [{ type: "crewAction", who: "post:captain", action: "demand" }],
  ])("is no target for %o", (command) => {
    const table = hunted({ speed: 2 }, {}, { options: { crewActions: true, morale: true } });
    expect(table.refused({ ship: "wasp", target: "squid", ...command })).toBe("isCreature");
  });

  test("does not surrender, and flees on failed morale though it is the slower", () => {
    const table = hunted({ helm: { kind: "nonstandard", rating: 9 } }, {}, { options: { morale: true } });
    expect(table.refused({ type: "surrender", ship: "squid" })).toBe("isCreature");
    table.play({ type: "harm", target: "squid", name: "Reef", damage: "60" }, [2]);
    expect(table.ship("squid").slot).toMatchObject({ stance: "flee", surrendered: false });
    // It is running already, so a quarter of its body left calls for no second roll.
    table.play({ type: "harm", target: "squid", name: "Reef", damage: "30" });
  });
});

describe.each(SHIP_RULESET_IDS)("on autopilot in %s", (ruleset) => {
  const hunts = [...CREATURES.keys()].flatMap((slug) => [
    [slug, "on a map", at(0, 6, 3), at(0, 0)],
    [slug, "with no map", null, null],
  ]);

  test.each(hunts)("the %s attacks a far larger ship %s", (slug, _, position, prey) => {
    let { battle } = fight([creature(slug, { position }), ship("wasp", { position: prey })], { ruleset });
    const dice = seededDice(1);
    for (let turn = 0; turn < 30 && battle.ships.wasp.hull.value === 100; turn++) {
      const hunting = battle.order.active === "squid";
      const orders = (context) => AUTOPILOTS.turn(context, { type: "autopilot", ship: "squid" });
      ({ battle } = resolve(battle, hunting ? orders : { type: "endTurn" }, dice, GM));
    }
    expect(battle.ships.wasp.hull.value).toBeLessThan(100);
  });
});
