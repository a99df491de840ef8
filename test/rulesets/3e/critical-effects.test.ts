import { describe, expect, test } from "vitest";
import { duel, FIRE } from "../../support/duel.ts";
import { armed, hull, person, type ShipFigures } from "../../support/fleet.ts";
import type { Setting, Table } from "../../support/table.ts";
import { weapon } from "../../support/weapons.ts";

const RETURN_FIRE = { ...FIRE, ship: "squid", target: "wasp" };

/** The wasp's accelerator deals 1 hull with this row of the table, and 1d10 to people. */
function strike(table: Table, row: number, ...faces: number[]) {
  table.play(FIRE, [20, 20, row, 1, ...faces]);
}

function underFire(squid: ShipFigures = {}, setting?: Setting) {
  return duel(armed("accelerator"), squid, setting);
}

describe("a crew casualty", () => {
  const people = [person("ada"), person("bo", { saves: { reflex: 3 } })];

  test.each([
    [13, 11, 30],
    [13, 10, 23],
    [3, 11, 30],
    [3, 10, 23],
  ])(
    "on row %i, a neighbour with Reflex +3 who rolls %i against DC 14 is left with %i",
    (row, face, left) => {
      const table = underFire({ posts: { helm: {}, deck: { named: ["ada", "bo"] } } }, { people });
      strike(table, row, 1, 7, face);
      expect([table.hitPoints("ada"), table.hitPoints("bo")]).toEqual([23, left]);
    },
  );

  test("endangers at most two others, and only at the victim's post", () => {
    const table = underFire({ posts: { lookout: { hands: 1 }, deck: { hands: 5 } } });
    strike(table, 2, 2, 10, 1, 1, 2, 2);
    expect(table.ship("squid").posts).toMatchObject({ lookout: { hands: 1 }, deck: { hands: 2 } });
  });

  test("on deck spares the helmsman, and in the interior does not", () => {
    const table = underFire({ posts: { deck: { hands: 1 } } });
    strike(table, 2, 1);
    expect(table.the("wound").who.post).toBe("deck");
    table.endRounds();
    strike(table, 3, 1, 10);
    expect(table.the("wound").who.post).toBe("helm");
  });
});

describe("a shaken ship", () => {
  test("topples those who fail a Dexterity check at DC 14; the seated and tied down do not roll", () => {
    const nimble = { abilities: { dexterity: 14 } };
    const people = [person("ada", nimble), person("bo", nimble), person("cy", { tiedDown: true })];
    const posts = { deck: { named: ["ada", "bo", "cy"] }, lookout: { hands: 1, tiedDown: true } };
    const table = underFire({ posts }, { people });
    strike(table, 10, 12, 11);
    expect(Object.values(table.battle.people).map(({ fallen }) => fallen)).toEqual([false, true, false]);
  });

  test("a natural 20 does not pass that check by itself, as it would a save", () => {
    const table = underFire({ posts: { deck: { hands: 1 } }, hands: { save: -7 } });
    strike(table, 10, 20);
    expect(table.ship("squid").posts.deck?.fallen).toBe(1);
  });

  test("keeps the fallen from their posts for the ship's next turn, and no longer", () => {
    const table = underFire(armed("light catapult"));
    strike(table, 10, 1);
    table.endTurn();
    expect(table.refused(RETURN_FIRE)).toBe("noCrew");
    table.endTurn();
    expect(table.conditions("squid")).toEqual([]);
    table.endTurn();
    table.play(RETURN_FIRE, [1]);
  });

  test("in its own turn, keeps them down through the next one too", () => {
    const table = duel(armed("light catapult"));
    table.play({ type: "addCondition", ship: "wasp", kind: "shaken" }, [1]);
    table.endRounds();
    expect(table.refused(FIRE)).toBe("noCrew");
    table.endRounds();
    table.play(FIRE, [1]);
  });
});

describe("a damaged weapon", () => {
  test("is chosen from those that still work, and cannot fire", () => {
    const table = underFire({ weapons: { other: weapon("bombard"), gun: weapon("light catapult") } });
    strike(table, 5, 2);
    expect(table.refused(RETURN_FIRE)).toBe("damaged");
    table.endRounds();
    strike(table, 14);
    expect(table.the("conditionGained").subject).toBe("bombard");
  });
});

describe("a loss of maneuverability or SR", () => {
  test.each([
    [8, { maneuverClass: "D", rating: 4 }],
    [12, { maneuverClass: "C", rating: 3 }],
  ])("on row %i lasts 1d10 of the ship's own turns", (row, handling) => {
    const table = underFire();
    strike(table, row, 2);
    table.endRounds();
    table.endTurn();
    expect(table.handling("squid")).toMatchObject(handling);
    table.endTurn();
    expect(table.handling("squid")).toMatchObject({ maneuverClass: "C", rating: 4 });
  });

  test.each([
    [17, "maneuverClass", ["D", "E", "F", "F"]],
    [19, "rating", [3, 2, 1, 1]],
  ] as const)("on row %i stacks, taking its %s through %j", (row, figure, steps) => {
    const table = underFire();
    for (const expected of steps) {
      strike(table, row, 10);
      expect(table.handling("squid")[figure]).toBe(expected);
      table.endRounds();
    }
  });
});

describe("fire", () => {
  test("spares the turn that it starts in, then each takes 1 hull at the end of the ship's turns", () => {
    const table = underFire();
    strike(table, 11);
    table.play({ type: "addCondition", ship: "squid", kind: "fire" });
    table.endRounds();
    table.endTurn();
    expect(table.hull("squid")).toBe(99);
    table.endTurn();
    expect(table.hull("squid")).toBe(97);
  });

  test("that starts after the ship has acted burns in its next turn", () => {
    const table = duel();
    table.endTurn();
    table.play({ type: "addCondition", ship: "wasp", kind: "fire" });
    table.endRounds(2);
    expect(table.hull("wasp")).toBe(99);
  });

  test("can wreck a ship", () => {
    const table = underFire(hull(2, 10));
    strike(table, 11);
    table.endRounds(2);
    expect(table.the("wrecked").ship.id).toBe("squid");
  });
});

describe("spelljammer shock", () => {
  const willful = () =>
    underFire({ posts: { helm: { named: ["ada"] } } }, { people: [person("ada", { saves: { will: 6 } })] });

  test("is avoided by a Will save at DC 16", () => {
    const table = willful();
    strike(table, 20, 10);
    expect(table.conditions("squid")).toEqual([]);
  });

  test.each([
    ["named", willful],
    ["nameless", underFire],
  ])("otherwise puts a %s helmsman out for 1d4 days", (_, setUp) => {
    const table = setUp();
    strike(table, 20, 9, 2);
    const ratingAfter = (seconds: number) => {
      table.edit((battle) => (battle.epoch = seconds));
      table.play({ type: "passTime", ship: "squid" });
      return table.handling("squid").rating;
    };
    expect(ratingAfter(2 * 86_400 - 1)).toBe(0);
    expect(ratingAfter(2 * 86_400)).toBe(4);
  });
});

describe("the GM", () => {
  test("adds, edits and clears conditions", () => {
    const table = duel();
    table.play({ type: "addCondition", ship: "squid", kind: "speed-loss", cause: "Curse", turns: 5 });
    table.play({ type: "editCondition", ship: "squid", condition: "c1", cause: "Hex", turns: 2 });
    expect(table.ship("squid").conditions.c1).toMatchObject({ cause: "Hex", turns: 2 });
    table.play({ type: "clearCondition", ship: "squid", condition: "c1" });
    expect(table.refused({ type: "clearCondition", ship: "squid", condition: "c1" })).toBe("noSuchCondition");
  });

  test("ends a battle: damage stays, and what was counted in turns goes", () => {
    const table = underFire();
    strike(table, 7);
    table.play({ type: "addCondition", ship: "squid", kind: "speed-loss", turns: 5 });
    table.play({ type: "standDown", ships: ["squid"] });
    expect(table.conditions("squid")).toEqual(["holed"]);
    expect(table.ship("squid")).toMatchObject({ hull: { value: 99 }, speed: null });
  });
});
