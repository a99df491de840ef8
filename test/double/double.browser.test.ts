import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import type { Seat } from "./seat.ts";
import { openWorld, type World } from "./world.ts";

const fixture = join(import.meta.dirname, "fixture");
let system: string;

beforeAll(async () => {
  system = await mkdtemp(join(tmpdir(), "orchard-"));
  await cp(fixture, system, { recursive: true });
  await compilePack(join(fixture, "packs"), join(system, "packs/trees"));
});
afterAll(() => rm(system, { recursive: true }));

describe.each([13, 14] as const)("the double of v%i", (generation) => {
  let world: World, gm: Seat, ann: Seat, apple: string;
  const plant = (token = {}) => gm.placeActor(apple, { i: 10, j: 10 }, token);
  const systemOf = async (uuid: string) => (await ann.source(uuid)).system;

  beforeAll(async () => {
    world = await openWorld({ system, generation, users: { GM: "gm", Ann: "player" } });
    gm = await world.join("GM");
    ann = await world.join("Ann", { theme: "light" });
    apple = await gm.packEntry("trees", "Apple");
    await gm.createScene();
  });
  afterEach(() => expect(world.errors.splice(0)).toEqual([]));
  afterAll(() => world.close());

  test("unknown API throws, and is recorded even when caught", async () => {
    await gm.run(`try { game.nonsense } catch {} game.i18n.localize("ORCHARD.Missing")`);
    expect(world.errors.splice(0)).toEqual([
      expect.stringContaining("game.nonsense"),
      expect.stringContaining("ORCHARD.Missing"),
    ]);
  });

  test("a player writes only what they own, and never a world setting", async () => {
    const tree = await gm.importEntry(apple);
    await expect(ann.update(tree, { name: "Mine" })).rejects.toThrow("lacks permission");
    await expect(ann.setSetting("orchard", "year", 2)).rejects.toThrow("lacks permission");
    await gm.grant(tree, ann, "OWNER");
    await ann.update(tree, { name: "Mine" });
    expect(world.writes.at(-1)).toEqual({
      user: "Ann",
      action: "update",
      type: "Actor",
      uuid: tree,
      data: { name: "Mine" },
    });
  });

  test("objects merge, arrays are replaced, numbers are clamped and unknown keys dropped", async () => {
    const tree = await gm.importEntry(apple);
    await gm.update(tree, { system: { rings: [7], nests: { owl: 2 }, height: 500, bark: "grey" } });
    expect(await systemOf(tree)).toEqual({
      rings: [7],
      nests: { wren: 1, owl: 2 },
      height: 99,
      seasons: [],
      notes: "",
    });
    const removal = generation === 13 ? `{"-=wren": null}` : `{wren: _del}`;
    await gm.run(`await fromUuidSync("${tree}").update({"system.nests": ${removal}})`);
    expect(await systemOf(tree)).toHaveProperty("nests", { owl: 2 });
  });

  test("unlinked tokens of one actor keep their own data and items", async () => {
    const base = await gm.importEntry(apple);
    const first = await gm.placeActor(base, { i: 8, j: 8 });
    const second = await gm.placeActor(base, { i: 8, j: 12 });
    expect(first.actor).toBe(`${first.token}.${base}`);
    await gm.update(first.actor, { "system.height": 3 });
    await gm.update(`${first.actor}.Item.pippin0000000000`, { name: "Russet" });
    await gm.delete(`${second.actor}.Item.pippin0000000000`);
    await gm.update(base, { "system.height": 20 });
    await ann.reload();
    expect(await ann.source(first.actor)).toMatchObject({
      system: { height: 3 },
      items: [{ name: "Russet" }],
    });
    expect(await ann.source(second.actor)).toMatchObject({ system: { height: 20 }, items: [] });
    expect(await ann.source(base)).toMatchObject({ items: [{ name: "Pippin" }] });
  });

  test("an owner's sheet saves and takes drops; an observer's follows it, disabled", async () => {
    const tree = await gm.importEntry(apple);
    await gm.grant(tree, ann, "OBSERVER");
    const [owned, observed] = [await gm.openSheet(tree), await ann.openSheet(tree)];
    await gm.click(owned.getByRole("button", { name: "Grow" }));
    await gm.click(owned.getByLabel("autumn"));
    await gm.drop(await gm.create("Item", { name: "Crab", type: "fruit" }), owned);
    expect(await systemOf(tree)).toMatchObject({ height: 11, seasons: ["autumn"] });
    expect(await observed.getByLabel("Height").inputValue()).toBe("11");
    expect(await observed.locator(".draggable").allTextContents()).toEqual(["Pippin", "Crab"]);
    expect(await observed.getByRole("button", { name: "Grow" }).isDisabled()).toBe(true);
  });

  test("a drag turns the token, and only its source is right while it glides", async () => {
    const { token } = await plant();
    await ann.run(`Hooks.once("updateToken", (token) => (window.lag = token._source.y - token.y))`);
    await gm.dragToken(token, { i: 6, j: 10 });
    expect(await ann.tokenPlace(token)).toEqual({ i: 6, j: 10, rotation: 180 });
    expect(await ann.run("return lag")).toBe(-200);
    await gm.run(`Hooks.once("preMoveToken", () => false)`);
    await gm.dragToken(token, { i: 9, j: 9 });
    expect(await ann.tokenPlace(token)).toEqual({ i: 6, j: 10, rotation: 180 });
  });

  test.each([
    [2, { q: 2, r: 3, s: -5 }, { x: 350, y: 318 }],
    [3, { q: 1, r: 3, s: -4 }, { x: 300, y: 318 }],
    [4, { q: 3, r: 2, s: -5 }, { x: 318, y: 350 }],
    [5, { q: 3, r: 1, s: -4 }, { x: 318, y: 300 }],
  ])("hex layout %i converts between offsets, cubes and points", async (type, cube, point) => {
    const found = await gm.run(`
      const { grid } = new Scene({ name: "Hexes", grid: { type: ${type} } });
      const { x, y } = grid.getCenterPoint({ i: 3, j: 3 });
      return [grid.getCube({ i: 3, j: 3 }), { x: Math.round(x), y: Math.round(y) }, grid.getOffset({ x: x + 30, y: y - 30 })]`);
    expect(found).toEqual([cube, point, { i: 3, j: 3 }]);
  });

  test("the turn stays with its combatant when the order changes, and players cannot flag a combat", async () => {
    const combat = await gm.toggleCombat(
      (await plant({ name: "Early" })).token,
      (await plant({ name: "Late" })).token,
    );
    const rank = (name: string, initiative: number) =>
      gm.run(`await game.combat.combatants.getName("${name}").update({ initiative: ${initiative} })`);
    await rank("Early", 9);
    await gm.click(gm.tracker.getByRole("button", { name: "Begin Combat" }));
    await rank("Late", 12);
    expect(await ann.source(combat)).toMatchObject({ round: 1, turn: 1 });
    expect(await ann.tracker.locator(".active .name").textContent()).toBe("Early");
    await expect(ann.update(combat, { "flags.orchard.won": true })).rejects.toThrow("lacks permission");
  });

  test("a whisper reaches every client, and a whispered roll leaves a placeholder", async () => {
    await gm.run(`
      const die = new foundry.dice.terms.Die({ faces: 6, results: [{ result: 4, active: true }] });
      await ChatMessage.create({ content: "Secret", whisper: [game.user.id] });
      await ChatMessage.create({ whisper: [game.user.id], rolls: [foundry.dice.Roll.fromTerms([die])] })`);
    expect(await gm.messages.locator(".message-content").allTextContents()).toEqual(["Secret", "1d6 = 4"]);
    expect(await ann.messages.locator(".message-content").allTextContents()).toEqual(["???"]);
    expect(await ann.run("return game.messages.contents[0].content")).toBe("Secret");
  });

  test("the socket names the sender and does not echo; scripted dice are shared", async () => {
    const listen = `window.heard = []; game.socket.on("system.orchard", (...args) => heard.push(args))`;
    const roll = "return Math.ceil((1 - CONFIG.Dice.randomUniform()) * 20)";
    await gm.run(listen);
    await ann.run(`${listen}; game.socket.emit("system.orchard", "hello")`);
    expect([await gm.run("return heard"), await ann.run("return heard")]).toEqual([
      [["hello", ann.userId]],
      [],
    ]);
    await world.rollNext([
      [20, 1],
      [20, 17],
    ]);
    expect([await gm.run(roll), await ann.run(roll), world.unrolled]).toEqual([1, 17, 0]);
  });

  test("a key opens a dialog, which gives its typed values, or null when dismissed", async () => {
    await ann.page.keyboard.press("p");
    await ann.dialog.getByLabel("Count").fill("3");
    await ann.click(ann.dialog.getByRole("button", { name: "Confirm" }));
    await ann.page.keyboard.press("p");
    await ann.click(ann.dialog.getByRole("button", { name: "Close Window" }));
    expect(ann.notifications.slice(-2).map(({ text }) => text)).toEqual(['{"count":3}', "null"]);
  });

  test("a player drags an item to the hotbar, and a second tab of theirs can press it", async () => {
    const tree = await gm.importEntry(apple);
    await gm.grant(tree, ann, "OWNER");
    await ann.dragToHotbar((await ann.openSheet(tree)).getByText("Pippin"), 2);
    const secondTab = await world.join("Ann");
    await secondTab.pressHotbar(2);
    await secondTab.leave();
    expect(secondTab.notifications).toEqual([{ type: "info", text: "Pippin" }]);
    expect(await gm.run("return game.users.players[0].active")).toBe(true);
  });

  test("an exported world opens again, and its packs and files can be broken", async () => {
    const tree = await gm.importEntry(apple);
    const copy = await openWorld({ system, generation, data: world.exportData() });
    onTestFinished(() => copy.close());
    const seat = await copy.join("GM");
    expect(await seat.source(tree)).toEqual(await gm.source(tree));
    copy.breakPack("trees");
    await expect(seat.importEntry(apple)).rejects.toThrow("cannot be read");
    const mend = await copy.breakFile("trunk.hbs");
    await expect(seat.openSheet(tree)).rejects.toThrow("could not be loaded");
    mend();
    expect(await (await seat.openSheet(tree)).isVisible()).toBe(true);
  });

  test("a GM who is cut off leaves a write half done", async () => {
    const tree = await gm.importEntry(apple);
    world.cutOff(gm, { afterWrites: 1 });
    await gm.run(
      `const tree = fromUuidSync("${tree}"); tree.update({ name: "Half" }).then(() => tree.update({ name: "Whole" }))`,
    );
    expect(await ann.run("return game.users.activeGM")).toBeNull();
    await gm.reload();
    expect(await gm.source(tree)).toMatchObject({ name: "Half" });
  });
});
