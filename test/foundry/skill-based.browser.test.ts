import { describe, expect, test } from "vitest";
import {
  activeRow,
  button,
  closeWindows,
  d20s,
  duel,
  duelAlone,
  edit,
  hullOf,
  insist,
  lastNotice,
  nextTurn,
  openTab,
  rowOf,
  useMenu,
} from "./helpers.ts";

describe("Skill-based 3e", () => {
  test("plays an ambush, a rerolled initiative and a pursuit", async () => {
    const { world, gm, ann, hammer, squid } = await duel();
    await gm.dragToken(squid.token, { i: 18, j: 14 });
    await gm.toggleCombat(hammer.token, squid.token);

    await gm.tracker.getByLabel("Ruleset").selectOption("Skill-based 3e");
    await world.settled();
    expect(await gm.tracker.innerText()).toContain(
      "This scene's hexes are 300 ft, and this ruleset's are 150 ft.",
    );
    await gm.click(button(gm.tracker, "Set the scale"));
    expect(await gm.run("return canvas.scene.grid.distance")).toBe(150);

    // The hammership's Spot of 2 + 13 is nowhere near a Hide of 20 + 3 - 2 + 4.
    await gm.click(button(gm.tracker, "Roll the encounter"));
    const approach = gm.dialog.getByRole("group", { name: "Squidship" });
    await approach.getByLabel("Is hiding").check();
    await approach.getByLabel("Finish").selectOption("None reflective, +4");
    await world.rollNext(d20s(2, 2, 20));
    await gm.click(button(gm.dialog, "Roll blind"));
    expect(await gm.messages.last().innerText()).toMatch(
      /Squidship hides[^]*= 25[^]*Hammership sees Squidship\s+Never/,
    );
    expect(await ann.messages.count()).toBe(0);

    await world.rollNext(d20s(15, 5));
    await gm.click(button(gm.tracker, "Begin Combat"));
    expect(await activeRow(gm).innerText()).toMatch(/Squidship[^]*Unseen/);
    const bridge = await ann.openSheet(hammer.token);
    for (const place of [ann.tracker, ann.chat, bridge])
      expect(await place.innerHTML()).not.toMatch(/Squid/i);
    expect((await ann.source<{ hidden: boolean }>(squid.token)).hidden).toBe(true);

    // AC is 17 - AR 6, less twice Ship Size 6, with 4 for speed 2 and 4 for the bow.
    const raider = await gm.openSheet(squid.token);
    await gm.click(button(raider, /^Hammership/));
    await world.rollNext([...d20s(10), [4, 1], [4, 2]]);
    await gm.click(button(raider, /^Fire Bow heavy catapult/));
    expect(await hullOf(gm, hammer)).toBe(57);
    expect(await ann.messages.last().innerText()).toMatch(
      /against AC 7[^]*11\sarmour −12\ssize \+4\sspeed \+4\sfacing[^]*Squidship is sighted/,
    );
    expect(await ann.tracker.innerText()).toContain("Squidship");

    // Both roll 9 at MC D with the same helmsmen, and the hammership is the faster.
    await world.rollNext(d20s(9, 9));
    await nextTurn(gm);
    expect(await activeRow(ann).innerText()).toContain("Hammership");
    expect(await ann.messages.last().innerText()).toContain("tie settled by speed");

    await ann.click(button(bridge, /^Squidship/));
    await insist(world, button(bridge, "Pursue"));
    expect(lastNotice(ann)).toContain("Squidship is not running");
    await gm.click(button(await gm.openSheet(squid.token), "Flee"));
    expect(await rowOf(ann, "Squidship").getByRole("img", { name: "Fleeing" }).count()).toBe(1);
    await world.rollNext(d20s(20, 1));
    await ann.click(button(bridge, "Pursue"));
    expect(await ann.messages.last().innerText()).toMatch(/\+3: SR 6[^]*−1: SR 1[^]*gap 6 → 1/);
    expect([await gm.tokenPlace(hammer.token), await gm.tokenPlace(squid.token)]).toMatchObject([
      { i: 18, j: 14 },
      { i: 18, j: 15 },
    ]);
    await gm.click(button(gm.messages.last(), "Undo"));
    expect((await gm.tokenPlace(hammer.token)).i).toBe(12);
  });
});

test("with no hex map, a dogfight declares range, and wins its facing by a roll for position", async () => {
  const { world, gm, ann, hammer, squid } = await duel({}, { grid: { type: 1 } });
  await gm.setSetting("wildspace", "ruleset", "skill-based");
  await edit(world, (await openTab(gm, squid.token, "Construction")).getByLabel("Base AC"), "9");
  await closeWindows(gm);
  await gm.toggleCombat(hammer.token, squid.token);
  await useMenu(gm, "With no hex map", "3-D dogfight");
  await world.rollNext(d20s(15, 5));
  await gm.click(button(gm.tracker, "Begin Combat"));

  await ann.target(squid.token);
  const sheet = await ann.openSheet(hammer.token);
  const ballista = sheet.locator("li[data-weapon]", { hasText: "Aft heavy ballista" });
  expect(await sheet.getByLabel("Target shows its").count()).toBe(0);
  await insist(world, button(ballista, /^Fire/));
  expect(lastNotice(ann)).toContain("must bring it to bear");
  // Won by less than 5, the roll brings one weapon to bear on the broadside.
  await world.rollNext([...d20s(12, 10, 14), [4, 3]]);
  await ann.click(button(ballista, "Bring to bear"));
  await ann.click(button(ballista, /^Fire/));
  expect(await gm.messages.last().innerText()).toContain("against AC 15");
  expect(await hullOf(gm, squid)).toBe(40);

  await ann.click(button(sheet, "Speed 3"));
  expect(await sheet.innerText()).toMatch(/\+6\sspeed/);
  await ann.click(button(sheet, "Piloting task"));
  await ann.dialog
    .getByLabel("Check", { exact: false })
    .and(ann.dialog.locator("select"))
    .selectOption("Take 10");
  await ann.click(button(ann.dialog, "Resolve"));
  expect(await ann.dialog.getByRole("alert").innerText()).toContain("only the GM can allow taking 10");
});

test("a weapon with no figures under the ruleset says so, and its sheet adds them", async () => {
  const { world, gm, hammer } = await duelAlone();
  await gm.setSetting("wildspace", "ruleset", "skill-based");
  const sheet = await gm.openSheet(hammer.token);
  await gm.drop(await gm.packEntry("weapons", "Accelerator"), sheet);
  expect(await sheet.innerText()).toContain("Accelerator has no figures under this ruleset");

  const item = await gm.openSheet(
    await gm.run(`return (await fromUuid("${hammer.actor}")).items.getName("Accelerator").uuid`),
  );
  const figures = item.getByRole("group", { name: "Skill-based 3e" });
  const legends = () => figures.page().locator(".ws-body legend:visible").allTextContents();
  expect(await legends()).toEqual(["Mount", "Skill-based 3e"]);
  await gm.click(button(figures, "Add figures"));
  await figures.page().getByText("Figures for other rulesets").click();
  expect(await legends()).toEqual(["Mount", "Skill-based 3e", "Classic 3e", "Space Galleon"]);
  await edit(world, figures.getByLabel("Range increment"), "6");
  expect(await sheet.locator("li[data-weapon]", { hasText: "Accelerator" }).innerText()).toContain(
    "range 6/60",
  );
});
