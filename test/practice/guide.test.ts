import { expect, test } from "vitest";
import { orRefuse } from "../../src/engine/refusal.ts";
import { openSaved } from "../../src/practice/battle/opening.ts";
import { begun, bridgeOf, duel } from "./tables.ts";

test("each side of the ambush is told of it, and a ship that faces a rock is told to sail", async () => {
  expect(bridgeOf(await begun("ambush", "Navy")).guide()).toMatch(/^Ambushed! Your turn/);
  expect(bridgeOf(await begun("ambush", "Wreckers")).guide()).toMatch(/^You are unseen.*blue hex/);
});

test("an ally is marked, and nobody is told to fire on it", async () => {
  const { bridge, guide } = bridgeOf(await begun("classic", "Pirates", 5));
  const ally = bridge.panel.view(bridge.shown).targets.at(-1);
  expect(ally).toMatchObject({ state: expect.stringContaining("Ally"), foe: false, inArc: false });
  bridge.aimAt(ally.id);
  expect(guide()).toContain("Click an enemy");
});

test("a loaded battle undoes no further than the player's first order", async () => {
  const table = await begun("ambush", "Navy", 3);
  const opening = table.local.battle;
  await table.play({ type: "steer", ship: "hammership", steps: ["ahead"] });
  const loaded = orRefuse(openSaved(table.local.toFile(), "saved.json"));
  await loaded.undo();
  expect([loaded.local.battle, loaded.canUndo]).toEqual([opening, false]);
});

test("the player begins a battle against the computer", async () => {
  const table = orRefuse(openSaved(duel(2, { commands: [] }), "duel.json"));
  await table.setOpponent(true, "Blue");
  expect([table.againstComputer, await table.play({ type: "start" })]).toEqual([true, null]);
});
