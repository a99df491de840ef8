import { expect, test } from "vitest";
import {
  beginBattle,
  button,
  closeWindows,
  hullOf,
  joinAsGM,
  lastNotice,
  launch,
  newWorld,
} from "../helpers.ts";
import { importerOf } from "./importer.ts";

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
  expect(await window.getByRole("article").textContent()).toMatch(/MC E · AR 15 .*SR 5/);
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
