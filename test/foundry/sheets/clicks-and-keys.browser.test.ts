// Clicks, keybindings and the tracker, while windows are drawn again under the user's hand.
import { expect, test } from "vitest";
import {
  beginBattle,
  button,
  closeWindows,
  duel,
  faces,
  hullOf,
  insist,
  launch,
  openTab,
  rowOf,
  wordsOf,
} from "../helpers.ts";
import { clickAround, focusOf, press, slowly, typeOver } from "../typist.ts";

const exact = { exact: true };

test("no click is lost, the keys work after one, and the tracker follows ten ships", async () => {
  const { world, gm, ann, hammer, squid } = await duel();
  const wasp = await launch(gm, "Wasp", { i: 3, j: 3 });
  const others = await gm.run<string[]>(`
    const token = await fromUuid("${wasp.token}");
    const names = ["Wasp (2)", "Wasp (3)", "Raider", "Raider", "Raider", "Raider", "Raider"];
    const copies = names.map((name, n) => ({ ...token.toObject(), y: token.y + 100 * (n + 1), name }));
    return (await token.parent.createEmbeddedDocuments("Token", copies)).map(({ uuid }) => uuid);`);
  await beginBattle(world, gm, hammer, squid, wasp, ...others.map((token) => ({ token, actor: "" })));
  await gm.run("game.togglePause(false, { broadcast: true })");
  const sheet = await ann.openSheet(hammer.token);
  const place = () => gm.tokenPlace(hammer.token);

  // Two new conditions move the button from under the pointer. Space then repeats nothing, and L turns.
  await clickAround(world, button(sheet, /^Ahead/), () =>
    gm.update(hammer.actor, { system: { conditions: { a: { kind: "note" }, b: { kind: "note" } } } }),
  );
  await press(world, ann, "Space", "l");
  expect(await place()).toMatchObject({ i: 13, rotation: 60 });

  // By the keyboard, a button is pressed, keeps the focus through the redraw, and lets the helm's keys by.
  await button(sheet, "Undo the last move").press("Space");
  await world.settled();
  expect([await wordsOf(focusOf(ann)), await place()]).toMatchObject([
    "Undo the last move",
    { i: 13, rotation: 0 },
  ]);
  await press(world, ann, "Enter");
  expect((await place()).i).toBe(12);

  // A key does not overtake a click that is waiting for an edit to be saved.
  await typeOver(sheet.getByLabel("Name", exact), "Mallet");
  world.network.latency = 400;
  await button(sheet, /^Ahead/).click();
  await ann.page.keyboard.press("j");
  world.network.latency = 0;
  await world.settled();
  expect(await place()).toMatchObject({ i: 13, j: 14, rotation: 300 });
  await ann.click(button(sheet, "Undo the last move"));

  // A hotbar key fires after a click on the sheet.
  await gm.update(squid.actor, { system: { hull: { value: 1 } } });
  await ann.dragToHotbar(sheet.locator("li[data-weapon]", { hasText: "Bow heavy catapult" }), 1);
  await ann.click(button(sheet.locator(".ws-targets"), "Squidship"));
  await world.rollNext(faces(20, 15));
  await press(world, ann, "1");
  const defeated = () => rowOf(ann, "Squidship").evaluate(({ classList }) => classList.contains("defeated"));
  expect([await hullOf(gm, squid), await defeated()]).toEqual([0, true]);

  // A wreck whose hull is raised is back in the battle.
  const wreck = await openTab(gm, squid.token, "Construction");
  await typeOver(wreck.getByLabel("Hull points", exact), "+10\n");
  await world.settled();
  expect([await hullOf(gm, squid), await defeated()]).toEqual([10, false]);

  // Tokens follow a new name, unless they have one of their own.
  await slowly(world, () => typeOver(wreck.getByLabel("Name", exact), "Kraken\n"));
  await gm.run(`await (await fromUuid("${others[1]}")).actor.update({ name: "Sting" })`);
  await gm.run(`await (await fromUuid("${wasp.token}")).baseActor.update({ name: "Hornet" })`);
  const names = ["Mallet", "Kraken", "Hornet (1)", "Hornet (2)", "Sting", "Raider (1)"];
  expect((await ann.tracker.locator(".combatant .name").allInnerTexts()).slice(0, 6)).toEqual(names);
  expect(await sheet.locator(".ws-targets strong").allInnerTexts()).toEqual(
    expect.arrayContaining(names.slice(1)),
  );
  expect(await gm.source(hammer.actor)).toMatchObject({ prototypeToken: { name: "Mallet" } });

  // The offer of an override keeps the focus through a redraw, as any other button does.
  await closeWindows(gm);
  const bridge = await gm.openSheet(hammer.token);
  await gm.target(squid.token);
  await insist(world, button(bridge, "Fire Aft heavy ballista"));
  await button(bridge, "Override").focus();
  await ann.update(hammer.actor, { system: { tons: 62 } });
  expect(await wordsOf(focusOf(gm))).toBe("Override");
  await closeWindows(gm);

  // A change draws each open window once, and so do any number of requests that come during a slow draw.
  await ann.run(`
    globalThis.drawn = [];
    Hooks.on("renderActorSheetV2", () => drawn.push("sheet"));
    Hooks.on("renderCombatTracker", () => drawn.push("tracker"));`);
  const drawn = () => ann.run<string[]>("return drawn.splice(0).sort()");
  await gm.update(hammer.actor, { system: { tons: 61 } });
  expect(await drawn()).toEqual(["sheet", "tracker"]);
  await ann.run(`
    const { sheet } = await fromUuid("${hammer.actor}");
    const begun = Promise.withResolvers();
    const over = Promise.withResolvers();
    sheet._preRender = () => (begun.resolve(), over.promise);
    sheet.render();
    await begun.promise;
    for (let request = 0; request < 4; request++) {
      sheet.render();
      await new Promise((resolve) => setTimeout(resolve, 60));
    }
    delete sheet._preRender;
    over.resolve();`);
  expect(await drawn()).toEqual(["sheet", "sheet"]);

  const list = gm.tracker.locator(".combat-tracker");
  const scrolled = () => list.evaluate(({ scrollTop }) => scrollTop);
  const activeIsInView = async () => {
    const [frame, row] = [await list.boundingBox(), await list.locator(".active").boundingBox()];
    return row.y >= frame.y - 1 && row.y + row.height <= frame.y + frame.height + 1;
  };
  for (const opener of await list.getByRole("button", { name: /^Details of/ }).all())
    if ((await opener.getAttribute("aria-expanded")) === "false") await opener.click();
  await list.evaluate((element) => element.scrollTo(0, 200));
  await gm.select(wasp.token);
  expect(await scrolled()).toBe(200);
  await gm.select();
  await clickAround(world, button(gm.tracker, "Next Turn"), () => ann.update(hammer.actor, { name: "Maul" }));
  await press(world, gm, "Space");
  expect(await wordsOf(list.locator(".active .name"))).toBe("Kraken");
  await gm.run("await game.combat.update({ turn: 9 })");
  expect([(await scrolled()) > 200, await activeIsInView()]).toEqual([true, true]);

  // The turn passes while another tab of the sidebar is on show.
  await gm.run(`ui.combat.element.style.display = "none"; await game.combat.update({ turn: 8 })`);
  await gm.run(`ui.combat.element.style.display = ""`);
  await expect.poll(activeIsInView).toBe(true);
});
