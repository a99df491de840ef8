import { describe, expect, test } from "vitest";
import { loadingOf } from "../../../src/rulesets/3e/gunnery/guns.ts";
import { duel, FIRE, VOLLEY } from "../../support/duel.ts";
import { armed, at, gunner, player, ship } from "../../support/fleet.ts";
import { Table } from "../../support/table.ts";

const MISS = [1];
const AT_HULL = { ...FIRE, at: "hull" } as const;

function isLoaded(table: Table, id = "wasp") {
  return loadingOf(table.ship(id), "gun").loaded;
}

function roundWhenLoaded(table: Table, id = "wasp") {
  while (!isLoaded(table, id) && table.battle.order.round < 20) table.endRounds();
  return table.battle.order.round;
}

function setHands(table: Table, hands: number) {
  table.edit((battle) => Object.assign(table.ship("wasp", battle).posts.gun ?? {}, { hands }));
}

describe("loading", () => {
  test.each([
    ["accelerator", 2],
    ["light ballista", 3],
    ["heavy ballista", 5],
    ["heavy dual ballista", 6],
  ] as const)("a %s fired in turn 1 fires next in turn %i, and says so", (name, round) => {
    const table = duel(armed(name));
    table.play(AT_HULL, MISS);
    while (table.battle.order.round < round) {
      expect(table.refusal(AT_HULL)).toEqual({ refused: "loading", values: { weapon: name, round } });
      table.endTurn();
    }
    table.play(AT_HULL, MISS);
  });

  test("takes a turn more for each man short", () => {
    const table = duel(armed("heavy ballista", { hands: 2 }));
    table.play(FIRE, MISS);
    expect(roundWhenLoaded(table)).toBe(7);
  });

  test("is no faster with spare crew", () => {
    const table = duel(armed("medium ballista", { hands: 6 }));
    table.play(FIRE, MISS);
    expect(roundWhenLoaded(table)).toBe(4);
  });

  test("pauses with no crew, and keeps the work done", () => {
    const table = duel(armed("medium ballista"));
    table.play(FIRE, MISS);
    table.endRounds(2);
    setHands(table, 0);
    table.endRounds(5);
    setHands(table, 2);
    expect(roundWhenLoaded(table)).toBe(9);
  });

  test("pauses while the weapon is damaged", () => {
    const table = duel(armed("light catapult"));
    table.play(FIRE, MISS);
    table.play({ type: "addCondition", ship: "wasp", kind: "weapon-damaged", subject: "gun" });
    table.endRounds(3);
    table.play({ type: "clearCondition", ship: "wasp", condition: "c1" });
    expect(roundWhenLoaded(table)).toBe(5);
  });

  test("is no faster for a shot fired before the ship's own turn", () => {
    const table = duel({}, armed("light catapult"));
    table.play({ type: "steer", ship: "wasp", steps: ["port"] });
    table.play({ ...FIRE, ship: "squid", target: "wasp" }, MISS);
    expect(roundWhenLoaded(table, "squid")).toBe(3);
  });
});

describe("the Loader feat", () => {
  test.each([
    ["medium ballista", "ballista", 1, 3],
    ["medium ballista", "ballista", 0, 4],
    ["light catapult", "catapult", 0, 2],
  ] as const)(
    "saves a turn: a %s (%s) with %i more hands fires again in turn %i",
    (name, family, hands, round) => {
      const table = duel(
        armed(name, { named: ["ada"], hands }),
        {},
        { people: [gunner("ada", family, "loader")] },
      );
      table.play(FIRE, MISS);
      expect(roundWhenLoaded(table)).toBe(round);
    },
  );

  const accelerator = (...named: string[]) =>
    duel(
      armed("accelerator", { named }),
      { armourRating: 5 },
      { people: [gunner("ada", "accelerator", "loader"), gunner("bo", "accelerator")] },
    );

  test("fires an accelerator twice a turn at its full bonus, and not three times", () => {
    const table = accelerator("ada");
    table.play(FIRE, [10, 2]);
    expect(table.hull("squid")).toBe(98);
    table.play(FIRE, [9]);
    expect(table.the("attack")).toMatchObject({ roll: { total: 14 }, hit: false });
    expect(table.refused(FIRE)).toBe("loading");
  });

  test("lets its holder lead an accelerator, so a volley has both shots", () => {
    const table = accelerator("bo", "ada");
    table.play(VOLLEY, [1, 1]);
    expect(table.all("shot").map(({ leader }) => leader)).toEqual(["ada", "ada"]);
  });
});

describe("loading at a stroke", () => {
  const RELOAD = { type: "reload", ship: "wasp", weapon: "gun" } as const;
  const firedInPeace = () => {
    const table = new Table([ship("wasp", armed("heavy ballista")), ship("squid", { position: at(0, 1) })]);
    table.play(FIRE, MISS);
    return table;
  };

  test("outside a battle the owner reloads by a button", () => {
    const table = firedInPeace();
    expect(table.refused(FIRE)).toBe("unloaded");
    table.play(RELOAD, [], player("wasp"));
    expect(table.refused(RELOAD)).toBe("alreadyLoaded");
  });

  test("in a battle only the GM can", () => {
    const table = duel(armed("heavy ballista"));
    table.play(FIRE, MISS);
    expect(table.refused(RELOAD, player("wasp"))).toBe("loadsByTurns");
    table.play(RELOAD);
    expect(isLoaded(table)).toBe(true);
  });

  test("weapons are loaded when a battle starts and when it ends", () => {
    const table = firedInPeace();
    table.play({ type: "start" }, [20, 1]);
    table.play(FIRE, MISS);
    table.play({ type: "standDown", ships: ["wasp"] });
    expect(isLoaded(table)).toBe(true);
  });
});
