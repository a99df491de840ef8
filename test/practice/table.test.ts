import { describe, expect, test } from "vitest";
import type { Command } from "../../src/engine/command.ts";
import { LocalBattle } from "../../src/engine/local-battle.ts";
import { orRefuse } from "../../src/engine/refusal.ts";
import { BATTLE_FILES } from "../../src/formats/battle-files.ts";
import { keptText, tableFrom } from "../../src/practice/battle/kept.ts";
import { beforeStart, openSaved } from "../../src/practice/battle/opening.ts";
import type { Table } from "../../src/practice/battle/table.ts";
import { outcomeOf } from "../../src/practice/views/outcome.ts";
import { entryOf } from "../../src/practice/views/entry.ts";
import { fleetOf } from "../../src/practice/views/fleet.ts";
import { awaitPlayer, begun, bridgeOf, duel, LIBRARY } from "./tables.ts";

const [CATAPULT] = Object.keys(duel().ships[0].weapons);
const END_TURN = { type: "endTurn", ship: "blue" } as const;
const shot = (dice: Command["dice"]) =>
  ({ type: "fire", ship: "blue", target: "red", weapon: CATAPULT, dice }) as const;
const hullOf = ({ local }: Table, id: string) => local.battle.ships[id].hull.value;
const saved = ({ local }: Table) => orRefuse(BATTLE_FILES.read(JSON.stringify(local.toFile())));
const logOf = (table: Table) => JSON.stringify(table.local.history.map((_, index) => entryOf(table, index)));

describe("the computer's side", () => {
  test("takes no order from the player, whose own bridge stays on show through its turn", async () => {
    const table = begun(duel(), "Blue");
    const { bridge, click, refusals, guide } = bridgeOf(table);
    await click("endTurn");
    expect([table.computerDue, bridge.shown?.ship.id]).toEqual(["red", "blue"]);
    expect(guide()).toBe("Red squidship is taking its turn…");
    await click("steer", { step: "ahead" });
    expect(refusals).toMatchObject([{ refused: "notYourTurn" }]);
    expect(table.play({ type: "autopilot", ship: "red" })).toMatchObject({ refused: "notYourShip" });
    expect(table.play({ type: "endTurn", ship: "red" })).toMatchObject({ refused: "notYourShip" });
  });

  test("is not switched off by Undo, which goes back to the player's last decision", () => {
    const table = begun(duel(), "Blue");
    const before = table.local.battle;
    table.play(END_TURN);
    awaitPlayer(table);
    table.undo();
    table.undo();
    expect(table.local.battle).toBe(before);
    expect([table.canUndo, table.againstComputer]).toEqual([false, true]);
  });

  test("is handed over and taken back whole, in a saved file too", () => {
    const ships = LIBRARY.battles.get("classic").ships.map((ship) => ({ ...ship, side: "" }));
    const table = begun({ ...LIBRARY.battles.get("classic"), ships }, null);
    const own = table.due[0];
    table.setOpponent(true, own);
    const loaded = orRefuse(openSaved(saved(table), "melee.json"));
    for (const one of [table, loaded]) {
      expect([one.againstComputer, one.side]).toEqual([true, own]);
      expect(one.local.battle.selfFlying).toHaveLength(ships.length - 1);
      one.undo();
      expect(one.local.battle.selfFlying).toEqual([]);
    }
  });

  test("waits for an answer when it pauses under fire, and Undo comes back to that moment", () => {
    const table = begun(duel(), "Blue");
    table.play(END_TURN);
    table.local.play({ type: "ram", ship: "red", target: "blue" });
    expect(table.awaitsAnswer).toBe(true);
    const { bridge, guide } = bridgeOf(table);
    expect([bridge.shown?.ship.id, bridge.target]).toEqual(["blue", "red"]);
    expect(guide()).toContain("Red squidship has paused");
    expect(table.play(shot({ attack: [1] }))).toBeNull();
    table.undo();
    expect(table.awaitsAnswer).toBe(true);
  });
});

test("a ship that the player's side has not seen is in no list and on no card, until the computer is switched off", () => {
  const reef = { kind: "asteroid" as const, hexes: [{ q: 3, r: 0 }] };
  const hiding = duel(6, { terrain: [reef] });
  hiding.commands.unshift({ type: "encounter" });
  const table = begun(hiding, "Blue");
  const { bridge, guide } = bridgeOf(table);
  const shown = () =>
    JSON.stringify([fleetOf(bridge), bridge.panel.view(bridge.shown), guide()]) + logOf(table);
  expect(guide()).toContain("No enemy is in sight");
  table.play(END_TURN);
  expect(shown()).not.toContain("Red");
  expect(table.verdict).toBe("");
  table.setOpponent(false, "Blue");
  expect(fleetOf(bridge).map(({ name }) => name)).toContain("Red squidship");
});

test("with the enemy's figures hidden, neither its hull nor the odds are shown", () => {
  const views = [true, false].map((openBook) => {
    const { bridge } = bridgeOf(begun(duel(), "Blue", 1, openBook));
    return [fleetOf(bridge)[1].summary.hull?.value, bridge.panel.view(bridge.shown).weapons[0].odds];
  });
  expect(views).toEqual([
    [45, expect.stringContaining("to hit")],
    [undefined, ""],
  ]);
});

test("Undo brings back the target that was chosen", async () => {
  const table = begun("classic", null);
  const { bridge, click } = bridgeOf(table);
  const other = Object.keys(table.local.battle.ships).findLast(
    (id) => ![bridge.target, table.due[0]].includes(id),
  );
  bridge.aimAt(other);
  await click("endTurn");
  bridge.undo();
  expect(bridge.target).toBe(other);
});

test("a broken rule can be overridden, and a face that no die has cannot", () => {
  const table = begun(duel(), "Blue");
  expect(table.play(shot({ attack: [21] }))).toEqual({ refused: "badFace", values: { face: 21, sides: 20 } });
  table.play(shot({ attack: [1] }));
  const again = shot({ attack: [15], damage: [1, 2] });
  expect(table.play(again)).toMatchObject({ overridable: true });
  expect(table.play({ ...again, override: true })).toBeNull();
  expect(hullOf(table, "red")).toBe(42);
});

describe("Amend", () => {
  function missThenRound() {
    const table = begun(duel(), "Blue");
    table.play(shot({ attack: [1] }));
    const index = table.local.history.length - 1;
    table.play(END_TURN);
    table.local.play({ type: "fire", ship: "red", target: "blue", weapon: CATAPULT });
    return { table, index };
  }

  test("changes an earlier shot, keeps the dice of all since, and saves as it is shown", () => {
    const { table, index } = missThenRound();
    const answer = table.local.history.at(-1).dice;
    expect(table.amend(index, shot({ attack: [15], damage: [3, 4] }))).toBeNull();
    expect(hullOf(table, "red")).toBe(38);
    expect(table.local.history.at(-1).dice).toEqual(answer);
    expect(LocalBattle.replay(BATTLE_FILES, saved(table)).battle).toEqual(table.local.battle);
  });

  test("loses nothing to a typo, or to a change that a later order would not survive", () => {
    const table = begun(duel(), "Blue");
    table.local.play({ type: "harm", target: "red", name: "", damage: "400" });
    table.play(shot({ attack: [1] }));
    const index = table.local.history.length - 1;
    table.play(END_TURN);
    table.local.play({ type: "steer", ship: "red", steps: ["ahead"], override: true });
    table.local.play({ type: "endTurn", ship: "red" });
    const history = [...table.local.history];
    expect(table.amend(index, shot({ attack: [25] }))).toMatchObject({ refused: "badFace" });
    expect(table.amend(index, shot({ attack: [15], damage: [4, 4] }))).toMatchObject({
      refused: "Practice.laterOrder",
    });
    expect(table.local.history).toEqual(history);
  });
});

test("the verdict sums the battle up and ends play, until it is undone", () => {
  const table = begun(duel(), "Blue");
  table.play(shot({ attack: [15], damage: [3, 4] }));
  table.local.play({ type: "surrender", ship: "red" });
  expect(outcomeOf(table)).toMatchObject({
    title: "Victory",
    length: "It took 1 round.",
    ships: [
      { fate: "Holds the field", hits: "1 of 1", damage: 0 },
      { fate: "Surrendered", hits: "0 of 0", damage: 7 },
    ],
  });
  expect(table.play(END_TURN)).toMatchObject({ refused: "Practice.over" });
  table.undo();
  expect([outcomeOf(table), table.play({ type: "surrender", ship: "blue" })]).toEqual([null, null]);
  expect(outcomeOf(table)?.title).toBe("Defeat");
});

test("taking the last enemy as a prize wins the battle", () => {
  const table = begun(duel(0), "Blue");
  expect(table.play({ type: "takePrize", ship: "blue", target: "red", override: true })).toBeNull();
  expect(outcomeOf(table)).toMatchObject({
    title: "Victory",
    ships: [{ side: "Blue" }, { side: "Red", fate: "Taken as a prize" }],
  });
});

describe("a battle that is kept", () => {
  test("comes back with the same state, side and steps of Undo", () => {
    const table = begun("ambush", "Wreckers");
    const before = table.local.battle;
    table.play({ type: "autopilot", ship: table.due[0] });
    const back = tableFrom(keptText(table)) as Table;
    expect([back.local.battle, back.setting]).toEqual([table.local.battle, table.setting]);
    back.undo();
    expect([back.local.battle, back.canUndo]).toEqual([before, false]);
  });

  test.each(["", "{", "null", '{"file":{},"steps":[],"setting":{}}'])(
    "is dropped if it is damaged: %s",
    (text) => expect(tableFrom(text)).toBeNull(),
  );
});

test("a saved battle opens on the player's side, and can be fought again from the other", () => {
  const table = begun(duel(), "Red");
  const loaded = orRefuse(openSaved(saved(table), "duel.json"));
  expect([loaded.side, loaded.againstComputer]).toEqual(["Red", true]);
  const { battle } = begun(beforeStart(loaded), "Blue").local;
  expect([battle.selfFlying, battle.ships.blue.played, battle.ships.red.played]).toEqual([
    ["red"],
    true,
    false,
  ]);
});

test("a file with no ships is refused", () => {
  expect(openSaved({ ...duel(), ships: [], commands: [] }, "empty.json")).toMatchObject({
    refused: "Practice.noShips",
  });
});
