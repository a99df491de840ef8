import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  beginBattle,
  button,
  closeWindows,
  joinAsGM,
  newWorld,
  openMenu,
  sample,
  wordsOf,
} from "../helpers.ts";
import { scratchFolder } from "../../support/build.ts";
import { ITEMS_5E, SLOTS_5E } from "./host-items.ts";
import { crewedDuel, found, inHost } from "./hosts.ts";

test("the quick start, the browser, the autopilot and the forecast work in a host's world", async () => {
  const { gm, actors } = await sample("Lamp oil and rockets", inHost("pf1"));
  await gm.click(button(await gm.openSheet(actors["Lantern Brig"]), /^Autopilot/));
  await closeWindows(gm);
  await button(await openMenu(gm), "Forecast").click();
  const forecast = gm.page.locator(".ws-forecast");
  await button(forecast, "Stop").click();
  await forecast.getByLabel("Battles").fill("5");
  await button(forecast, "Run").click();
  await forecast.getByText("5 battles").waitFor();
  await closeWindows(gm);

  await gm.create("Item", { name: "Cutlass", type: "weapon" });
  const browser = await gm.openMenu("wildspace-ships.Browser");
  await gm.click(button(browser, /^Weapons \d/));
  expect([await wordsOf(browser), gm.notifications]).toEqual([
    expect.stringMatching(/^(?!.*Cutlass).*Heavy Catapult/),
    [],
  ]);
});

test("a forecast counts a host character's own Items, and spends none of her slots", async () => {
  const { world, gm, toma, hammer, squid } = await crewedDuel("dnd5e");
  await gm.setSetting("wildspace-ships", "heroes", true);
  await gm.update(toma, { system: { spells: SLOTS_5E } });
  await beginBattle(world, gm, hammer, squid);
  await button(await openMenu(gm), "Forecast").click();
  const forecast = gm.page.locator(".ws-forecast");
  const enemyCasualties = async (runs: number) => {
    await forecast.getByLabel("Battles").fill(String(runs));
    await button(forecast, "Run again").click();
    await forecast.getByText(`${runs} battles`).waitFor();
    return Number(
      await forecast
        .getByRole("row", { name: /^Squidship/ })
        .locator("td")
        .last()
        .innerText(),
    );
  };
  const unarmed = await enemyCasualties(20);
  await gm.run(
    `await ${found(toma)}.createEmbeddedDocuments("Item", [${JSON.stringify(ITEMS_5E.fireball)}])`,
  );
  const before = await gm.source(toma);
  // One Fireball catches six hands, and she has the slots for three.
  expect((await enemyCasualties(21)) - unarmed).toBeGreaterThan(6);
  expect(await gm.source(toma)).toEqual(before);
});

test("a dnd5e vehicle becomes a ship, by way of the importer", async () => {
  const gm = await joinAsGM(await newWorld(inHost("dnd5e")));
  const system = {
    attributes: {
      ac: { flat: 15, calc: "default" },
      hp: { value: 120, max: 300, dt: 15 },
      capacity: { creature: "40", cargo: { value: 24_000, units: "lb" } },
      movement: { fly: 50, units: "ft" },
      price: { value: 900, denomination: "pp" },
    },
    crew: { value: [] },
    details: {
      biography: {
        value:
          '<p><b>Crew:</b> 20</p><p>AC 3 when @UUID[Scene.abc]{beached}.</p><section class="secret">Cursed</section>',
      },
    },
    traits: { keel: { value: 100, units: "ft" }, beam: { value: 6, units: "m" } },
  };
  const items = [
    { name: "Ballista", type: "weapon", system: { quantity: 2 } },
    { name: "Mangonel", type: "weapon" },
  ];
  const vehicle = await gm.create("Actor", { name: "Grey Petrel", type: "vehicle", system, items });
  const before = await gm.source(vehicle);
  await gm.click(button(await gm.openSheet(vehicle), "Make a Wildspace ship of this"));
  await gm.click(gm.page.locator(".ws-importer [data-action=create]"));

  const ship = await gm.run(
    `return game.actors.find(({ type }) => type === "wildspace-ships.ship").toObject()`,
  );
  expect(ship).toMatchObject({
    name: "Grey Petrel",
    system: {
      tons: 30,
      hull: { value: 12, max: 30 },
      armourRating: 5,
      keel: 100,
      beam: 20,
      crew: { min: 20, max: 40 },
      helm: { kind: "nonstandard", rating: 5 },
      maneuverClass: "C",
      // Its hull, without two medium ballistae and a medium catapult.
      price: 9000 - 2 * 600 - 700,
      // 12 tons of cargo, and a ton for each weapon.
      hold: 15,
    },
  });
  expect([ship.items.map(({ name }) => name), await gm.source(vehicle)]).toEqual([
    ["Medium Ballista 1", "Medium Ballista 2", "Medium Catapult"],
    before,
  ]);
  expect(ship.system.description).toBe(
    "<p>Damage Threshold: 15</p><p>Speed: 50 ft.</p><p>Crew: 20</p><p>AC 3 when beached.</p>",
  );

  await closeWindows(gm);
  const jammer = await gm.create("Actor", {
    name: "Skua",
    type: "vehicle",
    system: { attributes: { ac: { flat: 13, calc: "flat" }, hp: { value: 110, max: 110 } } },
    flags: { wjmais: { cargo: 10, crew: { min: 6, max: 20 }, speed: { tactical: 3000, mnv: 180 } } },
    items: [{ name: "Ballista", type: "weapon", flags: { wjmais: { location: "aft" } } }],
  });
  await gm.click(button(await gm.openSheet(jammer), "Make a Wildspace ship of this"));
  expect(await gm.page.getByRole("article", { name: "Skua" }).textContent()).toMatch(
    /Crew 6\/20 · MC B.*SR 6 · Cargo 10 t.*Medium Ballista \(Aft\)/s,
  );
});

test("the GM is told once of a version of the host that the module was not written for", async () => {
  const folder = scratchFolder();
  cpSync(inHost("pf1").system, folder, { recursive: true });
  writeFileSync(
    join(folder, "pf1.json"),
    readFileSync(join(folder, "pf1.json"), "utf8").replace("10.8", "12.1"),
  );
  const gm = await joinAsGM(await newWorld({ ...inHost("pf1"), system: folder }));
  await gm.reload();
  expect(gm.notifications.map(({ text }) => text)).toEqual([
    expect.stringContaining("not written for Stand-in for pf1 12.1"),
  ]);
});
