import { expect, test } from "vitest";
import {
  answer,
  beginBattle,
  begun,
  button,
  d20s,
  duel,
  duelAlone,
  hullOf,
  insist,
  lastNotice,
  nextTurn,
  openTab,
  systemOf,
  openRow,
} from "./helpers.ts";

test("the GM amends a card: adds a modifier, changes a die and swaps the critical", async () => {
  const { world, gm, ann, hammer, squid } = await duel();
  await ann.target(squid.token);
  await ann.setRollMode("gm");
  await world.rollNext(d20s(9));
  await ann.click(button(await ann.openSheet(hammer.token), "Fire Bow heavy catapult"));
  const amend = async (change: () => Promise<unknown>) => {
    await gm.click(button(gm.messages.last(), "Amend"));
    await change();
    await gm.click(button(gm.dialog, "Amend"));
  };
  expect(await button(ann.chat, "Amend").count()).toBe(0);
  await gm.click(button(gm.messages.last(), "Amend"));
  expect(await gm.dialog.getByLabel("Attack").inputValue()).toBe("9");
  await gm.click(button(gm.dialog, "Cancel"));
  expect(await gm.messages.last().innerText()).not.toContain("Undone");

  // 9 + 4 missed AR 15, and a forgotten +2 makes it hit.
  await world.rollNext([
    [4, 3],
    [4, 2],
  ]);
  await amend(() => gm.dialog.getByLabel("Modifier").fill("2"));
  expect([await hullOf(gm, squid), await gm.messages.first().innerText()]).toEqual([
    40,
    expect.stringContaining("Undone"),
  ]);

  await world.rollNext(d20s(15, 1));
  await amend(async () => {
    expect(await gm.dialog.getByRole("textbox", { name: "Damage" }).inputValue()).toBe("3 2");
    await gm.dialog.getByLabel("Attack").fill("19");
    await gm.dialog.getByRole("textbox", { name: "Damage" }).fill("3 2 1 1");
  });
  expect(await hullOf(gm, squid)).toBe(38);

  await amend(() => gm.dialog.getByLabel("Critical table").selectOption("11: Fire"));
  expect(await systemOf(gm, squid.actor)).toMatchObject({
    hull: { value: 40 },
    conditions: { c1: { kind: "fire" } },
  });
  expect(await ann.messages.last().innerText()).toContain("On fire");
  expect(await gm.run("return game.messages.contents.at(-1).whisper")).toEqual([gm.userId]);
});

test("the GM overrides a refusal, from the sheet or a dialog, and a player cannot", async () => {
  const { world, gm, ann, hammer, squid } = await duel();
  await beginBattle(world, gm, squid, hammer);
  const aft = "Fire Aft heavy ballista";
  for (const seat of [gm, ann]) await seat.target(squid.token);
  const own = await ann.openSheet(hammer.token);
  await insist(world, button(own, aft));
  expect(await button(own, "Override").count()).toBe(0);

  const sheet = await gm.openSheet(hammer.token);
  await insist(world, button(sheet, aft));
  await world.rollNext([...d20s(15), [4, 1]]);
  await gm.click(button(sheet, "Override"));
  expect(await hullOf(gm, squid)).toBe(42);
  expect(await ann.messages.last().innerText()).toContain("Allowed against the rules");
  expect(await button(sheet, "Override").count()).toBe(0);

  await button(sheet, aft).click({ force: true, modifiers: ["Shift"] });
  await gm.click(button(gm.dialog, "Fire"));
  await gm.dialog.getByLabel("Override the rules").check();
  await world.rollNext([...d20s(15), [4, 1]]);
  await gm.click(button(gm.dialog, "Fire"));
  expect(await hullOf(gm, squid)).toBe(39);
});

test("a ship's owner changes its helmsman, and the GM takes that back", async () => {
  const { gm, ann, hammer } = await begun();
  await gm.update(hammer.actor, { system: { helm: { hours: 7 } } });
  const hours = async () => (await systemOf(gm, hammer.actor)).helm.hours;
  await ann.click(button(await ann.openSheet(hammer.token), "Change helmsman"));
  await answer(ann, {}, "Change helmsman");
  expect([await hours(), await ann.messages.last().innerText()]).toEqual([
    0,
    expect.stringContaining("takes the helm"),
  ]);
  await gm.click(button(gm.messages.last(), "Undo"));
  expect(await hours()).toBe(7);
});

test("one setting decides whether players see an enemy's figures, and never shows a hidden ship", async () => {
  const { world, gm, ann, hammer, squid } = await begun();
  await ann.target(squid.token);
  const sheet = await ann.openSheet(hammer.token);
  await world.rollNext([...d20s(12), [4, 1], [4, 1]]);
  await ann.click(button(sheet, "Fire Bow heavy catapult"));
  await openRow(ann, "Squidship");
  const seen = async () =>
    (await Promise.all([sheet, ann.tracker, ann.chat].map((place) => place.innerHTML()))).join();
  const figures = [/AR 15/, /45 → 43/, /<b>43<\/b>\/45/, /% to hit/];
  for (const figure of figures) expect(await seen()).not.toMatch(figure);

  await gm.setSetting("wildspace", "enemies", "figures");
  for (const figure of figures) expect(await seen()).toMatch(figure);
  await gm.update(squid.token, { hidden: true });
  expect(await sheet.innerHTML()).not.toContain("Squidship");
  expect(await ann.tracker.innerHTML()).not.toContain("Squidship");
});

test("damage and casualties outlast a battle, and its initiative, readied actions and boarders do not", async () => {
  const { world, gm, hammer, squid } = await duelAlone();
  await gm.update(squid.actor, { system: { hull: { value: 30 }, crew: { lost: 2 } } });
  const combat = await beginBattle(world, gm, hammer, squid);
  const { hands } = (await systemOf(gm, hammer.actor)).posts.deck;
  const cross = {
    type: "cross",
    ship: hammer.actor,
    target: squid.actor,
    who: ["post:deck"],
    hands: 5,
    teleport: true,
  };
  await gm.run(`await game.system.api.send(${JSON.stringify(cross)})`);
  await nextTurn(gm);
  await gm.delete(combat);
  expect(await systemOf(gm, squid.actor)).toMatchObject({
    hull: { value: 30 },
    crew: { lost: 2 },
    speed: null,
  });
  expect((await systemOf(gm, hammer.actor)).posts.deck.hands).toBe(hands);
  const again = await gm.toggleCombat(hammer.token, squid.token);
  const fresh = { initiative: null, system: { host: null, characters: [], ratingBonus: 0 } };
  expect((await gm.source<{ combatants: object[] }>(again)).combatants).toMatchObject([fresh, fresh]);
});

test("a weapon dragged to the hotbar fires, and the API and hooks serve a module", async () => {
  const { world, gm, ann, hammer, squid } = await duel();
  await gm.run(
    `globalThis.heard = []; Hooks.on("wildspace.resolved", (command, events) => heard.push([command.type, events[0].type]))`,
  );
  const sheet = await ann.openSheet(hammer.token);
  await ann.dragToHotbar(sheet.locator("li[data-weapon]", { hasText: "Bow heavy catapult" }), 1);
  await ann.dragToHotbar(
    (await openTab(ann, hammer.token, "Construction")).locator("[data-uuid]", {
      hasText: "Bow heavy catapult",
    }),
    2,
  );
  expect(await ann.run("return game.macros.map(({ name }) => name)")).toEqual(["Bow heavy catapult"]);
  await ann.pressHotbar(1);
  expect(lastNotice(ann)).toBe("Choose a target first.");
  await ann.target(squid.token);
  await world.rollNext([...d20s(12), [4, 1], [4, 1]]);
  await ann.pressHotbar(1);
  expect([await hullOf(gm, squid), await gm.run("return heard")]).toEqual([43, [["fire", "shot"]]]);

  const send = (command: object) => ann.run(`return game.system.api.send(${JSON.stringify(command)})`);
  const ahead = { type: "steer", ship: hammer.actor, steps: ["ahead"] };
  expect(await send(ahead)).toBeNull();
  expect(await send({ ...ahead, steps: ["up"] })).toEqual({
    code: "Input.wrongValue",
    message: expect.stringContaining("steps.0"),
  });
  await ann.run(`Hooks.on("wildspace.preCommand", ({ type }) => type !== "steer")`);
  expect(await send(ahead)).toMatchObject({ code: "vetoed" });
  expect((await gm.tokenPlace(hammer.token)).i).toBe(13);
});
