import { sum } from "es-toolkit";
import { expect, test } from "vitest";
import type { Seat } from "../double/seat.ts";
import { seriousFaults } from "../support/browser.ts";
import {
  activeRow,
  answer,
  beginBattle,
  button,
  closeWindows,
  duel,
  duelAlone,
  faces,
  hullOf,
  joinAsGM,
  lastNotice,
  launch,
  newWorld,
  nextTurn,
  openRow,
  rowOf,
  systemOf,
  useMenu,
  wordsOf,
} from "./helpers.ts";

const namesIn = (seat: Seat) => seat.tracker.locator(".combatant .name").allInnerTexts();

test("hostile tokens are allies, and the tracker offers to make one friendly", async () => {
  const gm = await joinAsGM(await newWorld());
  await gm.createScene();
  const ships = [];
  for (const [j, name] of ["Wasp", "Squidship", "Hammership"].entries())
    ships.push(await launch(gm, name, { i: 12, j: 10 + 2 * j }));
  await gm.toggleCombat(...ships.map(({ token }) => token));
  const sides = () => gm.tracker.locator(".sides button").allTextContents();
  expect(await sides()).toEqual(["Enemies"]);
  await gm.click(button(gm.tracker.locator(".ws-problem", { hasText: "all allies" }), "Hammership"));
  expect([await sides(), await gm.tracker.getByText("all allies").count()]).toEqual([
    ["Players", "Enemies"],
    0,
  ]);
});

test("17 ships fit a laptop, only the active row opens by itself, and the menu works by keyboard", async () => {
  const { world, gm, hammer, squid } = await duelAlone();
  const tokens = await gm.run<string[]>(`
    const { _id, ...squid } = (await fromUuid("${squid.token}")).toObject();
    const made = await canvas.scene.createEmbeddedDocuments("Token", Array(15).fill(squid));
    return made.map(({ uuid }) => uuid);`);
  await beginBattle(world, gm, hammer, squid, ...tokens.map((token) => ({ ...squid, token })));
  const heights = () =>
    gm.tracker.locator(".combatant").evaluateAll((rows) => rows.map((row) => row.clientHeight));
  const open = async () => (await heights()).flatMap((height, index) => (height > 26 ? index : []));
  const own = await gm.tracker.locator(".ws-battle").evaluate((bar) => bar.clientHeight);
  // This leaves 130 of a laptop's 768 pixels for Foundry's own header and footer.
  expect([(await heights()).length, sum(await heights()) + own < 638, await open()]).toEqual([17, true, [0]]);
  await button(gm.tracker.locator(".combatant").nth(5), /^Details of/).press("Enter");
  await nextTurn(gm);
  expect(await open()).toEqual([1, 5]);

  const { keyboard } = gm.page;
  const menu = gm.tracker.getByRole("group", { name: "Battle menu" });
  const focused = () =>
    gm.page.locator(":focus").evaluate((one) => (one.ariaLabel ?? one.textContent).trim());
  expect(await button(gm.tracker, "Forecast").count()).toBe(0);
  await button(gm.tracker, "Battle menu").press("Enter");
  await keyboard.press("Tab");
  expect(await focused()).toBe("Forecast");
  await menu.getByLabel("Morale").press("Space");
  await world.settled();
  expect([await gm.run("return game.combat.system.morale"), await menu.isVisible()]).toEqual([true, true]);
  expect(await seriousFaults(gm.page, "#combat .wildspace")).toEqual([]);
  await keyboard.press("Escape");
  expect([await menu.isVisible(), await focused()]).toEqual([false, "Battle menu"]);

  // A side that flies itself can be stopped without the menu.
  await gm.run("await game.togglePause(true, { broadcast: true })");
  await useMenu(gm, "Enemies");
  await gm.click(button(gm.tracker, "Stop the autopilot: Enemies"));
  expect(await gm.run("return game.combat.system.selfFlying")).toEqual([]);
});

test("ties are rolled off, a group rolls once, and a latecomer leaves the order as it stands", async () => {
  const { world, gm, ann, hammer, squid } = await duel();
  expect(await gm.source(hammer.token.split(".Token")[0] ?? "")).toMatchObject({
    grid: { type: 4, distance: 300, units: "ft" },
    tokenVision: false,
  });
  const wasp = await launch(gm, "Wasp", { i: 10, j: 10 });
  const eel = await launch(gm, "Eel", { i: 10, j: 18 });
  await gm.toggleCombat(hammer.token, squid.token, wasp.token);
  await gm.click(button(await openRow(gm, "Squidship"), "Group for initiative"));
  await answer(gm, { "Group name": "Raiders", Wasp: true }, "Save");
  expect(await wordsOf(await openRow(ann, "Wasp"))).toContain("Raiders");
  expect(await button(ann.tracker, "Group for initiative").count()).toBe(0);

  await world.rollNext(faces(20, 12));
  await ann.click(button(ann.tracker, "Roll Initiative"));
  // The group ties at 12, the roll-off ties at 7, and the group wins the second.
  await world.rollNext(faces(20, 12, 7, 7, 3, 15));
  await gm.click(button(gm.tracker, "Begin Combat"));
  expect(world.unrolled).toBe(0);
  const order = await namesIn(gm);
  expect(order.at(-1)).toBe("Hammership");
  expect(await namesIn(ann)).toEqual(order);
  expect(await wordsOf(ann.messages.last())).toContain("tie rolled off");

  await gm.toggleCombat(eel.token);
  await world.rollNext(faces(20, 18));
  await gm.click(button(gm.tracker, "Roll All"));
  expect(await namesIn(ann)).toEqual(["Eel", ...order]);
  expect(await activeRow(ann).locator(".name").innerText()).toBe(order[0]);

  const person = await gm.placeActor(await gm.packEntry("crew", "Loader Pim Tallow"), { i: 9, j: 9 });
  await gm.toggleCombat(person.token);
  expect(lastNotice(gm)).toContain("Loader Pim Tallow is not a ship");
  await gm.update(eel.token, { hidden: true });
  expect(await namesIn(ann)).toEqual(order);
});

test("rows show what each user may know, nothing ticks twice, and damage outlasts the combat", async () => {
  const { world, gm, ann, hammer, squid } = await duel();
  const conditions = { fire: { kind: "fire" }, slow: { kind: "speed-loss", turns: 5 } };
  await gm.update(hammer.actor, { system: { conditions } });
  await gm.update(squid.actor, { system: { hull: { value: 22 } } });
  await beginBattle(world, gm, hammer, squid);
  expect(await wordsOf(rowOf(gm, "Squidship"))).toBe("Squidship 19 22/45");
  expect(await wordsOf(rowOf(ann, "Squidship"))).toBe("Squidship 19 Battered");
  expect(await wordsOf(await openRow(gm, "Squidship"))).toMatch(
    /Hull 22\/45 Battered Enemies Fight N Speed 2/,
  );
  expect(await wordsOf(await openRow(ann, "Squidship"))).toBe("Squidship 19 Battered Enemies N Speed 2");
  expect(await wordsOf(rowOf(ann, "Hammership"))).toBe(
    "Hammership 20 Hull 60/60 Sound Players Fight S Speed 2 5 Loaded and bearing: Bow heavy catapult, Midships heavy catapult",
  );

  const latest = button(rowOf(ann, "Hammership"), "Show the latest attack");
  expect(await latest.count()).toBe(0);
  await ann.target(squid.token);
  const sheet = await ann.openSheet(hammer.token);
  await world.rollNext(faces(20, 2, 3));
  await ann.click(button(sheet, "Fire Bow heavy catapult"));
  await ann.click(button(sheet, "Fire Midships heavy catapult"));
  await closeWindows(ann);
  const shown = async () => {
    await ann.click(latest);
    const words = await wordsOf(ann.page.locator(".application .ws-card").last());
    await closeWindows(ann);
    return words;
  };
  expect(await shown()).toContain("Midships heavy catapult");
  await gm.click(button(gm.messages.last(), "Undo"));
  expect(await shown()).toContain("Bow heavy catapult");

  const state = async () => [await systemOf(gm, hammer.actor), await gm.run("return game.time.worldTime")];
  const stepBack = async (control: string, choice: string) => {
    await gm.click(button(gm.tracker, control));
    await gm.click(button(gm.dialog, choice));
  };
  await ann.click(button(ann.tracker, "Previous Turn"));
  expect(lastNotice(ann)).toBe("Only the GM can do that.");
  await ann.click(button(ann.tracker, "End Turn"));
  await nextTurn(gm);
  const before = await state();
  await nextTurn(gm);
  const after = await state();
  expect(after).toMatchObject([{ hull: { value: 58 }, conditions: { slow: { turns: 3 } } }, 12]);

  await stepBack("Previous Turn", "Undo and step back");
  expect(await state()).toEqual(before);
  await nextTurn(gm);
  expect(await state()).toEqual(after);
  await stepBack("Previous Turn", "Only move the marker");
  expect(await wordsOf(activeRow(ann))).toContain("Hammership");
  await nextTurn(gm);
  expect(await state()).toEqual(after);
  await stepBack("Previous Round", "Only move the marker");
  expect(await wordsOf(gm.tracker)).toContain("Round 1");
  await nextTurn(gm, 2);
  expect(await wordsOf(gm.tracker)).toContain("Round 2");
  expect(await state()).toEqual(after);

  await gm.click(button(gm.tracker, "End Combat"));
  await gm.click(button(gm.dialog, "Yes"));
  expect([await hullOf(gm, hammer), await hullOf(gm, squid)]).toEqual([58, 22]);
  const words = await wordsOf(await ann.openSheet(hammer.token));
  expect(words).toMatch(/SPEED 3 SR 3 .*On fire.*Bow heavy catapult Loaded/);
  expect(words).not.toContain("Loss of SR");
});
