import { expect, test } from "vitest";
import {
  activeRow,
  answer,
  beginBattle,
  button,
  d20s,
  duel,
  hire,
  HIT,
  insist,
  lastNotice,
  launch,
  newWorld,
  nextTurn,
  openRow,
  preparedWorld,
  rowOf,
  seatCrew,
  steer,
  underWay,
  useMenu,
  wordsOf,
} from "./helpers.ts";

/** Ann plays the captain and Bob the lookout of a hammership, whose turn it is, with the house rules on. */
async function party() {
  const setting = await preparedWorld(["party"], {}, async (world, gm) => {
    await gm.createScene();
    const hammer = await launch(gm, "Hammership", { i: 12, j: 14 }, { actorLink: true });
    const squid = await launch(gm, "Squidship", { i: 14, j: 14 }, { rotation: 180 });
    const [captain, lookout] = [
      await hire(gm, "Captain Ysolde Marrow", { userId: world.userId("Ann") }),
      await hire(gm, "Lookout Wren Halloway", { userId: world.userId("Bob") }),
    ];
    await seatCrew(gm, hammer.actor, captain, "Captain");
    await seatCrew(gm, hammer.actor, lookout, "Lookout");
    await gm.update(hammer.actor, { system: { speed: 0 } });
    await beginBattle(world, gm, hammer, squid);
    for (const name of ["Crew actions", "Morale"]) await useMenu(gm, name);
    return { hammer, squid, captain, lookout };
  });
  return { ...setting, ann: await setting.world.join("Ann") };
}

/** The side that each row of the tracker is marked with. */
const sidesIn = (seat) =>
  seat.tracker.locator(".ws-row .ws-side").evaluateAll((marks) => marks.map(({ title }) => title));

test("the house rules are on in a new world, and a sample goes by the world's", async () => {
  const world = await newWorld();
  const gm = await world.join("GM");
  await gm.run("await game.settings.set('wildspace', 'morale', false)");
  await gm.click(gm.page.locator("[data-sample=mirror]"));
  const ticked = () =>
    Promise.all(["Crew actions", "Morale"].map((rule) => gm.tracker.getByLabel(rule).isChecked()));
  expect(await ticked()).toEqual([true, false]);
  await gm.run("await game.settings.set('wildspace', 'morale', true)");
  await world.settled();
  expect(await ticked()).toEqual([true, true]);
});

test("a captain and a lookout each act in one click, and the turn is not ended under them unasked", async () => {
  const { world, gm, ann, hammer, squid, captain, lookout } = await party();
  const bob = await world.join("Bob");
  const [post, nest] = [await ann.openSheet(captain), await bob.openSheet(lookout)];
  expect(await wordsOf(post.locator("li[data-crew-action=command]"))).toContain(
    "Leadership +11 against DC 15: 85% +2 on that post's next roll.",
  );
  expect(await wordsOf(activeRow(gm))).toContain("Yet to act: Captain Ysolde Marrow, Lookout Wren Halloway");

  await world.rollNext(d20s(4));
  await button(post, "Command a post: Bow heavy catapult").dblclick();
  await world.settled();
  await gm.target(squid.token);
  await world.rollNext(d20s(2));
  await gm.click(button(await gm.openSheet(hammer.token), "Fire Bow heavy catapult"));
  expect(await wordsOf(ann.messages.last())).toContain("+2 captain's command");

  await ann.click(button(post, "End turn"));
  expect(await wordsOf(ann.dialog)).toContain("Lookout Wren Halloway has not acted");
  await ann.click(button(ann.dialog, "No"));
  expect(await wordsOf(rowOf(bob, "Squidship"))).not.toContain("45");
  await world.rollNext(d20s(5));
  await bob.click(button(nest, "Study a ship: Squidship"));
  expect(await wordsOf(rowOf(ann, "Squidship"))).toContain("45/45");
  await gm.click(button(gm.messages.last(), "Undo"));
  expect(await wordsOf(rowOf(ann, "Squidship"))).not.toContain("45");

  await bob.click(button(nest, "Help by spell or skill"));
  await answer(bob, { "Spell or skill": "<b>Fog</b>", Affects: "defence", By: "3" }, "Ask the GM");
  await gm.click(button(activeRow(gm), "Allow"));
  expect(await wordsOf(post.locator(".ws-status"))).toContain("<b>Fog</b> · +3 AC");
  await ann.click(button(post, "Fire at will"));
  await world.rollNext(d20s(1));
  await ann.click(button(post, "End turn"));
  expect([await ann.dialog.count(), await activeRow(ann).locator(".name").innerText()]).toEqual([
    0,
    "Squidship",
  ]);
});

test("the question of End turn is withdrawn when someone else ends that turn", async () => {
  const { gm, ann, captain } = await party();
  await nextTurn(gm);
  expect(await wordsOf(gm.dialog)).toContain("Captain Ysolde Marrow has not acted");
  await ann.click(button(await ann.openSheet(captain), "End turn"));
  await ann.click(button(ann.dialog, "Yes"));
  expect([await gm.dialog.count(), gm.notifications]).toEqual([0, []]);
  expect(await activeRow(gm).locator(".name").innerText()).toBe("Squidship");
});

test("a ship that has surrendered is marked as a target, and its captor is told to come alongside", async () => {
  const { world, gm, ann, sheet, squid } = await underWay();
  await gm.click(button(await gm.openSheet(squid.token), "Surrender"));
  await gm.click(button(gm.dialog, "Surrender"));
  expect(await wordsOf(sheet.locator(".ws-targets"))).toContain("Squidship Surrendered");
  await insist(world, button(sheet, "Take the prize"));
  expect(lastNotice(ann)).toBe("Enter the hex of Squidship to come alongside it.");
  await steer(ann, sheet, "Ahead", "Ahead");
  await ann.click(button(sheet, "Take the prize"));
  expect(await sidesIn(ann)).toEqual(["Players", "Players"]);
});

test("a turn that was flown in private stays out of the public digest", async () => {
  const { world, gm, ann, hammer } = await duel();
  const wasps = [await launch(gm, "Wasp", { i: 12, j: 17 }), await launch(gm, "Wasp", { i: 12, j: 11 })];
  await beginBattle(world, gm, wasps[0], hammer, wasps[1]);
  await useMenu(gm, "One card for a side's round");
  await gm.setRollMode("gm");
  await useMenu(gm, "Enemies");
  await expect.poll(() => activeRow(gm).locator(".name").innerText()).toBe("Hammership");
  await gm.setRollMode("public");
  // So that the next round waits for the GM.
  await gm.click(button(await gm.openSheet(wasps[0].token), "Flies itself"));
  await nextTurn(gm);
  await expect.poll(() => gm.run("return game.combat.round")).toBe(2);
  await world.settled();
  const told = (seat: typeof gm) => seat.chat.locator(".ws-digest > details > summary b").allInnerTexts();
  expect([await told(gm), await told(ann)]).toEqual([["Wasp (1)", "Wasp (2)"], ["Wasp (2)"]]);
});

test("an enemy strikes its colours, the tracker gives the verdict, and the GM overrules it", async () => {
  const { world, gm, ann, hammer, squid } = await party();
  await gm.update(squid.actor, { system: { hull: { value: 24 } } });
  await gm.target(squid.token);
  await world.rollNext([...HIT, ...d20s(7, 3)]);
  await gm.click(button(await gm.openSheet(hammer.token), "Fire Bow heavy catapult"));
  expect(await wordsOf(ann.messages.last())).toMatch(/Morale of Squidship d20 3 Strikes its colours/);
  expect(await wordsOf(ann.tracker.getByRole("status"))).toBe("The battle is decided: victory to Players.");
  await gm.click(button(await openRow(gm, "Squidship"), "Fight on"));
  expect(await ann.tracker.getByRole("status").count()).toBe(0);
});

test("a side of numbered ships takes its stances and flies itself, on one card that opens and can be undone", async () => {
  const { world, gm, ann, hammer } = await duel();
  const wasps = [await launch(gm, "Wasp", { i: 12, j: 17 }), await launch(gm, "Wasp", { i: 12, j: 11 })];
  await beginBattle(world, gm, hammer, ...wasps);
  expect(await ann.tracker.locator(".combatant .name").allInnerTexts()).toEqual([
    "Hammership",
    "Wasp (1)",
    "Wasp (2)",
  ]);
  expect(await sidesIn(ann)).toEqual(["Players", "Enemies", "Enemies"]);

  await gm.click(button(await openRow(gm, "Wasp (2)"), "Stance: Fight"));
  await answer(gm, { Stance: "take" }, "Save");
  expect([
    await wordsOf(button(rowOf(gm, "Wasp (2)"), /^Stance/)),
    await button(await openRow(ann, "Wasp (2)"), /^Stance/).count(),
  ]).toEqual(["Take: Hammership", 0]);
  await useMenu(gm, "One card for a side's round");
  await useMenu(gm, "Enemies");
  const places = () => Promise.all(wasps.map(({ token }) => gm.tokenPlace(token)));
  const [before, cards] = [await places(), await ann.messages.count()];
  await nextTurn(gm);
  await expect.poll(() => gm.run("return game.combat.round")).toBe(2);
  await world.settled();
  expect(await ann.messages.count()).toBe(cards + 1);
  const digest = gm.messages.last();
  expect(await digest.locator(".ws-digest > details > summary b").allInnerTexts()).toEqual([
    "Wasp (1)",
    "Wasp (2)",
  ]);
  await gm.click(digest.locator(".ws-digest > details > summary").first());
  expect(await wordsOf(digest)).toMatch(/Wasp \(1\) at Hammership(?!.*moves)/);
  await gm.click(digest.getByText(/routine step/).first());
  expect(await wordsOf(digest)).toContain("Wasp (1) moves");
  expect(await places()).not.toEqual(before);
  await gm.click(digest.locator(".ws-digest > details > summary").last());
  await gm.click(digest.getByRole("button", { name: "Undo", exact: true }).last());
  expect(await wordsOf(digest)).toMatch(/Wasp \(1\) at Hammership.*Wasp \(2\).*Undone/);
  await gm.click(button(digest, "Undo all"));
  await expect.poll(places).toEqual(before);
});

test(
  "a digest leaves out the turns in which ships only sailed, and the GM can still undo one",
  { tags: ["sweep"] },
  async () => {
    const { world, gm, ann, hammer } = await duel();
    const wasp = await launch(gm, "Wasp", { i: 1, j: 1 });
    await gm.update(wasp.actor, { system: { helm: { kind: "nonstandard", rating: 1 }, speed: 1 } });
    await beginBattle(world, gm, hammer, wasp);
    await useMenu(gm, "One card for a side's round");
    await useMenu(gm, "Enemies");
    const [before, cards] = [await gm.tokenPlace(wasp.token), await ann.messages.count()];
    await nextTurn(gm);
    await expect.poll(() => gm.run("return game.combat.round")).toBe(2);
    const digest = gm.messages.last();
    expect([await ann.messages.count(), await wordsOf(digest)]).toEqual([
      cards,
      "GM Round 1: Enemies 1 quiet turn Undo all",
    ]);
    expect(await gm.tokenPlace(wasp.token)).not.toEqual(before);
    for (const fold of ["1 quiet turn", "No attack"]) await gm.click(digest.getByText(fold));
    await gm.click(digest.getByRole("button", { name: "Undo", exact: true }));
    expect(await gm.tokenPlace(wasp.token)).toEqual(before);
  },
);
