// An action is whole or absent, and play goes on, whatever the network and the GM's tab do.
import { expect, test } from "vitest";
import { SILENCE_MS } from "../../../src/referee/waiting.ts";
import {
  activeRow,
  beginBattle,
  button,
  closeWindows,
  duelAlone,
  HIT,
  hullOf,
  joinAsGM,
  lastNotice,
  nextTurn,
  shots,
  steer,
  systemOf,
  underWay,
} from "../helpers.ts";

const isWriteTo = (wanted: string) => (request) => request.kind === "write" && request.type === wanted;

test("a player's orders run in the order given, though the GM's tab is busy", async () => {
  const { world, gm, hammer, sheet } = await underWay();
  const busy = gm.page.evaluate("for (const end = Date.now() + 800; Date.now() < end; );");
  await button(sheet, /^Ahead/).click();
  await button(sheet, /^Port/).click();
  await busy;
  await world.settled();
  expect(await gm.tokenPlace(hammer.token)).toEqual({ i: 13, j: 14, rotation: 300 });
});

test("a write that the server rejects is made again, or else the whole shot is taken back", async () => {
  const { world, gm, ann, hammer, squid, fire } = await underWay();
  const state = async () => [
    await shots(ann),
    await hullOf(ann, squid),
    (await systemOf(ann, hammer.actor)).loading,
  ];
  await world.rollNext(HIT);
  const mend = world.spoil(gm, "reject", isWriteTo("Actor"), Infinity);
  await ann.click(fire);
  expect(await state()).toEqual([0, 45, {}]);
  expect(lastNotice(ann)).toContain("nothing of it stands");

  mend();
  await world.rollNext(HIT);
  world.spoil(gm, "reject", isWriteTo("Actor"));
  await ann.click(fire);
  expect((await state()).slice(0, 2)).toEqual([1, 43]);
  await gm.click(button(gm.messages.last(), "Undo"));
  expect(await state()).toEqual([1, 45, {}]);
});

test("a write whose answer is lost does not jam the queue, or advance the clock twice", async () => {
  const { world, gm, ann, hammer, sheet } = await underWay();
  const clock = () => ann.run<number[]>("return [game.combat.round, game.time.worldTime]");
  const [, start] = await clock();
  world.spoil(gm, "loseAnswer", isWriteTo("Combat"));
  await button(gm.tracker, "Next Round").click();
  await world.hurry(2 * SILENCE_MS);
  await expect.poll(clock).toEqual([2, start + 12]);
  await button(sheet, /^Port/).click();
  await expect.poll(async () => (await ann.tokenPlace(hammer.token)).rotation).toBe(300);
  expect([await clock(), ann.notifications, gm.notifications]).toEqual([[2, start + 12], [], []]);
});

test("the GM's other tab finishes, unasked, the shot of a tab that dies", async () => {
  const { world, gm, ann, squid, fire } = await underWay();
  const newest = await joinAsGM(world);
  await world.rollNext(HIT);
  world.cutOff(newest, { afterWrites: 1 });
  await ann.click(fire);
  await world.hurry(2 * SILENCE_MS);
  await expect.poll(() => hullOf(ann, squid)).toBe(43);
  expect([await shots(gm), ann.notifications]).toEqual([1, []]);
});

test("a pause holds players and self-flying ships, which go on after it and after a reload", async () => {
  const { world, gm, ann, hammer, squid, sheet } = await underWay();
  const pause = (paused: boolean) => gm.run(`game.togglePause(${paused}, { broadcast: true })`);
  await gm.click(button(await gm.openSheet(squid.token), "Flies itself"));
  await pause(true);
  await steer(ann, sheet, "Ahead");
  expect([(await gm.tokenPlace(hammer.token)).i, lastNotice(ann)]).toEqual([
    12,
    expect.stringContaining("paused"),
  ]);
  await nextTurn(gm);
  await expect.poll(() => lastNotice(gm)).toContain("paused");
  await gm.reload();
  expect(await activeRow(ann).innerText()).toContain("Squidship");
  await pause(false);
  await expect.poll(() => activeRow(ann).innerText()).toContain("Hammership");

  // The GM's tab is reloaded in the moment before the ship's turn.
  await gm.page.evaluate("game.combat.nextTurn().then(() => null)");
  await gm.reload();
  await expect.poll(() => ann.run("return game.combat.round")).toBe(3);
  await world.settled();

  expect(await ann.run("return game.system.api.send(null)")).toMatchObject({ code: "notCommand" });
});

test(
  "a ship obeys the battle last played, and stands down only when it has left them all",
  { tags: ["sweep"] },
  async () => {
    const { world, gm, ann, hammer, squid, fire } = await underWay();
    const loading = async () => Object.keys((await systemOf(gm, hammer.actor)).loading);
    const oldCombat = await gm.run<string>("return game.combat.uuid");
    await gm.createScene({ name: "Second" });
    const again = await gm.placeActor(hammer.actor, { i: 12, j: 14 });
    const wasp = await gm.placeActor(await gm.packEntry("ships", "Wasp"), { i: 14, j: 14 });
    await gm.run("await Combat.implementation.create({ scene: canvas.scene.id, active: true })");
    await beginBattle(world, gm, again, wasp);
    await ann.target(wasp.token);
    await world.rollNext(HIT);
    await ann.click(fire);
    await ann.click(button(await ann.openSheet(hammer.actor), /^Ahead/));
    expect([(await gm.tokenPlace(again.token)).i, (await gm.tokenPlace(hammer.token)).i]).toEqual([13, 12]);
    expect([await hullOf(gm, wasp), await hullOf(gm, squid)]).toEqual([16, 45]);

    await gm.delete(oldCombat);
    expect(await loading()).toHaveLength(1);
    await gm.run(
      `await game.combat.combatants.find(({ actor }) => actor.uuid === "${hammer.actor}").delete()`,
    );
    expect(await loading()).toEqual([]);
  },
);

test("Reset Initiative and Take the prize are undone exactly", async () => {
  const { world, gm, hammer, squid } = await duelAlone();
  await beginBattle(world, gm, squid, hammer);
  await nextTurn(gm);
  const order = () =>
    gm.run("return [game.combat.combatant.name, game.combat.turns.map((one) => one.initiative)]");
  await gm.click(button(gm.tracker, "Reset Initiative"));
  expect(await order()).toEqual(["Hammership", [null, null]]);
  await gm.click(button(gm.messages.last(), "Undo"));
  expect(await order()).toEqual(["Hammership", [20, 19]]);

  await closeWindows(gm);
  const prize = { type: "takePrize", ship: hammer.actor, target: squid.actor, override: true };
  await gm.run(`await game.system.api.send(${JSON.stringify(prize)})`);
  expect((await systemOf(gm, squid.actor)).side).toBe("friendly");
  await gm.click(button(gm.messages.last(), "Undo"));
  expect((await systemOf(gm, squid.actor)).side).toBe("");
});
