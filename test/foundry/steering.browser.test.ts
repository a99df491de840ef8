import { expect, test } from "vitest";
import type { Seat } from "../double/seat.ts";
import type { World } from "../double/world.ts";
import {
  activeRow,
  beginBattle,
  button,
  duel,
  faces,
  hire,
  hullOf,
  insist,
  lastNotice,
  nextTurn,
  seatCrew,
  steer,
  systemOf,
  wordsOf,
} from "./helpers.ts";

async function press(world: World, seat: Seat, key: string) {
  await seat.page.keyboard.press(key);
  await world.settled();
}

// The hammership has SR 3 and class D: one turn in a hex. Odd columns lie half a hex lower.
test("a ship's owner steers by buttons, keys, the wheel and dragging, and takes moves back", async () => {
  const { world, gm, ann, hammer } = await duel();
  const place = () => gm.tokenPlace(hammer.token);
  const sheet = await ann.openSheet(hammer.token);
  const undo = () => ann.click(button(sheet, "Undo the last move"));

  // Outside a battle a drag is free, and does not swing the bow.
  await ann.dragToken(hammer.token, { i: 3, j: 7 });
  expect(await place()).toEqual({ i: 3, j: 7, rotation: 0 });
  await ann.dragToken(hammer.token, { i: 12, j: 14 });
  await beginBattle(world, gm, hammer);
  const cards = await gm.messages.count();

  await steer(ann, sheet, "Ahead", "Starboard");
  expect(await place()).toEqual({ i: 13, j: 14, rotation: 60 });
  expect(await wordsOf(sheet)).toContain("2 of 3 points spent");
  await insist(world, button(sheet, /^Astern/));
  expect(lastNotice(ann)).toBe("Hammership cannot go both ahead and astern in one turn.");
  await press(world, ann, "i");
  await press(world, ann, "i");
  expect(lastNotice(ann)).toBe("Hammership has spent all 3 of its points this turn.");
  await press(world, ann, "j");
  expect(await place()).toEqual({ i: 13, j: 13, rotation: 0 });
  expect(await wordsOf(sheet)).toContain("The move is over.");
  for (let move = 0; move < 4; move++) await undo();
  expect(await place()).toEqual({ i: 12, j: 14, rotation: 0 });

  await ann.dragToken(hammer.token, { i: 11, j: 14 });
  expect(lastNotice(ann)).toContain("No course reaches that hex at class D. Points left: 3.");
  await ann.dragToken(hammer.token, { i: 12, j: 15 });
  expect(await place()).toEqual({ i: 12, j: 15, rotation: 300 });
  expect(await wordsOf(sheet)).toContain("2 of 3 points spent");
  await undo();
  await ann.dragToken(hammer.token, { i: 13, j: 14 }, "keyboard");
  await ann.update(hammer.token, { rotation: 15 });
  expect(await place()).toEqual({ i: 13, j: 14, rotation: 60 });

  // Shifting a token within its hex, to uncover another, is no move.
  const { x } = await ann.source<{ x: number }>(hammer.token);
  await ann.update(hammer.token, { x: x - 20 });
  expect(await ann.source(hammer.token)).toMatchObject({ x: x - 20 });
  expect(await wordsOf(sheet)).toContain("2 of 3 points spent");

  await steer(ann, sheet, "Ahead", "End turn");
  expect((await systemOf(gm, hammer.actor)).speed).toBe(3);
  expect(await gm.messages.count()).toBe(cards);
  expect(await button(sheet, "Undo the last move").count()).toBe(0);
});

test("a player who owns only the helmsman steers, and both sides fire in the middle of the move", async () => {
  const { world, gm, ann, hammer, squid } = await duel();
  const bob = await world.join("Bob");
  await gm.dragToken(squid.token, { i: 16, j: 14 });
  const helmsman = await hire(gm, "Helmsman Oren Vash", bob);
  await seatCrew(gm, hammer.actor, helmsman, "Helm");
  await beginBattle(world, gm, hammer, squid);
  await gm.target(hammer.token);
  const enemy = await gm.openSheet(squid.token);
  await insist(world, button(enemy, "Fire Bow heavy catapult"));
  expect(lastNotice(gm)).toContain("once another ship is on the move");

  // At 4 hexes the catapults are at -2; one hex on they are within their range.
  await ann.target(squid.token);
  const bridge = await ann.openSheet(hammer.token);
  expect(await button(bridge, "Fire Bow heavy catapult +2").count()).toBe(1);
  const post = await bob.openSheet(helmsman);
  await steer(bob, post, "Ahead");
  await world.rollNext([[20, 11], ...faces(4, 1, 2), [20, 10], ...faces(4, 2, 2)]);
  await ann.click(button(bridge, "Fire Bow heavy catapult +4"));
  await gm.click(button(enemy, "Fire Bow heavy catapult +4"));
  expect([await hullOf(gm, squid), await hullOf(gm, hammer)]).toEqual([42, 56]);
  expect(await button(post, "Undo the last move").count()).toBe(0);

  await press(world, bob, "l");
  await steer(bob, await bob.openSheet(hammer.token), "Ahead", "End turn");
  await bob.click(button(bob.dialog, "Yes"));
  expect(await gm.tokenPlace(hammer.token)).toEqual({ i: 13, j: 13, rotation: 60 });
  expect(await wordsOf(activeRow(bob))).toContain("Squidship");
  await press(world, bob, "i");
  await ann.dragToken(hammer.token, { i: 14, j: 12 });
  expect(lastNotice(ann)).toBe("Wait for the turn of Hammership.");
  expect(await gm.tokenPlace(hammer.token)).toEqual({ i: 13, j: 13, rotation: 60 });
  expect(await gm.tokenPlace(squid.token)).toEqual({ i: 16, j: 14, rotation: 180 });
});

test("the GM steers the active ship, places any ship anywhere, and can relax the rules", async () => {
  const { world, gm, ann, hammer, squid } = await duel();
  await beginBattle(world, gm, squid, hammer);
  await gm.dragToken(hammer.token, { i: 5, j: 5 });
  await gm.update(hammer.token, { rotation: 345 });
  expect(await gm.tokenPlace(hammer.token)).toEqual({ i: 5, j: 5, rotation: 300 });

  await gm.dragToken(squid.token, { i: 13, j: 15 });
  expect(await gm.tokenPlace(squid.token)).toEqual({ i: 13, j: 15, rotation: 240 });
  for (const [choice, i] of [
    ["No", 13],
    ["Yes", 20],
  ] as const) {
    await gm.dragToken(squid.token, { i: 20, j: 15 });
    expect(await wordsOf(gm.dialog)).toMatch(/No course reaches that hex.*Place it there anyway\?/);
    await gm.click(button(gm.dialog, choice));
    expect(await gm.tokenPlace(squid.token)).toEqual({ i, j: 15, rotation: 240 });
  }
  await press(world, gm, "j");
  expect(await gm.tokenPlace(squid.token)).toEqual({ i: 20, j: 15, rotation: 180 });

  await nextTurn(gm);
  const cards = await gm.messages.count();
  await gm.setSetting("wildspace", "movement", "warn");
  await ann.dragToken(hammer.token, { i: 12, j: 12 });
  expect(await gm.tokenPlace(hammer.token)).toEqual({ i: 12, j: 12, rotation: 300 });
  expect(await wordsOf(gm.messages.last())).toContain("Allowed against the rules No course reaches");
  await gm.setSetting("wildspace", "movement", "off");
  await steer(ann, await ann.openSheet(hammer.token), "Starboard", "Ahead", "Astern", "Astern");
  expect(await gm.tokenPlace(hammer.token)).toEqual({ i: 11, j: 12, rotation: 0 });
  expect(await gm.messages.count()).toBe(cards + 1);
});

test("a ship coasts for the points that it owes", async () => {
  const { world, gm, ann, hammer, squid } = await duel();
  // SR 6 and a speed change of 3: it must spend 3 points.
  await gm.update(hammer.actor, { system: { speed: 6, hands: { helmsmanLevel: 12 } } });
  await gm.dragToken(hammer.token, { i: 4, j: 15 });
  await gm.update(hammer.token, { rotation: 180 });
  await beginBattle(world, gm, hammer, squid);
  const sheet = await ann.openSheet(hammer.token);
  expect(await wordsOf(sheet)).toContain("0 of 6 points spent; it coasts on to 3.");
  await steer(ann, sheet, "End turn");
  expect(await gm.tokenPlace(hammer.token)).toEqual({ i: 1, j: 15, rotation: 180 });
  await gm.click(button(gm.tracker, "Previous Turn"));
  await gm.click(button(gm.dialog, "Undo and step back"));
  expect(await gm.tokenPlace(hammer.token)).toEqual({ i: 4, j: 15, rotation: 180 });
});
