import { describe, expect, test } from "vitest";
import { FIRE } from "../../support/duel.ts";
import type { ShipFigures } from "../../support/fleet.ts";
import type { Setting } from "../../support/table.ts";
import { weapon } from "../../support/weapons.ts";
import { flownBy, pilot, skirmish } from "./skirmish.ts";

const weapons = { gun: weapon("medium ballista"), other: weapon("bombard") };
const BEAR = { type: "pilot", ship: "wasp", task: "bear-two", weapons: ["gun", "other"] } as const;
const SHOT = { ...FIRE, declared: { hexes: 2, arc: "fore", facing: "beam" } } as const;
const offMap = (squid: ShipFigures = {}, setting: Setting = {}) =>
  skirmish({ position: null, weapons }, { position: null, weapons, ...squid }, setting);

describe("the roll for position", () => {
  test("is lost to a far better pilot, whatever the printed DC", () => {
    const table = offMap(flownBy("ace"), { people: [pilot("ace", 40)] });
    table.play(BEAR, [20, 1]);
    expect(table.refused(SHOT)).toBe("notBorne");
  });

  test.each([
    [10, 4, ["gun"]],
    [14, 2, ["gun"]],
    [15, 0, ["gun", "other"]],
  ])("on %i against 10 gives the target +%i for facing, whatever is declared", (face, bonus, borne) => {
    const table = offMap();
    table.play(BEAR, [face, 10]);
    expect(table.ship("wasp").slot.turn.borne).toEqual(borne);
    table.play(SHOT, [1]);
    expect(table.the("attack").defences.find(({ label }) => label === "facing")?.value ?? 0).toBe(bonus);
  });

  test("has the printed DC against a ship that cannot move", () => {
    const table = offMap({ posts: { helm: { hands: 0 } } });
    table.play(BEAR, [17]);
    expect(table.the("piloted")).toMatchObject({ dc: 20, passed: true });
  });

  test.each([
    ["dogfight", 9],
    ["narrative", 13],
  ])("in a %s, answering a ship that has won by 5 totals %i on a 10", (mode, total) => {
    const table = offMap({}, { options: { offMap: mode } });
    table.play(BEAR, [15, 10]);
    table.endTurn();
    table.play({ ...BEAR, ship: "squid" }, [10, 10]);
    expect(table.the("jockeyed").own.total).toBe(total);
  });
});
