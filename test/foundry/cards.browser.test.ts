// Amending a card, and who is shown which dice.
import { expect, test } from "vitest";
import {
  answer,
  button,
  d20s,
  faces,
  HIT,
  hullOf,
  lastNotice,
  nextTurn,
  steer,
  underWay,
  wordsOf,
} from "./helpers.ts";

test("an amendment changes only what the GM changed, and a refused one changes nothing", async () => {
  const { world, gm, ann, hammer, squid, sheet, fire } = await underWay();
  // At 4 hexes a heavy catapult's +4 is at -2 for range, so a 12 misses AR 15. From 2 hexes it would hit.
  await gm.dragToken(squid.token, { i: 16, j: 14 });
  await world.rollNext(d20s(12));
  await ann.click(fire);
  await steer(ann, sheet, "Ahead", "Ahead");
  await nextTurn(gm);
  const card = () => gm.messages.filter({ hasText: "heavy catapult" }).last();
  const amend = async (answers: Record<string, string>) => {
    await gm.click(button(card(), "Amend"));
    await answer(gm, answers, "Amend");
  };

  await amend({});
  expect([await wordsOf(card()), await hullOf(gm, squid)]).toEqual([
    expect.stringMatching(/4 hexes Miss/),
    45,
  ]);

  await amend({ Attack: "21" });
  expect(await gm.dialog.innerText()).toContain("21");
  await answer(gm, {}, "Cancel");
  expect(await button(card(), "Undo").count()).toBe(1);

  await world.rollNext(faces(4, 3, 2));
  await amend({ Modifier: "1" });
  expect(await wordsOf(ann.messages.last())).toMatch(/4 hexes Hit.*Amended by the GM/);
  expect([await hullOf(ann, squid), (await ann.tokenPlace(hammer.token)).i]).toEqual([40, 14]);
  expect(await gm.run("return game.combat.combatant.name")).toBe("Squidship");
});

test("the GM sees and can undo a Self Roll, and others get one placeholder", async () => {
  const { world, gm, ann, squid, fire } = await underWay();
  const bob = await world.join("Bob");
  await ann.setRollMode("self");
  await world.rollNext(HIT);
  await ann.click(fire);
  expect((await bob.messages.last().innerText()).match(/\?\?\?/g)).toHaveLength(1);
  await gm.click(button(gm.messages.last(), "Undo"));
  expect(await hullOf(ann, squid)).toBe(45);
});

test("typed faces are marked on the card, and the GM can forbid them", async () => {
  const { world, gm, ann, hammer, squid, sheet, fire } = await underWay();
  const openDialog = async (control) => {
    await control.click({ modifiers: ["Shift"] });
    await world.settled();
  };
  await openDialog(fire);
  await world.rollNext(faces(4, 1, 1));
  await answer(ann, { Attack: "17" }, "Fire");
  expect(await wordsOf(gm.messages.last())).toMatch(/Typed by hand.*Attack.*17/);

  const volley = (dice: object) =>
    ann.run(
      `return game.system.api.send(${JSON.stringify({ type: "volley", ship: hammer.actor, target: squid.actor, dice })})`,
    );
  await openDialog(button(sheet, "Fire Midships"));
  expect(await ann.dialog.innerText()).toContain("Attack");
  expect(await ann.dialog.innerText()).not.toContain("Critical table");
  await answer(ann, {}, "Cancel");
  expect(await volley({ critical: [9] })).toMatchObject({ code: "typedForOthers" });
  await gm.setSetting("wildspace", "typedDice", "none");
  expect(await volley({ attack: [20] })).toMatchObject({ code: "typedDice" });
  expect([await hullOf(gm, squid), lastNotice(ann)]).toEqual([43, undefined]);
});

test("with a module that animates dice, the hull drops only when they have landed", async () => {
  const { world, gm, ann, squid, fire } = await underWay();
  await gm.run(`Object.defineProperty(game, "dice3d", {
    value: { waitFor3DAnimationByMessageID: () => new Promise((resolve) => (globalThis.land = resolve)) } });`);
  await world.rollNext(HIT);
  await ann.click(fire);
  expect([await wordsOf(ann.messages.last()), await hullOf(ann, squid)]).toEqual([
    expect.stringContaining("Hit"),
    45,
  ]);
  await gm.run("land()");
  expect(await hullOf(ann, squid)).toBe(43);
});
