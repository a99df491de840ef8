import { expect, test } from "vitest";
import { activeRow, beginBattle, button, duel, hullOf, nextTurn, openMenu, sample } from "./helpers.ts";

test("odds stand beside each weapon for whoever may know the target's defences", async () => {
  const { gm, ann, hammer, squid } = await duel();
  const rows = [];
  for (const seat of [gm, ann]) {
    await seat.target(squid.token);
    rows.push(
      (await seat.openSheet(hammer.token)).locator("li[data-weapon]", { hasText: "Bow heavy catapult" }),
    );
  }
  // +4 against AR 15 hits on 11, threatens on 18 and confirms on 11. A critical multiplies 2d4 by 1.25 on average.
  expect(await rows[0].innerText()).toContain("50% to hit · 7.5% critical · 2.6 expected");
  expect(await rows[1].innerText()).not.toContain("%");
});

test("one click plays a turn as one undo, and a ship can fly itself every turn", async () => {
  const { world, gm, ann, hammer, squid } = await duel();
  await gm.update(squid.actor, { system: { ram: "none" } });
  await beginBattle(world, gm, squid, hammer);
  const sheet = await gm.openSheet(squid.token);
  const state = async () => [
    await gm.tokenPlace(squid.token),
    await hullOf(gm, hammer),
    await activeRow(gm).locator(".name").innerText(),
  ];
  const before = await state();
  await gm.click(button(sheet, /^Autopilot/));
  expect(await gm.messages.count()).toBe(2);
  expect(await ann.messages.last().innerText()).toContain("Squidship at Hammership");
  expect(await activeRow(ann).innerText()).toContain("Hammership");
  await gm.click(button(gm.messages.last(), "Undo"));
  expect(await state()).toEqual(before);

  await nextTurn(gm);
  await gm.click(button(sheet, "Flies itself"));
  await ann.click(button(await ann.openSheet(hammer.token), "End turn"));
  await expect.poll(() => gm.run("return [game.combat.round, game.combat.turn]")).toEqual([2, 1]);
  await world.settled();
  await nextTurn(gm);
  await expect.poll(() => gm.run("return [game.combat.round, game.combat.turn]")).toEqual([3, 1]);
});

test(
  "galleons that fly themselves declare, roll and act round after round",
  { tags: ["sweep"] },
  async () => {
    const { gm } = await sample(/Lamp oil/);
    const ships = await gm.run<string[]>("return game.combat.combatants.map(({ actor }) => actor.uuid)");
    const [first, second] = [await gm.openSheet(ships[0]), await gm.openSheet(ships[1])];
    for (const sheet of [first, second]) await button(sheet, "Flies itself").dispatchEvent("click");
    await expect.poll(() => gm.run("return game.combat.round"), { timeout: 60_000 }).toBeGreaterThan(1);
    for (const sheet of [first, second]) await button(sheet, "Flies itself").dispatchEvent("click");
    expect(await gm.chat.innerText()).toContain("Attack against");
    expect(gm.notifications).toEqual([]);
  },
);

test("the forecast loads on demand, plays in a worker, repeats by its seed, can be stopped and writes nothing", async () => {
  const { world, gm } = await sample("Mirror match");
  const loaded = () =>
    gm.run<boolean>(
      "return performance.getEntriesByType('resource').some(({ name }) => /forecast.*\\.js/.test(name))",
    );
  expect(await loaded()).toBe(false);
  world.writes.length = 0;
  await button(await openMenu(gm), "Forecast").click();
  const window = gm.page.locator(".ws-forecast");
  await window.getByText(/^[1-9]\d* of 1000 played so far/).waitFor();
  expect(await loaded()).toBe(true);
  expect(await window.innerText()).toMatch(
    /Players\s+[\d.]+%\s+[\d.]+% to [\d.]+%[^]*Enemies\s+[\d.]+%[^]*Red squidship[^]*leaves out/,
  );

  const run = async (runs: string) => {
    await window.getByLabel("Battles").fill(runs);
    await button(window, "Run").click();
  };
  const workers = gm.page.workers();
  const results = [];
  for (const runs of ["30", "3", "30"]) {
    await run(runs);
    await window.getByText(`${runs} battles`).waitFor();
    results.push(await window.innerText());
  }
  expect(results[2]).toBe(results[0]);
  await run("100001");
  expect(await window.getByRole("alert").innerText()).toContain("Battles: 100001 is too high");
  await run("100000");
  await window.getByText(/^[1-9]\d* of 100000 played so far/).waitFor();
  // A screen reader hears that it has begun, and then nothing until it ends.
  expect(await window.getByRole("status").textContent()).toBe("Playing the battles");
  await button(window, "Stop").press("Enter");
  await window.getByText(/^Stopped after [1-9]\d* of 100000 battles/).waitFor();
  expect(await window.getByRole("status").textContent()).toMatch(/^Players: [\d.]+% \(.*Enemies: /);
  expect(await gm.run("return document.activeElement.textContent")).toBe("Stop");
  expect(gm.page.workers()).toEqual(expect.arrayContaining(workers));
  expect(world.writes).toEqual([]);

  // The workers' five idle minutes begin only when their last batches are in.
  await expect.poll(() => world.hurry(5 * 60_000).then(() => gm.page.workers().length)).toBe(0);
  await gm.run("window.Worker = class { constructor() { throw new Error('Not from that origin.'); } }");
  await run("40");
  await window.getByText("The forecast stopped. Not from that origin.").waitFor();
});
