import { expect, test } from "vitest";
import {
  activeRow,
  answer,
  beginBattle,
  button,
  d20s,
  hire,
  joinAsGM,
  launch,
  newWorld,
  nextTurn,
  seatCrew,
  steer,
  systemOf,
  wordsOf,
} from "./helpers.ts";

test("a party that owns no ship fires its nameless guns, boards with its marines and takes the prize", async () => {
  const world = await newWorld();
  const gm = await joinAsGM(world);
  await gm.createScene();
  const hammer = await launch(gm, "Hammership", { i: 12, j: 14 }, { actorLink: true });
  const squid = await launch(gm, "Squidship", { i: 13, j: 14 }, { rotation: 180 });
  const captain = await hire(gm, "Captain Ysolde Marrow", { userId: world.userId("Ann") });
  await seatCrew(gm, hammer.actor, captain, "Captain");
  await gm.update(hammer.actor, { system: { speed: 0, posts: { deck: { hands: 6 } } } });
  await gm.update(squid.actor, { system: { speed: 0 } });
  await beginBattle(world, gm, hammer, squid);
  const ann = await world.join("Ann");
  await ann.target(squid.token);
  const post = await ann.openSheet(captain);

  await ann.click(button(post, "End turn"));
  expect(await wordsOf(ann.dialog)).toMatch(/Bow heavy catapult.* not fired\. End the turn anyway\?/);
  await ann.click(button(ann.dialog, "No"));
  await ann.click(button(post, "Fire at will"));
  await world.rollNext(d20s(1, 1));
  await ann.click(button(post, "End turn"));
  expect(await wordsOf(ann.messages.last())).toContain("Bow heavy catapult");
  expect(await activeRow(ann).locator(".name").innerText()).toBe("Squidship");

  await nextTurn(gm);
  await ann.click(button(post, "Fire at will"));
  await steer(ann, post, "Ahead");
  await world.rollNext(d20s(1));
  await ann.click(button(post, /^Fire Aft heavy ballista/));
  await world.rollNext(d20s(20, 20, 20, 20, 20, 20));
  await ann.click(button(post, /^Grapple/));
  await ann.click(button(post, "Cross to a ship"));
  await answer(ann, { "6 ": true }, "Cross");
  expect((await systemOf(gm, hammer.actor)).posts.party1).toMatchObject({ named: [captain], hands: 6 });

  await gm.click(button(await gm.openSheet(squid.token), "Surrender"));
  await gm.click(button(gm.dialog, "Surrender"));
  await ann.click(button(post, "Take the prize"));
  expect((await systemOf(gm, squid.actor)).side).toBe("friendly");
  expect(ann.notifications).toEqual([]);
});
