// Things that Foundry does and that a system would not expect.
import { expect, test } from "vitest";
import {
  beginBattle,
  begun,
  button,
  closeWindows,
  d20s,
  duel,
  duelAlone,
  hire,
  hullOf,
  launch,
  seatCrew,
  steer,
} from "./helpers.ts";

test("a card about an unlinked ship still opens once its token has been linked", async () => {
  const { world, gm, ann, hammer, squid } = await duel();
  await ann.target(squid.token);
  await world.rollNext(d20s(1));
  await ann.click(button(await ann.openSheet(hammer.token), "Fire Bow heavy catapult"));
  await gm.update(squid.token, { actorLink: true });
  for (const seat of [gm, ann]) {
    await seat.reload();
    expect(await seat.messages.last().innerText()).toContain("Hammership at Squidship");
  }
});

test("cards that a player may not see stay away when the log is redrawn, and a blind one from its author", async () => {
  const { world, gm, ann, hammer, squid } = await duel();
  await gm.update(squid.token, { hidden: true });
  await gm.target(hammer.token);
  await world.rollNext(d20s(1, 1, 1));
  await gm.click(button(await gm.openSheet(squid.token), /^Fire .*catapult/).first());
  await gm.setSetting("wildspace", "enemies", "figures");
  expect([await gm.messages.count(), await ann.messages.count()]).toEqual([1, 0]);

  await gm.update(squid.token, { hidden: false });
  await gm.update(hammer.token, { hidden: true });
  await ann.setRollMode("blind");
  await ann.target(squid.token);
  await ann.click(button(await ann.openSheet(hammer.token), "Fire Bow heavy catapult"));
  expect([await gm.messages.count(), await ann.messages.count()]).toEqual([2, 0]);
});

test("a wall does not stop a move that the rules allow, nor its undo", async () => {
  const { gm, ann, hammer } = await begun();
  await gm.run(`
    const { parent, y } = await fromUuid("${hammer.token}");
    await parent.update({ flags: { double: { wall: y + 20 } } });`);
  const sheet = await ann.openSheet(hammer.token);
  await steer(ann, sheet, "Ahead");
  expect((await gm.tokenPlace(hammer.token)).i).toBe(13);
  await ann.click(button(sheet, "Undo the last move"));
  expect((await gm.tokenPlace(hammer.token)).i).toBe(12);
});

test("a gunner who does not own the ship drags his weapon to the hotbar", async () => {
  const { world, gm, hammer, squid } = await duelAlone();
  const bob = await world.join("Bob");
  const gunner = await hire(gm, "Gunner Brunna Flint", bob);
  await seatCrew(gm, hammer.actor, gunner, "Bow heavy catapult");
  await bob.dragToHotbar((await bob.openSheet(gunner)).locator("li[data-weapon]"), 1);
  await bob.target(squid.token);
  await world.rollNext([...d20s(12), [4, 1], [4, 1]]);
  await bob.pressHotbar(1);
  expect(await hullOf(gm, squid)).toBeLessThan(45);
});

test("the tallest dialog keeps its buttons in reach on a small laptop", async () => {
  const { gm, hammer, squid } = await duelAlone();
  await gm.setSetting("wildspace", "ruleset", "skill-based");
  await gm.target(squid.token);
  const sheet = await gm.openSheet(hammer.token);
  await gm.page.setViewportSize({ width: 1366, height: 620 });
  await button(sheet, /^Spell/).dispatchEvent("click");
  const [frame, submit] = [await gm.dialog.boundingBox(), await button(gm.dialog, "Resolve").boundingBox()];
  expect(submit.y + submit.height).toBeLessThan(frame.y + frame.height);
});

test("pirates who take the players' ship stay allies, and a macro can end the round", async () => {
  const { world, gm, hammer, squid } = await duelAlone();
  const wasp = await launch(gm, "Wasp", { i: 13, j: 14 });
  await gm.dragToken(squid.token, { i: 12, j: 14 });
  await beginBattle(world, gm, squid, hammer, wasp);
  await gm.click(button(await gm.openSheet(hammer.token), "Surrender"));
  await gm.click(button(gm.dialog, "Surrender"));
  await closeWindows(gm);
  await gm.target(hammer.token);
  const sheet = await gm.openSheet(squid.token);
  await gm.click(button(sheet, "Take the prize"));
  await gm.target();
  expect(await button(sheet, /^Fire at (?!will)/).count()).toBe(0);

  await gm.run(`await game.system.api.send({ type: "endRound" })`);
  expect(await gm.run("return game.combat.round")).toBe(2);
});
