// What is typed is kept, while another seat changes the document and the server is slow to answer.
import { expect, test } from "vitest";
import { valueAt } from "../../../src/engine/plain-data.ts";
import { SILENCE_MS } from "../../../src/referee/waiting.ts";
import {
  button,
  closeWindows,
  duel,
  faces,
  hire,
  lastNotice,
  openMenu,
  openTab,
  postOn,
  seatCrew,
  showTab,
  systemOf,
  wordsOf,
} from "../helpers.ts";
import { clickAround, focusOf, press, slowly, typeAround, typeOn, typeOver } from "../typist.ts";

const exact = { exact: true };

test(
  "every sheet stores what is typed at full speed, whatever another seat changes meanwhile",
  { tags: ["sweep"] },
  async () => {
    const { world, gm, ann, hammer, squid } = await duel();
    const shared = (type: string, data: object) =>
      gm.create(type, { name: "New", ...data, ownership: { default: 3 } });

    const ship = await shared("Actor", { type: "ship" });
    const sheet = await openTab(gm, ship, "Construction");
    const field = (label: string) => sheet.getByLabel(label, exact);
    await slowly(world, () => typeOver(field("Hull points"), "35\t40\t2\tBlue\t45\t25\t"));
    expect(await systemOf(ann, ship)).toMatchObject({
      hull: { value: 35, max: 40 },
      speed: 2,
      side: "Blue",
      tons: 45,
      // Classic shows armour as 20 less the rating that is stored.
      armourRating: -5,
    });

    // A pool takes changes, even the same one twice before the first is saved, and stays within its bounds.
    await slowly(world, () => typeOver(field("Hull points"), "-5\n-5\n+3\n"));
    expect(await field("Hull points").inputValue()).toBe("28");
    for (const [label, typed, shown, notice] of [
      ["Hull points", "400\t", "28/40", "Hull points: 400 is more than the full 40, so it is not saved."],
      ["Hull points", "43\t44", "43/44", null],
      ["Hull points", "28", "28/44", null],
      ["Full hull", "50", "28/50", null],
      ["Hull points", "+30", "50/50", "Hull points: 58 would be more than the full 50, so it stops at 50."],
      ["Full hull", "42", "42/42", null],
      ["Hull points", "+x", "42/42", 'Hull points: "+x" is not a number.'],
      ["Hull points", "-50", "0/42", null],
    ] as const) {
      gm.notifications.length = 0;
      await typeOver(field(label), `${typed}\t`);
      await world.settled();
      const { value, max } = (await systemOf(ann, ship)).hull;
      expect([`${value}/${max}`, await field("Hull points").inputValue()]).toEqual([shown, String(value)]);
      expect(lastNotice(gm) ?? null).toEqual(notice && expect.stringContaining(notice));
    }

    // A field that is only focused shows the other seat's figure, still ready to be typed over.
    await ann.update(ship, { system: { hull: { max: 60 } } });
    expect(await focusOf(gm).inputValue()).toBe("60");
    await gm.page.keyboard.type("70");
    // The click that ends an edit is not lost to the redraw that follows it.
    await clickAround(world, sheet.locator("nav.tabs").getByText("Crew"), () => world.settled());
    expect(await postOn(sheet, "Lookout").isVisible()).toBe(true);
    expect((await systemOf(ann, ship)).hull.max).toBe(70);

    // The lookout's post is not stored until its first edit.
    await slowly(world, async () => {
      await postOn(sheet, "Lookout").getByLabel("Tied down").press("Space");
      for (let hand = 0; hand < 3; hand++) await gm.page.keyboard.press(hand ? "Enter" : "Shift+Tab");
      await typeOver(postOn(sheet, "Deck").getByLabel("Hands"), "+4\t");
    });
    expect((await systemOf(ann, ship)).posts).toMatchObject({
      lookout: { hands: 2, tiedDown: true, named: [] },
      deck: { hands: 11 },
    });

    await showTab(gm, sheet, "Notes");
    const notes = sheet.locator("prose-mirror textarea");
    await notes.focus();
    await ann.update(ship, { system: { description: "Theirs" } });
    expect(await focusOf(gm).inputValue()).toBe("Theirs");
    await typeAround(notes, () => ann.update(ship, { system: { description: "Again" } }));
    await showTab(gm, sheet, "Construction");
    expect((await systemOf(ann, ship)).description).toBe("120");

    // Turning to another program leaves the field as it is. The test's page always has the focus, so this acts it.
    await typeAround(field("Tons"), async () => {
      await focusOf(gm).evaluate((input: HTMLElement) => {
        Object.defineProperty(document, "activeElement", { value: input, configurable: true });
        Object.defineProperty(document, "hasFocus", { value: () => false, configurable: true });
        input.blur();
        for (const name of ["activeElement", "hasFocus"]) Reflect.deleteProperty(document, name);
        input.focus();
      });
      await ann.update(ship, { system: { beam: 30 } });
      expect((await systemOf(ann, ship)).tons).toBe(45);
    });

    // A write that the server rejects says so, and one that it never answers does not freeze its field.
    const isWrite = ({ kind }: { kind: string }) => kind === "write";
    world.spoil(gm, "reject", isWrite);
    await press(world, gm, "Tab");
    expect([await field("Tons").inputValue(), lastNotice(gm)]).toEqual([
      "45",
      expect.stringMatching(/^Tons is not saved/),
    ]);
    world.spoil(gm, "lose", isWrite);
    await typeOver(field("Tons"), "46\t7\t");
    await world.hurry(2 * SILENCE_MS);
    await expect.poll(() => field("Tons").inputValue()).toBe("45");
    // The next field is the AC, which is 20 less the rating.
    await expect.poll(() => systemOf(ann, ship)).toMatchObject({ tons: 45, armourRating: 13 });

    // A row that is removed takes its half-typed text with it.
    await gm.click(button(sheet, "Add a part"));
    await typeOver(sheet.getByRole("textbox", { name: "Part" }), "Mast");
    await ann.click(button(await openTab(ann, ship, "Construction"), /^Remove/));
    expect((await systemOf(gm, ship)).parts).toEqual({});
    await closeWindows(ann);
    await closeWindows(gm);

    const weapon = await shared("Item", { type: "weapon" });
    const mount = await gm.openSheet(weapon);
    await slowly(world, async () => {
      await typeOver(mount.getByLabel("People struck"), "3\t250\t2\t \t \t\t \t");
      await typeOver(mount.getByLabel("Hull damage"), "2d6+1\t3d8\t7\t");
    });
    const { arcs, ...typed } = await systemOf(ann, weapon);
    expect(arcs).toEqual([await mount.getByRole("checkbox").nth(2).getAttribute("value")]);
    expect(typed).toMatchObject({
      burst: 3,
      price: 250,
      tons: 2,
      profiles: { classic: { hull: "2d6+1", personnel: "3d8", range: 7 } },
    });
    await closeWindows(gm);

    // A shot lands on the ship in the middle of a figure.
    await ann.target(squid.token);
    await world.rollNext([...faces(20, 15), ...faces(4, 1, 1)]);
    const struck = await openTab(gm, squid.token, "Construction");
    await typeAround(struck.getByLabel("Full hull", exact), async () => {
      await ann.click(button(await ann.openSheet(hammer.token), "Fire Bow heavy catapult"));
      expect((await systemOf(ann, squid.actor)).hull).toEqual({ value: 43, max: 45 });
    });
    await slowly(world, () => typeOn(gm, "\t1\tRed\t"));
    expect(await systemOf(ann, squid.actor)).toMatchObject({
      hull: { value: 43, max: 120 },
      speed: 1,
      side: "Red",
    });
    await closeWindows(ann);
    await closeWindows(gm);

    const crew = await shared("Actor", { type: "crew" });
    const galleon = await shared("Actor", { type: "galleon" });
    for (const [uuid, tab, path] of [
      [hammer.actor, "Construction", "system.tons"],
      [galleon, "Crew", "system.crew"],
      [crew, "Figures", "system.hitPoints.max"],
      [weapon, null, "name"],
      [await shared("Item", { type: "module" }), null, "system.hitPoints"],
      [await shared("Item", { type: "feat" }), null, "name"],
    ] as const) {
      const open = await (tab ? openTab(gm, uuid, tab) : gm.openSheet(uuid));
      const stored = async () => String(valueAt(await ann.source(uuid), path.split(".")));
      await typeAround(open.locator(`[name="${path}"]`), () => ann.update(uuid, { [path]: 17 }));
      expect(await stored()).toBe("17");
      await press(world, gm, "Tab");
      expect(await stored()).toBe("120");
      await closeWindows(gm);
    }

    const figures = await openTab(gm, crew, "Figures");
    await slowly(world, () => typeOver(figures.getByLabel("Hit points", exact), "-9\n\t\t\t-2\t"));
    expect(await systemOf(ann, crew)).toMatchObject({ hitPoints: { value: -3 }, initiative: -2 });
    await closeWindows(gm);

    const plan = await openTab(gm, galleon, "Deck plan");
    await slowly(world, () => typeOver(plan.locator('[name="system.size"]'), "3\t4\t12\tGreen\t"));
    expect(await systemOf(ann, galleon)).toMatchObject({
      size: 3,
      speedRating: 4,
      defence: 12,
      side: "Green",
    });
  },
);

test("off the map, the range box, lists, dialogs and tool windows keep what is typed", async () => {
  const { world, gm, ann, hammer, squid } = await duel({}, { grid: { type: 0 } });
  await gm.setSetting("wildspace", "ruleset", "skill-based");
  const combat = await gm.toggleCombat(hammer.token, squid.token);
  let turns = 0;
  // A new condition adds a row above every control of the panel.
  const meanwhile = () =>
    ann.update(hammer.actor, { system: { conditions: { [`c${++turns}`]: { kind: "note", turns } } } });

  const ruleset = gm.tracker.getByLabel("Ruleset");
  await ruleset.click();
  await meanwhile();
  expect(await ruleset.evaluate((list) => list.matches(":open"))).toBe(true);
  await press(world, gm, "Home", "Enter");
  expect((await systemOf(ann, combat)).ruleset).toBe("classic");

  // An observer's sheet is disabled but for the panel.
  await gm.grant(squid.actor, ann, "OBSERVER");
  const observed = await ann.openSheet(squid.token);
  await typeAround(observed.getByLabel("Range in hexes"), () =>
    gm.update(squid.actor, { system: { conditions: { fire: { kind: "fire" } } } }),
  );

  await closeWindows(ann);

  const gunner = await hire(gm, "Gunner Brunna Flint", ann);
  await seatCrew(gm, hammer.token, gunner, "Bow heavy catapult");
  const post = await ann.openSheet(gunner);
  await typeAround(post.getByLabel("Range in hexes"), () =>
    gm.update(hammer.actor, { system: { conditions: { fire: { kind: "fire" } } } }),
  );
  await closeWindows(ann);

  const sheet = await gm.openSheet(hammer.token);
  const range = sheet.getByLabel("Range in hexes");
  await typeAround(range, () => ann.create("ChatMessage", { content: "Ahoy" }));
  await press(world, gm, "Tab");
  await typeOver(range, "far\t");
  await world.settled();
  expect([await range.inputValue(), lastNotice(gm)]).toEqual(["120", expect.stringContaining('"far"')]);
  const arc = sheet.locator("[data-select=arc]");
  await arc.click();
  await meanwhile();
  await press(world, gm, "End", "Enter");
  expect(await arc.inputValue()).toBe(await arc.locator("option").last().getAttribute("value"));

  // Someone who opens a dialog by the keyboard comes back to its button.
  await button(sheet, "Spell or attack").press("Enter");
  await world.settled();
  await typeAround(gm.dialog.getByRole("textbox").first(), meanwhile);
  await button(gm.dialog, "Cancel").press("Enter");
  await world.settled();
  expect(await wordsOf(focusOf(gm))).toBe("Spell or attack");
  await closeWindows(gm);

  const directory = await gm.openDirectory("actors");
  await gm.click(button(directory, "Browse"));
  await typeAround(gm.page.getByRole("searchbox"), meanwhile);
  await gm.click(button(gm.page.locator(".ws-yard"), "Clear"));
  expect(await gm.page.getByRole("searchbox").inputValue()).toBe("");
  await typeAround(gm.page.locator(".ws-yard [type=number]").first(), meanwhile);
  await closeWindows(gm);
  await gm.click(button(directory, "Import"));
  await typeAround(gm.page.locator(".ws-importer textarea"), meanwhile);
  await closeWindows(gm);

  await button(await openMenu(gm), "Forecast").click();
  const forecast = gm.page.locator(".ws-forecasting");
  const [runs, seed] = [forecast.locator("[name=runs]"), forecast.locator("[name=seed]")];
  await typeOver(runs, "20\t");
  // Pressed by script, as the end of a run would redraw the window without taking the focus.
  await typeAround(seed, async () => {
    await forecast.locator("[data-forecast=run]").dispatchEvent("click");
    await world.settled();
  });
  expect(await runs.inputValue()).toBe("20");
  await closeWindows(gm);
});
