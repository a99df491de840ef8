import { expect, test } from "vitest";
import { SILENCE_MS } from "../../../src/referee/waiting.ts";
import {
  beginBattle,
  button,
  closeWindows,
  hire,
  hullOf,
  joinAsGM,
  lastNotice,
  launch,
  newWorld,
  preparedWorld,
  seatCrew,
} from "../helpers.ts";

const PLOVER = `Plover
Built By: <img src=x onerror=alert(1)> & sons
Tonnage: 30-40 tons
Hull Points: 28
Crew: 8/30
Maneuver Class: C
Armor Rating: 6
Saves As: Thick Wood
Cost: 31,000 gp
Cargo: 14 tons
Air: 3,600
Standard Armament:
  1 Heavy Catapult (forward)
  1 Moon Cannon`;

async function importer() {
  const world = await newWorld();
  return importerOf(world, await joinAsGM(world));
}

function importerOf(world, gm) {
  const open = async () => gm.click(button(await gm.openDirectory("actors"), "Import"));
  const window = gm.page.locator("#wildspace-Importer");
  const paste = async (text) => {
    await window.getByRole("textbox").fill(text);
    await world.settled();
  };
  const pick = async (text) => {
    const file = { name: "fleet.csv", mimeType: "text/csv", buffer: Buffer.from(text) };
    await window.getByLabel("pick a CSV").setInputFiles(file);
  };
  return { world, gm, window, open, paste, pick };
}

test("from an empty world, a pasted stat block is previewed, launched and fired", async () => {
  const { world, gm, window, open, paste } = await importer();
  await open();
  await paste(PLOVER);
  const preview = await window.getByRole("article", { name: "Plover" }).innerText();
  expect(preview).toContain("Tons 30 · Hull 28 · Crew 8/30 · MC C");
  expect(preview).toContain("Cost 31000 gp · Cargo 14 t · Air 3600 person-days");
  expect(preview).toContain('Tonnage: "30-40 tons" was read as 30.');
  expect(preview).toContain('"1 Moon Cannon" is not a known weapon');
  expect(world.exportData().records.Actor ?? []).toEqual([]);

  await button(window, "Create 1 ship").dblclick();
  await world.settled();
  const [actor, ...others] = world.exportData().records.Actor;
  expect(others).toEqual([]);
  const read = (html) => new DOMParser().parseFromString(html, "text/html").body.textContent;
  expect(await gm.page.evaluate(read, actor.system.description)).toContain(
    "<img src=x onerror=alert(1)> & sons",
  );
  expect(await gm.page.locator("form.ws-sheet [name=name]").inputValue()).toBe("Plover");
  await closeWindows(gm);

  await gm.createScene();
  const plover = await gm.placeActor(`Actor.${actor._id}`, { i: 12, j: 14 });
  const squid = await launch(gm, "Squidship", { i: 14, j: 14 });
  await beginBattle(world, gm, plover, squid);
  await gm.target(squid.token);
  const sheet = await gm.openSheet(plover.token);
  await world.rollNext([
    [20, 15],
    [4, 2],
    [4, 3],
  ]);
  await gm.click(button(sheet, "Fire Heavy Catapult"));
  expect(await hullOf(gm, squid)).toBe(45 - 5);
});

test("a file's ships get stock art by name, and may mount the world's own weapons", async () => {
  const { world, gm, window, open, pick } = await importer();
  await gm.create("Item", { name: "Moon Cannon", type: "weapon" });
  await open();
  await pick(Buffer.from("Name,Tons\nL\x92\xC9toile,25", "latin1"));
  await expect.poll(() => window.innerText()).toContain("Save it again as UTF-8");
  await pick("\uFEFFOur fleet;;\r\n\r\nName;Tons;Weapons\r\nWASP;18;2 moon cannons\r\nSkua;20;\r\n");
  await gm.click(button(window, "Create 2 ships"));
  expect(lastNotice(gm)).toBe('2 ships are in the Actors folder "Imported ships".');
  const { Actor, Folder } = world.exportData().records;
  const wasp = "systems/wildspace/assets/ships/wasp.svg";
  expect(Actor).toMatchObject([
    { name: "WASP", img: wasp, prototypeToken: { texture: { src: wasp } }, folder: Folder[0]._id },
    { name: "Skua", img: expect.stringContaining("cog"), items: [] },
  ]);
  expect(Actor[0].items.map(({ name }) => name)).toEqual(["Moon Cannon 1", "Moon Cannon 2"]);
});

test("a fifth-edition ship gets the nearest hull's picture, which the preview and the sheet can change", async () => {
  const { world, gm, window, open, paste } = await importer();
  await open();
  await paste(`Skua\nAC 15\nHit Points 450\nSpeed 50 ft.\nKeel/Beam 250/25\n${"Slim. ".repeat(60)}`);
  expect(await window.getByRole("article").textContent()).toMatch(/MC E.*SR 5/);
  expect(await window.getByRole("textbox").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  const hulls = gm.page.getByRole("radiogroup", { name: "Choose a picture" });
  const chosen = () => hulls.locator("label:has(:checked)").innerText();
  const choose = async (name: string) => {
    await hulls.getByRole("radio", { name }).check();
    await gm.click(button(gm.page, "Use this picture"));
  };
  await gm.click(button(window, "Picture for Skua"));
  expect(await chosen()).toMatch(/Squidship\s+45 t · nearest/);
  expect(await hulls.getByRole("radio").count()).toBe(40);
  await choose("Lamprey");
  await gm.click(button(window, "Create 1 ship"));

  const sheet = gm.page.locator("form.ws-sheet");
  await gm.click(sheet.locator("[data-action=tab][data-tab=build]"));
  await gm.click(button(sheet, "Choose a picture"));
  expect(await chosen()).toContain("Lamprey");
  await choose("Viper");
  const img = "systems/wildspace/assets/ships/viper.svg";
  expect(world.exportData().records.Actor).toMatchObject([
    { img, prototypeToken: { texture: { src: img } } },
  ]);
});

test("what is too much, no ship, or stopped by a module is refused by name, and the text is kept", async () => {
  const { world, gm, window, open, paste, pick } = await importer();
  await open();
  await paste("Dear diary");
  expect(await window.getByRole("alert").innerText()).toContain("No ship was found");
  await pick("x".repeat(1_000_001));
  await window.getByText("more than 1 MB").waitFor();
  expect(await window.getByRole("textbox").inputValue()).toBe("Dear diary");
  await pick(`Name,Tons\n${"Skua,20\n".repeat(1001)}`);
  await window.getByText("That is 1001 ships").waitFor();
  expect(await button(window, "Create").count()).toBe(0);

  await gm.run('Hooks.on("preCreateActor", ({ name }) => name !== "Tern");');
  await paste("Name,Tons\nSkua,20\nTern,9");
  await gm.click(button(window, "Create 2 ships"));
  expect(lastNotice(gm)).toContain("No ship was imported");
  expect(world.exportData().records).toMatchObject({ Actor: [], Folder: [] });
  expect(await window.getByRole("textbox").inputValue()).toContain("Tern,9");
});

const STINT = `Stint\nTonnage: 20\nHull Points: 20\nCrew: 4/14\nMC: B\nAR: 6\nSaves As: Bone\nCost: 9,000 gp
Built By: Gnomes\nWeapons: 1 medium ballista (fore), 1 heavy catapult, blunt ram`;
const REFIT = `STINT\nTonnage: 26\nHull Points: 30\nAR: 4\nCargo: 5 tons
Built By: Gnomes\nWeapons: 2 medium ballistas (aft), 1 net <thrower>`;

/** The importer, open again in a world that has the Stint. */
async function withStint() {
  const { world, gm } = await preparedWorld(["stint"], {}, async (...table) => {
    const { gm, window, open, paste } = importerOf(...table);
    await open();
    await paste(STINT);
    await gm.click(button(window, "Create 1 ship"));
    await closeWindows(gm);
    return {};
  });
  const setting = importerOf(world, gm);
  const { window } = setting;
  const stints = () => world.exportData().records.Actor.filter(({ name }) => /stint/i.test(name));
  const tick = window.getByRole("checkbox", { name: "Update the world's" });
  return { ...setting, stints, tick, uuid: `Actor.${stints()[0]._id}` };
}

test("a ship of the same name is updated, and keeps what the block does not give", async () => {
  const { world, gm, window, open, paste, stints, tick, uuid } = await withStint();
  const [gunner, loader] = [
    await hire(gm, "Helmsman Oren Vash"),
    await gm.create("Actor", { name: "Wick", type: "crew" }),
  ];
  await seatCrew(gm, uuid, gunner, "Medium Ballista");
  await seatCrew(gm, uuid, loader, "Heavy Catapult");
  await gm.grant(uuid, { userId: world.userId("Ann") }, "OWNER");
  const img = "systems/wildspace/assets/ships/wasp.svg";
  const conditions = { leak: { kind: "note", cause: "Leaking" } };
  await gm.update(uuid, { img, system: { hull: { value: 13 }, side: "Guild", conditions } });
  const [before] = stints();
  const [ballista, catapult] = before.items;
  await gm.update(`${uuid}.Item.${ballista._id}`, { system: { bonus: 2 } });

  await open();
  await paste(REFIT);
  expect(await tick.isChecked()).toBe(true);
  const preview = await window.getByRole("article").innerText();
  expect(preview).toContain("Tons 26 · Hull 30 · Crew 4/14 · MC B");
  expect(preview).toContain("The update removes: Heavy Catapult.");
  expect(preview).not.toContain("assumed");
  await gm.click(button(window, "Update 1 ship"));
  expect(lastNotice(gm)).toBe("1 ship was updated.");

  const [after, ...others] = stints();
  expect(others).toEqual([]);
  expect(after).toMatchObject({ _id: before._id, name: "Stint", img, ownership: before.ownership });
  // 7 hull points were missing, and each ballista takes a ton of hold.
  expect(after.system).toMatchObject({
    tons: 26,
    hull: { value: 23, max: 30 },
    armourRating: 4,
    hold: 7,
    ram: "none",
  });
  expect(after.system).toMatchObject({
    maneuverClass: "B",
    material: "bone",
    price: 9000,
    side: "Guild",
    conditions,
  });
  expect(after.system.description.match(/Gnomes/g)).toHaveLength(1);
  expect(after.system.description).toMatch(/&[#\w]+;thrower&/);
  expect(after.items).toMatchObject([
    { _id: ballista._id, name: "Medium Ballista 1", system: { arcs: ["aft"], bonus: 2 } },
    { name: "Medium Ballista 2", system: { arcs: ["aft"] } },
  ]);
  const { posts } = after.system;
  expect(posts[ballista._id]).toEqual(before.system.posts[ballista._id]);
  expect([posts[ballista._id].named, posts.deck.named]).toEqual([[gunner], [loader]]);
  expect([posts[after.items[1]._id].hands, posts[catapult._id]]).toEqual([2, undefined]);
  expect(Object.values(posts).reduce((sum, { hands }) => sum + hands, 0)).toBe(14);
});

test("an update fits the ship's unlinked token to it, and Undo takes back both and the notes", async () => {
  const { gm, window, open, paste, uuid } = await withStint();
  await gm.createScene();
  const { actor } = await gm.placeActor(uuid, { i: 12, j: 14 });
  await gm.update(actor, { system: { hull: { value: 16 }, posts: { deck: { hands: 1 } } } });
  const stateOf = async (ship: string) => {
    const { system, items } = await gm.source(ship);
    const posts = Object.entries(system.posts).filter(([, post]) => post);
    return {
      hull: system.hull,
      notes: system.description,
      weapons: items.map(({ name }) => name).sort(),
      hands: posts.reduce((sum, [, { hands }]) => sum + hands, 0),
      gunPosts: posts.filter(([id]) => id.length === 16).length,
    };
  };
  const before = [await stateOf(uuid), await stateOf(actor)];

  await open();
  await paste(REFIT.replace("Points: 30", "Points: 10"));
  await gm.click(button(window, "Update 1 ship"));
  expect(await stateOf(actor)).toEqual({
    hull: { value: 6, max: 10 },
    notes: expect.stringContaining("thrower"),
    weapons: ["Medium Ballista 1", "Medium Ballista 2"],
    hands: before[1].hands,
    gunPosts: 2,
  });
  await closeWindows(gm);
  await gm.click(button(gm.messages.last(), "Undo"));
  expect([await stateOf(uuid), await stateOf(actor)]).toEqual(before);
});

test("without the tick a second ship is made, and of two the GM picks which to update", async () => {
  const { world, gm, window, open, paste, stints, tick } = await withStint();
  await gm.create("Actor", { name: "Skua", type: "crew" });
  await open();
  await paste(STINT);
  await gm.click(tick);
  expect(await window.getByRole("textbox").inputValue()).toBe(STINT);
  await gm.click(button(window, "Create 1 ship"));
  await closeWindows(gm);

  await open();
  await paste("Name,Tons\nStint,44\nSkua,9");
  expect([await tick.count(), await tick.isChecked()]).toEqual([1, false]);
  await gm.click(tick);
  await window.getByLabel("Ship to update").selectOption(stints()[1]._id);
  await world.settled();
  await gm.click(button(window, "Create 1 and update 1"));
  expect(stints().map(({ system, items }) => [system.tons, items.length])).toEqual([
    [20, 2],
    [44, 2],
  ]);
  expect(world.exportData().records.Actor.filter(({ name }) => name === "Skua")).toHaveLength(2);
});

test.each(["preUpdateActor", "preUpdateItem", "preCreateItem", "preDeleteItem"])(
  "an update that a module stops at %s says so, loses no weapon, and can be finished",
  async (hook) => {
    const { world, gm, window, open, paste, stints } = await withStint();
    const names = () => stints()[0].items.map(({ name }) => name);
    await gm.run(`globalThis.veto = Hooks.on("${hook}", () => false);`);
    await open();
    await paste(REFIT);
    await gm.click(button(window, "Update 1 ship"));
    expect(lastNotice(gm)).toContain("Stint was not fully updated");
    expect(names()).toContain("Heavy Catapult");

    await gm.run(`Hooks.off("${hook}", globalThis.veto);`);
    await gm.click(button(window, "Update 1 ship"));
    // An update that could not be taken back whole holds up the next for a few seconds.
    await world.hurry(2 * SILENCE_MS);
    await expect.poll(names).toEqual(["Medium Ballista 1", "Medium Ballista 2"]);
    expect(stints()[0].system.hull).toEqual({ value: 30, max: 30 });
  },
);
