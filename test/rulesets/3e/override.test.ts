import { expect, test } from "vitest";
import { duel, FIRE } from "../../support/duel.ts";
import { armed, at, player } from "../../support/fleet.ts";

const OVERRIDE = { ...FIRE, override: true };

test("the GM's override fires an empty weapon at a ship astern, and the card owns up", () => {
  const table = duel(armed("medium ballista"), { position: at(0, -1) });
  table.play({ type: "unload", ship: "wasp", weapon: "gun" });
  const { refused } = table.refusal(FIRE);
  table.play(OVERRIDE, [1]);
  expect([table.the("attack").hit, table.the("warning").refusal.refused]).toEqual([false, refused]);
});

test("a player can neither override nor unload", () => {
  const table = duel(armed("medium ballista"));
  for (const command of [OVERRIDE, { type: "unload", ship: "wasp", weapon: "gun" }])
    expect(table.refused(command, player("wasp"))).toBe("gmOnly");
});

test("what cannot be done at all stays refused", () => {
  const table = duel(armed("medium ballista"));
  expect(table.refused({ ...OVERRIDE, weapon: "none" })).toBe("noSuchWeapon");
  expect(table.refused({ ...OVERRIDE, target: "wasp" })).toBe("ownShip");
});
