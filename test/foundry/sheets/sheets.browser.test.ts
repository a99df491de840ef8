import { expect, test } from "vitest";
import {
  answer,
  button,
  closeWindows,
  edit,
  joinAsGM,
  lastNotice,
  launch,
  newWorld,
  openTab,
  postOn,
  showTab,
  systemOf,
  wordsOf,
} from "../helpers.ts";

const exact = { exact: true };

test("a ship made from nothing takes an edit in every kind of field, and refuses a bad one by name", async () => {
  const world = await newWorld();
  const gm = await joinAsGM(world);
  const ship = await gm.create("Actor", { type: "ship", name: "Hulk" });
  const sheet = await gm.openSheet(ship);
  // A level 7 helmsman at a minor helm.
  expect(await wordsOf(sheet)).toMatch(/Hull 10\/10.* SR 2 .* CREW 10 .*No weapons are mounted/);

  await showTab(gm, sheet, "Construction");
  const field = (label: string) => sheet.getByLabel(label, exact);
  await edit(world, field("Name"), "<b>Hope</b>");
  await edit(world, field("Tons"), "25");
  await edit(world, field("Armour Rating"), "25");
  await edit(world, field("Side"), "Pirates");
  await edit(world, field("Speed"), "1");
  await field("Saves as").selectOption("Metal");
  await world.settled();
  await gm.click(field("Non-combatant"));
  expect(await systemOf(gm, ship)).toMatchObject({
    tons: 25,
    armourRating: -5,
    side: "Pirates",
    speed: 1,
    material: "metal",
    nonCombatant: true,
  });

  world.writes.length = 0;
  for (const [label, typed, notice, kept] of [
    ["Tons", "0", "Tons: 0 is too low. The least is 1.", "25"],
    ["Tons", "2.5", "Tons: 2.5 is not a whole number.", "25"],
    ["Tons", "", 'Tons: "" is not a number.', "25"],
    ["Armour Rating", "41", "Armour Rating: 41 is too high. The most is 40.", "25"],
    ["Name", "  ", "The name cannot be blank.", "<b>Hope</b>"],
  ] as const) {
    await edit(world, field(label), typed);
    expect([lastNotice(gm), await field(label).inputValue()]).toEqual([notice, kept]);
  }
  // The browser reads this as blank, which Speed would otherwise accept.
  await field("Speed").press("End");
  await field("Speed").press("e");
  await field("Speed").blur();
  await world.settled();
  expect(lastNotice(gm)).toMatch(/^Speed: .* is not a number/);
  expect(world.writes).toEqual([]);
  await edit(world, field("Speed"), "");
  expect((await systemOf(gm, ship)).speed).toBeNull();

  await gm.click(sheet.getByAltText("Picture"));
  await answer(gm, { Path: "systems/wildspace/assets/ships/eel.svg" }, "Confirm");
  expect(await gm.source(ship)).toMatchObject({ name: "<b>Hope</b>", img: expect.stringContaining("eel") });
  expect(Object.keys((await systemOf(gm, ship)).posts)).toEqual(["helm", "deck"]);
  await showTab(gm, sheet, "Crew");
  await gm.click(postOn(sheet, "Lookout").getByLabel("Tied down"));
  await gm.click(postOn(sheet, "Deck").getByLabel("Tied down"));
  const { lookout, deck } = (await systemOf(gm, ship)).posts;
  expect(lookout).toMatchObject({ named: [], hands: 0, novices: 0, fallen: 0, wounds: [], tiedDown: true });
  expect(deck).toMatchObject({ hands: 9, tiedDown: true });
  await showTab(gm, sheet, "Notes");
  await edit(world, sheet.locator("prose-mirror textarea"), "<p>Won at cards.</p>");
  expect((await systemOf(gm, ship)).description).toBe("<p>Won at cards.</p>");
  await showTab(gm, sheet, "Bridge");
  expect(await wordsOf(sheet)).toMatch(/25 tons · Metal.* AR 25 FORT \+10/);
});

test("a weapon made from nothing is edited on its own sheet, and a bad formula changes nothing", async () => {
  const world = await newWorld();
  const gm = await joinAsGM(world);
  const weapon = await gm.create("Item", { type: "weapon", name: "Harpoon" });
  const sheet = await gm.openSheet(weapon);
  const classic = (label: string) => postOn(sheet, "Classic 3e").getByLabel(label, exact);
  await edit(world, classic("Hull damage"), "2d4+1");
  await edit(world, classic("Threat from"), "");
  await edit(world, sheet.getByLabel("Bonus to hit"), "2");
  await gm.click(sheet.getByRole("checkbox", { name: "Aft" }));
  expect(await systemOf(gm, weapon)).toMatchObject({
    arcs: ["fore", "port", "starboard"],
    bonus: 2,
    profiles: { classic: { hull: "2d4+1", threat: null } },
  });

  world.writes.length = 0;
  for (const formula of ["2d", "", "9999d6"]) {
    await edit(world, classic("Hull damage"), formula);
    expect(lastNotice(gm)).toContain(`Hull damage: "${formula}" is not a dice formula such as 2d4+1`);
    expect(await classic("Hull damage").inputValue()).toBe("2d4+1");
  }
  expect(world.writes).toEqual([]);

  await closeWindows(gm);
  const bridge = await gm.openSheet(await gm.create("Actor", { type: "ship", name: "Hulk" }));
  await gm.drop(weapon, bridge);
  expect(await wordsOf(bridge)).toMatch(/Harpoon Loaded 2d4\+1 hull range 4\/8 crew 1\/1 Fire \+2/);
});

// The generations remove a stored key differently, and a token cannot remove its base Actor's at all.
test("weapons, posts and parts come and go, linked or not", async () => {
  const world = await newWorld();
  const gm = await joinAsGM(world);
  await gm.createScene();
  const linked = await launch(gm, "Wasp", { i: 12, j: 14 }, { actorLink: true });
  const base = await gm.importEntry(await gm.packEntry("ships", "Wasp"));
  const unlinked = await gm.placeActor(base, { i: 12, j: 16 });
  const untouched = await gm.source(base);

  for (const { token, actor } of [linked, unlinked]) {
    const sheet = await openTab(gm, token, "Crew");
    const deck = () => postOn(sheet, "Deck").getByLabel("Hands").inputValue();
    // Of 15 aboard, 4 work the ballista, 1 the helm, 1 is the relief and 1 keeps lookout.
    expect(await deck()).toBe("8");
    await gm.drop(await gm.packEntry("weapons", "Medium Catapult"), sheet);
    expect([await wordsOf(postOn(sheet, "Medium Catapult")), await deck()]).toEqual([
      expect.stringContaining("3/3"),
      "5",
    ]);

    await showTab(gm, sheet, "Construction");
    for (const name of ["Dorsal heavy ballista", "Medium Catapult"]) {
      await gm.click(button(sheet, `Remove ${name}`));
      await gm.click(button(gm.dialog, "Yes"));
    }
    const posts = Object.entries((await systemOf(gm, actor)).posts).filter(([, post]) => post);
    expect(posts.map(([id]) => id).sort()).toEqual(["deck", "helm", "lookout", "relief"]);
    expect((await systemOf(gm, actor)).posts.deck.hands).toBe(12);

    await gm.click(button(sheet, "Add a part"));
    await edit(world, sheet.getByRole("textbox", { name: "Part" }), "Mainsail");
    await edit(world, sheet.getByLabel("Hardness"), "2");
    await edit(world, sheet.getByLabel("Hardness"), "-1");
    expect(lastNotice(gm)).toBe("Hardness: -1 is too low. The least is 0.");
    expect(Object.values((await systemOf(gm, actor)).parts)).toMatchObject([
      { name: "Mainsail", hardness: 2 },
    ]);
    await gm.click(button(sheet, "Remove Mainsail"));
    expect((await systemOf(gm, actor)).parts).toEqual({});
    await closeWindows(gm);
  }
  expect(await gm.source(base)).toEqual(untouched);
});

test("a wrong drop is refused by name, and an observer can edit nothing", async () => {
  const world = await newWorld();
  const gm = await joinAsGM(world);
  const ann = await world.join("Ann");
  const ship = await gm.importEntry(await gm.packEntry("ships", "Wasp"));
  const person = await gm.create("Actor", { type: "crew", name: "Tam" });
  await gm.grant(ship, ann, "OWNER");
  await gm.grant(person, ann, "OWNER");
  world.writes.length = 0;
  for (const [on, pack, name, notice] of [
    [ship, "feats", "Ramming Focus", "Ramming Focus is a feat. Drop it on a crew member."],
    [ship, "ships", "Eel", "Eel is a ship. Only crew can hold a post."],
    [ship, "crew", "Loader Pim Tallow", "Loader Pim Tallow is in a compendium. Ask the GM to import them."],
    [person, "weapons", "Bombard", "Bombard is a weapon. Drop it on a ship."],
    [person, "ships", "Eel", "A crew member takes only feats. Drop Eel on a ship or a scene."],
  ] as const) {
    await ann.drop(await gm.packEntry(pack, name), await ann.openSheet(on));
    expect(lastNotice(ann)).toBe(notice);
  }
  expect(world.writes).toEqual([]);

  await closeWindows(ann);
  await gm.grant(ship, ann, "OBSERVER");
  const sheet = await openTab(ann, ship, "Construction");
  expect(await sheet.locator("input[name]:enabled, select[name]:enabled").count()).toBe(0);
  expect(await button(sheet, /^Remove/).count()).toBe(0);
  expect(await sheet.getByLabel("Tons", { exact: true }).inputValue()).toBe("18");
});
