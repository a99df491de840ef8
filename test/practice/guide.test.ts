import { expect, test } from "vitest";
import { orRefuse } from "../../src/engine/refusal.ts";
import { openSaved } from "../../src/practice/battle/opening.ts";
import { begun, bridgeOf, duel } from "./tables.ts";

test("each side of the ambush is told of it, and a ship that faces a rock is told to sail", () => {
  expect(bridgeOf(begun("ambush", "Navy")).guide()).toMatch(/^Ambushed! Your turn/);
  expect(bridgeOf(begun("ambush", "Wreckers")).guide()).toMatch(/^You are unseen.*blue hex/);
});

test("an ally is marked, and nobody is told to fire on it", () => {
  const { bridge, guide } = bridgeOf(begun("classic", "Pirates", 5));
  const ally = bridge.panel.view(bridge.shown).targets.at(-1);
  expect(ally).toMatchObject({ state: expect.stringContaining("Ally"), foe: false, inArc: false });
  bridge.aimAt(ally.id);
  expect(guide()).toContain("Click an enemy");
});

test("a loaded battle undoes no further than the player's first order", () => {
  const table = begun("ambush", "Navy", 3);
  const opening = table.local.battle;
  table.play({ type: "steer", ship: "hammership", steps: ["ahead"] });
  const loaded = orRefuse(openSaved(table.local.toFile(), "saved.json"));
  loaded.undo();
  expect([loaded.local.battle, loaded.canUndo]).toEqual([opening, false]);
});

test("the player begins a battle against the computer", () => {
  const table = orRefuse(openSaved(duel(2, { commands: [] }), "duel.json"));
  table.setOpponent(true, "Blue");
  expect([table.againstComputer, table.play({ type: "start" })]).toEqual([true, null]);
});
