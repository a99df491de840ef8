import { describe, expect, test } from "vitest";
import { duel } from "../../support/duel.ts";
import { armed, at, player } from "../../support/fleet.ts";

const LEAVE = { type: "leave", ship: "wasp" } as const;

describe("leaving the battle", () => {
  test("is allowed 25 hexes from every enemy", () => {
    expect(duel({}, { position: at(0, 24) }).refused(LEAVE)).toBe("tooNearToLeave");
    const table = duel({}, { position: at(0, 25) });
    table.play(LEAVE);
    expect(table.ship("wasp").slot?.defeated).toBe(true);
  });

  test.each([
    ["a friend", { side: "elves" }],
    ["a hidden enemy, whom a refusal would give away", { hidden: true }],
  ])("is not barred by %s", (_, squid) => {
    const table = duel({ side: "elves" }, squid);
    table.play(LEAVE, [], player("wasp"));
    expect(table.the("left").ship.id).toBe("wasp");
  });

  const pursuedFrom = (hexes: number) => duel({}, { ...armed("medium ballista"), position: at(0, hexes, 3) });

  test("is allowed out of range, once the gap has held for three turns since it was first measured", () => {
    const table = pursuedFrom(9);
    table.endRounds(3);
    expect(table.refused(LEAVE)).toBe("tooNearToLeave");
    table.endRounds();
    table.play(LEAVE);
  });

  test("but not within an enemy's range", () => {
    const table = pursuedFrom(8);
    table.endRounds(4);
    expect(table.refused(LEAVE)).toBe("tooNearToLeave");
  });

  test("nor once the gap has shrunk", () => {
    const table = pursuedFrom(12);
    table.endRounds(4);
    table.endTurn();
    table.play({ type: "steer", ship: "squid", steps: ["ahead"] });
    table.endTurn();
    expect(table.refused(LEAVE)).toBe("tooNearToLeave");
  });

  test("off the map is the GM's call, and takes the ship out of the fight", () => {
    const table = duel({ position: null }, { ...armed("medium ballista"), position: null });
    expect(table.refused(LEAVE, player("wasp"))).toBe("gmOnly");
    table.play(LEAVE);
    table.endTurn();
    const declared = { hexes: 1, arc: "fore" } as const;
    expect(table.refused({ type: "volley", ship: "squid", target: "wasp", declared })).toBe("defeated");
  });
});
