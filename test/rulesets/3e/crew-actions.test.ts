import { describe, expect, test } from "vitest";
import { knowsFigures } from "../../../src/engine/viewer.ts";
import { yetToAct } from "../../../src/rulesets/3e/crew-actions/idle.ts";
import { duel, FIRE } from "../../support/duel.ts";
import { contextOf } from "../../support/engine.ts";
import { armed, at, gunner, hull, person, player, type ShipFigures } from "../../support/fleet.ts";
import type { Setting, Table } from "../../support/table.ts";

const HOUSE = { options: { crewActions: true, morale: true } };
const CREW = {
  captain: { named: ["cap"] },
  lookout: { named: ["wren"] },
  deck: { named: ["bo"], hands: 8 },
  gun: { named: ["ace"], hands: 1 },
};

/** Named crew have +5 in every skill, so a DC of 15 takes a 10. */
function crewed(wasp: ShipFigures = {}, squid: ShipFigures = {}, setting: Setting = HOUSE) {
  const skills = { leadership: 5, spot: 5, pilot: 5, repair: 5, heal: 5 };
  const people = ["cap", "wren", "bo"].map((id) => person(id, { skills }));
  const ace = {
    ...gunner("ace", "ballista"),
    baseAttack: 7,
    ranks: { siegeEngineer: 5, shipbuilding: 0, shipwright: 0 },
  };
  return duel({ ...armed("medium ballista"), posts: CREW, played: true, ...wasp }, squid, {
    people: [...people, ace],
    ...setting,
  });
}

const act = (who: string, action: string, more = {}) =>
  ({ type: "crewAction", ship: "wasp", who, action, ...more }) as const;
const modifiers = (table: Table) =>
  Object.fromEntries(table.the("attack").modifiers.map(({ label, value }) => [label, value]));

describe("a crew action", () => {
  test("is refused with the option off, out of turn, from another post, and for another player's person", () => {
    expect(crewed({}, {}, {}).refused(act("bo", "brace"))).toBe("noCrewActions");
    const table = crewed();
    expect(table.refused(act("wren", "brace"))).toBe("actionOf.deck");
    expect(table.refused(act("bo", "brace"), player("wren"))).toBe("notYourFighter");
    table.play(act("bo", "brace"), [], player("bo"));
    table.endTurn();
    expect(table.refused(act("wren", "study", { target: "squid" }))).toBe("notYourTurn");
  });

  test("is a person's one action in a turn, as firing and mending are", () => {
    const table = crewed({ conditions: { c1: { kind: "fire" } } });
    const waiting = () => yetToAct(contextOf(table.battle), table.ship("wasp")).map(({ id }) => id);
    expect(waiting()).toEqual(["cap", "wren", "ace", "bo"]);
    table.play(FIRE, [1]);
    table.play({ type: "mend", ship: "wasp", condition: "c1" }, [20], player("bo"));
    table.play(act("cap", "command", { post: "helm" }), [1]);
    expect(waiting()).toEqual(["wren"]);
    expect(
      [act("ace", "lay"), act("bo", "brace"), act("cap", "command", { post: "gun" })].map((one) =>
        table.refused(one),
      ),
    ).toEqual(["hasActed", "hasActed", "hasActed"]);
    table.endRounds();
    expect(waiting()).toHaveLength(4);
  });

  test("is taken by a nameless officer where a post has no named one", () => {
    const table = duel({ posts: { deck: { hands: 2 } } }, {}, HOUSE);
    table.play(act("post:captain", "command", { post: "helm" }), [12]);
    expect(table.the("crewAction")).toMatchObject({
      by: { id: null, post: "captain" },
      check: { total: 15 },
      passed: true,
    });
    expect(table.refused(act("post:lookout", "study", { target: "squid" }))).toBe("notAboard");
  });
});

describe("the captain", () => {
  test("commands a post for +2 on its next roll only", () => {
    const table = crewed();
    table.play(act("cap", "command", { post: "lookout" }), [10]);
    table.play(act("wren", "range", { post: "gun" }), [8]);
    expect(table.the("crewAction")).toMatchObject({
      passed: true,
      check: { total: 15, modifiers: [{ value: 5 }, { label: "boost.command", value: 2 }] },
    });
    expect(table.ship("wasp").slot.boosts.map(({ kind }) => kind)).toEqual(["range"]);
  });

  test("fails on a total of 14, and gives nothing", () => {
    const table = crewed();
    table.play(act("cap", "command", { post: "gun" }), [9]);
    table.play(FIRE, [1]);
    expect(modifiers(table)).toEqual({ weapon: 6 });
  });

  test("rallies a shaken crew, or else steadies one that checks morale by +4", () => {
    const table = crewed({
      conditions: { c1: { kind: "shaken", turns: 1 } },
      posts: { ...CREW, deck: { hands: 3, fallen: 2 } },
    });
    table.play(act("cap", "rally"), [10]);
    expect([table.conditions("wasp"), table.ship("wasp").posts.deck.fallen]).toEqual([[], 0]);
    const pirate = crewed({ played: false });
    pirate.play(act("cap", "rally"), [10]);
    pirate.play({ type: "harm", target: "wasp", name: "Reef", damage: "500" }, [7, 9]);
    expect(pirate.the("morale")).toMatchObject({ roll: { total: 9 + 2 + 4 }, result: "holds" });
  });

  test("demands surrender within 2 hexes, once until the target takes a critical", () => {
    const demand = act("cap", "demand", { target: "squid" });
    expect(crewed({}, { position: at(0, 3) }).refused(demand)).toBe("outOfHail");
    expect(crewed({}, { played: true }).refused(demand)).toBe("playersDecide");
    const table = crewed();
    table.play(demand, [10, 5]);
    expect(table.the("morale")).toMatchObject({ cause: "demand", dc: 5, result: "holds" });
    table.endRounds();
    expect(table.refused(demand)).toBe("demandedAlready");
    table.play(FIRE, [20, 20, 7, 1]);
    table.play(demand, [10, 4]);
    expect(table.ship("squid").slot).toMatchObject({ surrendered: true, defeated: true });
  });
});

describe("the lookout", () => {
  test.each([
    [4, undefined],
    [5, 2],
    [7, 2],
  ])("calls the range at %i hexes, which makes up %s", (hexes, value) => {
    const table = crewed({}, { position: at(0, hexes) });
    table.play(act("wren", "range", { post: "gun" }), [10]);
    table.play(FIRE, [1]);
    expect(modifiers(table)["boost.range"]).toBe(value);
  });

  test("studies a ship, so that everyone aboard knows its figures", () => {
    const table = crewed();
    const known = () =>
      ["ace", "wasp", "stranger"].map((id) => knowsFigures(player(id), table.ship("squid")));
    expect(known()).toEqual([false, false, false]);
    table.play(act("wren", "study", { target: "squid" }), [10]);
    expect(known()).toEqual([true, true, false]);
  });
});

describe("a gunner", () => {
  test("lays a loaded weapon in place of a shot, for half their base attack on the next", () => {
    const table = crewed();
    table.play(act("ace", "lay"));
    expect(table.refused(FIRE)).toBe("laid");
    table.endRounds(2);
    table.play(FIRE, [1]);
    expect(modifiers(table)).toEqual({ weapon: 6, "boost.lay": 3 });
    expect(table.ship("wasp").slot.boosts).toEqual([]);
  });

  test.each([
    [15, "ready"],
    [14, "loading"],
    [6, "loading"],
    [5, "damaged"],
  ])("hurries the loading on a %i, and next round the weapon is %s", (face, state) => {
    const table = crewed();
    table.play(FIRE, [1]);
    table.endRounds();
    table.play(act("ace", "hurry"), [face]);
    table.endRounds();
    if (state === "ready") expect(table.play(FIRE, [1]).events[0].type).toBe("shot");
    else expect(table.refused(FIRE)).toBe(state);
  });
});

test("the helmsman evades as well as steering, for +2 AC and −2 to hit until the ship's next turn", () => {
  const table = crewed({}, armed("medium ballista"));
  table.play({ type: "steer", ship: "wasp", steps: ["port"] });
  table.play(act("post:helm", "evade"), [12]);
  table.play(FIRE, [1]);
  expect(modifiers(table)["boost.evade"]).toBe(-2);
  table.endTurn();
  table.play({ type: "fire", ship: "squid", weapon: "gun", target: "wasp" }, [9]);
  expect(table.the("attack")).toMatchObject({ defence: 16, hit: false });
  table.endTurn();
  expect(table.ship("wasp").slot.boosts).toEqual([]);
});

describe("on deck", () => {
  test("trimming the sails makes the class one better for the turn", () => {
    const table = crewed();
    table.play(act("bo", "trim"), [10]);
    expect(table.handling("wasp").maneuverClass).toBe("B");
    table.endRounds();
    expect(table.handling("wasp").maneuverClass).toBe("C");
  });

  test("bracing adds 4 against being shaken", () => {
    const table = duel({ posts: { deck: { hands: 1 } } }, {}, HOUSE);
    table.play(act("post:deck", "brace"));
    table.play({ type: "addCondition", ship: "wasp", kind: "shaken" }, [9]);
    expect(table.the("checks")).toMatchObject({
      rolls: [{ total: 14, passed: true }],
      modifiers: [{ label: "boost.brace", value: 4 }],
    });
  });

  test("patching gives 1 hull back, up to a tenth of the hull in a battle", () => {
    const table = crewed(hull(15, 25));
    for (const after of [16, 17]) {
      table.play(act("bo", "patch"), [15]);
      expect(table.hull("wasp")).toBe(after);
      table.endRounds();
    }
    expect(table.refused(act("bo", "patch"))).toBe("patchedEnough");
  });

  test("tending brings back one lost hand in four", () => {
    const table = crewed({ crew: { lost: 7 } });
    table.play(act("wren", "tend"), [10]);
    expect([table.ship("wasp").crew.lost, table.ship("wasp").posts.deck.hands]).toEqual([6, 9]);
    expect(table.refused(act("bo", "tend"))).toBe("nobodyToTend");
  });
});

describe("help by spell or skill", () => {
  const bless = {
    type: "help",
    ship: "wasp",
    who: "bo",
    name: "Bless",
    effect: "attack",
    amount: 1,
    turns: 2,
  } as const;
  const rule = (allow: boolean) => ({ type: "ruleOnHelp", ship: "wasp", who: "bo", allow }) as const;

  test("does nothing until the GM confirms it, and then lasts its turns under its own name", () => {
    const table = crewed();
    table.play(bless, [], player("bo"));
    expect([table.ship("wasp").slot.boosts, table.refused(rule(true), player("bo"))]).toEqual([[], "gmOnly"]);
    table.play(rule(true));
    table.endRounds();
    table.play(FIRE, [1]);
    expect(table.the("attack").modifiers.at(-1)).toMatchObject({ name: "Bless", value: 1 });
    table.endRounds();
    expect(table.ship("wasp").slot.boosts).toEqual([]);
  });

  test("gives the action back if it is declined", () => {
    const table = crewed();
    table.play(bless, [], player("bo"));
    table.play(rule(false));
    expect(table.play(act("bo", "brace")).events).toHaveLength(1);
  });

  test("does not stack, slows an enemy, and mends 1 hull for 10 hit points", () => {
    const table = crewed(hull(90, 100));
    table.play(bless);
    table.play({ ...bless, who: "wren", name: "Prayer", amount: 3 });
    table.play({ ...bless, who: "cap", effect: "rating", amount: -1, target: "squid" });
    table.play(FIRE, [1]);
    expect([table.the("attack").roll.total, table.handling("squid").rating]).toEqual([1 + 6 + 3, 3]);
    table.endRounds();
    table.play({ ...bless, effect: "hull", amount: 39 });
    expect(table.hull("wasp")).toBe(93);
  });
});

test("a bonus for a weapon goes with that weapon", () => {
  const table = crewed();
  table.play(act("cap", "command", { post: "gun" }), [10]);
  expect(table.ship("wasp").slot.boosts).toMatchObject([{ post: "gun" }]);
  table.play({ type: "rebuild", ship: "wasp", remove: ["gun"] });
  expect(table.ship("wasp").slot.boosts).toEqual([]);
});
