import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import type { Command } from "../../src/engine/command.ts";
import { orRefuse } from "../../src/engine/refusal.ts";
import { BATTLE_FILES } from "../../src/formats/battle-files.ts";
import { keptText, tableFrom } from "../../src/practice/battle/kept.ts";
import { beforeStart, openSaved } from "../../src/practice/battle/opening.ts";
import type { Table } from "../../src/practice/battle/table.ts";
import { outcomeOf } from "../../src/practice/views/outcome.ts";
import { entryOf } from "../../src/practice/views/entry.ts";
import { fleetOf } from "../../src/practice/views/fleet.ts";
import { ROOT } from "../support/build.ts";
import { awaitPlayer, begun, bridgeOf, duel, LIBRARY } from "./tables.ts";

const [CATAPULT] = Object.keys(duel().ships[0].weapons);
const END_TURN = { type: "endTurn", ship: "blue" } as const;
const shot = (dice: Command["dice"]) =>
  ({ type: "fire", ship: "blue", target: "red", weapon: CATAPULT, dice }) as const;
const hullOf = ({ local }: Table, id: string) => local.battle.ships[id].hull.value;
const saved = (table: Table) => orRefuse(BATTLE_FILES.read(JSON.stringify(table.toSaved())));
const logOf = (table: Table) => JSON.stringify(table.local.history.map((played) => entryOf(table, played)));

describe("the computer's side", () => {
  test("takes no order from the player, whose own bridge stays on show through its turn", async () => {
    const table = await begun(duel(), "Blue");
    const { bridge, click, refusals, guide } = bridgeOf(table);
    await click("endTurn");
    expect([table.computerDue, bridge.shown?.ship.id]).toEqual(["red", "blue"]);
    expect(guide()).toBe("Red squidship is taking its turn…");
    await click("steer", { step: "ahead" });
    expect(refusals).toMatchObject([{ refused: "notYourTurn" }]);
    expect(await table.play({ type: "autopilot", ship: "red" })).toMatchObject({ refused: "notYourShip" });
    expect(await table.play({ type: "endTurn", ship: "red" })).toMatchObject({ refused: "notYourShip" });
  });

  test("is not switched off by Undo, which goes back to the player's last decision", async () => {
    const table = await begun(duel(), "Blue");
    const before = table.local.battle;
    await table.play(END_TURN);
    await awaitPlayer(table);
    await table.undo();
    await table.undo();
    expect(table.local.battle).toEqual(before);
    expect([table.canUndo, table.againstComputer]).toEqual([false, true]);
  });

  test("is handed over and taken back whole, in a saved file too", async () => {
    const ships = LIBRARY.battles.get("classic").ships.map((ship) => ({ ...ship, side: "" }));
    const table = await begun({ ...LIBRARY.battles.get("classic"), ships }, null);
    const own = table.due[0];
    await table.setOpponent(true, own);
    const loaded = orRefuse(openSaved(saved(table), "melee.json"));
    for (const one of [table, loaded]) {
      expect([one.againstComputer, one.side]).toEqual([true, own]);
      expect(one.local.battle.selfFlying).toHaveLength(ships.length - 1);
      await one.undo();
      expect(one.local.battle.selfFlying).toEqual([]);
    }
  });

  test("waits for an answer when it pauses under fire, and Undo comes back to that moment", async () => {
    const table = await begun(duel(), "Blue");
    await table.play(END_TURN);
    await table.local.send({ type: "ram", ship: "red", target: "blue" });
    expect(table.awaitsAnswer).toBe(true);
    const { bridge, guide } = bridgeOf(table);
    expect([bridge.shown?.ship.id, bridge.target]).toEqual(["blue", "red"]);
    expect(guide()).toContain("Red squidship has paused");
    expect(await table.play(shot({ attack: [1] }))).toBeNull();
    await table.undo();
    expect(table.awaitsAnswer).toBe(true);
  });
});

test("a ship that the player's side has not seen is in no list and on no card, until the computer is switched off", async () => {
  const reef = { kind: "asteroid" as const, hexes: [{ q: 3, r: 0 }] };
  const hiding = duel(6, { terrain: [reef] });
  hiding.commands.unshift({ type: "encounter" });
  const table = await begun(hiding, "Blue");
  const { bridge, guide } = bridgeOf(table);
  const shown = () =>
    JSON.stringify([fleetOf(bridge), bridge.panel.view(bridge.shown), guide()]) + logOf(table);
  expect(guide()).toContain("No enemy is in sight");
  await table.play(END_TURN);
  expect(shown()).not.toContain("Red");
  expect(table.verdict).toBe("");
  await table.setOpponent(false, "Blue");
  expect(fleetOf(bridge).map(({ name }) => name)).toContain("Red squidship");
});

test("with the enemy's figures hidden, neither its hull nor the odds are shown, in a loaded battle too", async () => {
  const tables = await Promise.all([true, false].map((openBook) => begun(duel(), "Blue", 1, openBook)));
  const views = tables.map((table) => {
    const { bridge } = bridgeOf(orRefuse(openSaved(saved(table), "duel.json")));
    return [fleetOf(bridge)[1].summary.hull?.value, bridge.panel.view(bridge.shown).weapons[0].odds];
  });
  expect(views).toEqual([
    [45, expect.stringContaining("to hit")],
    [undefined, ""],
  ]);
});

test("Undo brings back the target that was chosen", async () => {
  const table = await begun("classic", null);
  const { bridge, click } = bridgeOf(table);
  const other = Object.keys(table.local.battle.ships).findLast(
    (id) => ![bridge.target, table.due[0]].includes(id),
  );
  bridge.aimAt(other);
  await click("endTurn");
  await bridge.undo();
  expect(bridge.target).toBe(other);
});

test("a broken rule can be overridden, and a face that no die has cannot", async () => {
  const table = await begun(duel(), "Blue");
  expect(await table.play(shot({ attack: [21] }))).toEqual({
    refused: "badFace",
    overridable: false,
    values: { face: 21, sides: 20 },
  });
  await table.play(shot({ attack: [1] }));
  const again = shot({ attack: [15], damage: [1, 2] });
  expect(await table.play(again)).toMatchObject({ overridable: true });
  expect(await table.play({ ...again, override: true })).toBeNull();
  expect(hullOf(table, "red")).toBe(42);
});

describe("Amend", () => {
  const HIT = shot({ attack: [15], damage: [3, 4] });

  async function missThenRound() {
    const table = await begun(duel(), "Blue");
    await table.play(shot({ attack: [1] }));
    const { index } = table.local.history.at(-1);
    await table.play(END_TURN);
    await table.local.send({ type: "fire", ship: "red", target: "blue", weapon: CATAPULT });
    await table.local.send({ type: "endTurn", ship: "red" });
    return { table, index };
  }

  test("changes an earlier shot, leaves all since, and saves as it is shown", async () => {
    const { table, index } = await missThenRound();
    const blue = table.local.battle.ships.blue;
    expect(await table.amend(index, HIT)).toBeNull();
    expect([hullOf(table, "red"), table.local.battle.ships.blue]).toEqual([38, blue]);
    expect(table.local.history.map((played) => played.index)).not.toContain(index);
    const loaded = orRefuse(openSaved(saved(table), "duel.json"));
    expect([loaded.local.battle, logOf(loaded)]).toEqual([table.local.battle, logOf(table)]);
  });

  test("works on a loaded battle, where Undo takes back the amendment alone", async () => {
    const { table, index } = await missThenRound();
    const loaded = orRefuse(openSaved(saved(table), "duel.json"));
    expect([await loaded.amend(index, HIT), hullOf(loaded, "red")]).toEqual([null, 38]);
    const again = orRefuse(openSaved(saved(loaded), "duel.json"));
    await again.undo();
    expect([again.local.battle, logOf(again)]).toEqual([table.local.battle, logOf(table)]);
  });

  test("loses nothing to a typo, or to a value that a later order has changed", async () => {
    const table = await begun(duel(), "Blue");
    await table.play(HIT);
    const { index } = table.local.history.at(-1);
    await table.local.send({ type: "harm", target: "red", name: "", damage: "50" });
    const history = [...table.local.history];
    expect(await table.amend(index, shot({ attack: [25] }))).toMatchObject({ refused: "badFace" });
    expect(await table.amend(index, shot({ attack: [1] }))).toMatchObject({ refused: "Changed.hull" });
    expect(table.local.history).toEqual(history);
  });
});

test("the verdict sums the battle up and ends play, until it is undone", async () => {
  const table = await begun(duel(), "Blue");
  await table.play(shot({ attack: [15], damage: [3, 4] }));
  await table.local.send({ type: "surrender", ship: "red" });
  expect(outcomeOf(table)).toMatchObject({
    title: "Victory",
    length: "It took 1 round.",
    ships: [
      { fate: "Holds the field", hits: "1 of 1", damage: 0 },
      { fate: "Surrendered", hits: "0 of 0", damage: 7 },
    ],
  });
  expect(await table.play(END_TURN)).toMatchObject({ refused: "Practice.over" });
  await table.undo();
  expect([outcomeOf(table), await table.play({ type: "surrender", ship: "blue" })]).toEqual([null, null]);
  expect(outcomeOf(table)?.title).toBe("Defeat");
});

test("taking the last enemy as a prize wins the battle", async () => {
  const table = await begun(duel(0), "Blue");
  expect(await table.play({ type: "takePrize", ship: "blue", target: "red", override: true })).toBeNull();
  expect(outcomeOf(table)).toMatchObject({
    title: "Victory",
    ships: [{ side: "Blue" }, { side: "Red", fate: "Taken as a prize" }],
  });
});

describe("a battle that is kept", () => {
  test("comes back with the same state, side and steps of Undo", async () => {
    const table = await begun("ambush", "Wreckers");
    const before = table.local.battle;
    await table.play({ type: "autopilot", ship: table.due[0] });
    const back = orRefuse(await tableFrom(keptText(table)));
    expect([back.local.battle, back.setting]).toEqual([table.local.battle, table.setting]);
    await back.undo();
    expect([back.local.battle, back.canUndo]).toEqual([before, false]);
  });

  test("by the last release comes back, and its Undo stops where it did", async () => {
    const file = {
      ...JSON.parse(readFileSync(`${ROOT}/test/fixtures/format-1/classic.json`, "utf8")),
      format: 2,
    };
    const setting = { name: "Old", sample: null, side: null, openBook: false, setUp: 1 };
    const steps = [file.commands.length - 1, 1];
    const back = orRefuse(await tableFrom(JSON.stringify({ file, steps, setting })));
    expect([back.canUndo, back.setting.openBook]).toEqual([true, false]);
    await back.undo();
    expect([back.canUndo, back.local.history.length]).toEqual([false, file.commands.length - 1]);
  });

  test.each(["", "{", "null", '{"file":{},"steps":[],"setting":{}}'])(
    "is refused if it is damaged: %s",
    async (text) => expect(await tableFrom(text)).toMatchObject({ refused: "Practice.damaged" }),
  );
});

test("a saved battle opens on the player's side, and can be fought again from the other", async () => {
  const table = await begun(duel(), "Red");
  const loaded = orRefuse(openSaved(saved(table), "duel.json"));
  expect([loaded.side, loaded.againstComputer]).toEqual(["Red", true]);
  const { battle } = (await begun(beforeStart(loaded), "Blue")).local;
  expect([battle.selfFlying, battle.ships.blue.played, battle.ships.red.played]).toEqual([
    ["red"],
    true,
    false,
  ]);
});

test("a battle goes on with the same dice whether or not it was saved and loaded", async () => {
  const table = await begun(duel(), "Blue", 9);
  await table.play({ type: "harm", target: "red", name: "", damage: "10d6" });
  const loaded = orRefuse(openSaved(saved(table), "duel.json"));
  for (const one of [table, loaded])
    await one.play({ type: "harm", target: "red", name: "", damage: "10d6" });
  const [first, second] = table.local.history.slice(-2).map(({ command }) => command);
  expect(loaded.local.history.at(-1).command).toEqual(second);
  expect(second).not.toEqual(first);
});

test("a file with no ships is refused", () => {
  expect(openSaved({ ...duel(), ships: [], commands: [] }, "empty.json")).toMatchObject({
    refused: "Practice.noShips",
  });
});
