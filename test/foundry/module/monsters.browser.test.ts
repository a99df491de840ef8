import { expect, test } from "vitest";
import type { Seat } from "../../double/seat.ts";
import {
  answer,
  beginBattle,
  button,
  closeWindows,
  d20s,
  duelAlone,
  faces,
  generation,
  hullOf,
  joinAsGM,
  lastNotice,
  newWorld,
  nextTurn,
  openTab,
  systemOf,
  useMenu,
  wordsOf,
} from "../helpers.ts";
import { playFewBattles } from "../../support/browser.ts";
import { ITEMS_5E } from "./host-items.ts";
import { dragonIn, SHIPS_PAGE } from "./host-monsters.ts";
import { combatsIn, crewedDuel, found, hitPointsOf, HOST_IDS, inHost, send, undo } from "./hosts.ts";

const MAKE = "Make the creature";
const uuidOf = (gm: Seat, name: string) => gm.run<string>(`return game.actors.getName("${name}")?.uuid`);
const tokenOf = (gm: Seat, name: string) =>
  gm.run<string>(`return canvas.scene.tokens.getName("${name}")?.uuid`);
const barOf = (seat: Seat) => seat.page.getByRole("toolbar", { name: "Ship actions" });
const lifeOf = async (gm: Seat, uuid: string) => (await hitPointsOf(gm, uuid))[0];

test("a GM pastes 5e ships and drags in their own dragon: the faster ship gains, and the dragon fights", async () => {
  const world = await newWorld(inHost("dnd5e"));
  const gm = await joinAsGM(world);
  const importer = await gm.openMenu("wildspace-ships.Importer");
  await importer.getByRole("textbox").fill(SHIPS_PAGE);
  await importer.getByRole("article", { name: "Red Skua" }).waitFor();
  await gm.click(importer.locator("[data-action=create]"));
  await closeWindows(gm);

  // Both ships head south, and the Skua is eight hexes astern.
  await gm.createScene({ name: "Stars", grid: { type: 4, distance: 300 } });
  const petrel = await gm.placeActor(await uuidOf(gm, "Grey Petrel"), { i: 10, j: 14 }, { disposition: 1 });
  const skua = await gm.placeActor(await uuidOf(gm, "Red Skua"), { i: 2, j: 14 });
  await beginBattle(world, gm, petrel, skua);
  for (const { token } of [petrel, skua]) {
    await gm.select(token);
    const ahead = barOf(gm).getByRole("button", { name: /^Ahead/, disabled: false });
    while (await ahead.count()) await gm.click(ahead);
    await nextTurn(gm);
  }
  const rows = [(await gm.tokenPlace(petrel.token)).i, (await gm.tokenPlace(skua.token)).i];
  expect(rows).toEqual([10 + 3, 2 + 5]);

  const pattern = await gm.create("Actor", dragonIn("dnd5e"));
  await gm.placeActor(pattern, { i: 14, j: 14 });
  await answer(gm, {}, MAKE);
  const [dragon, sheet] = [await tokenOf(gm, "Old Rime"), await uuidOf(gm, "Old Rime (own sheet)")];
  expect(await gm.source(dragon)).toMatchObject({ width: 1, height: 1, disposition: -1 });

  // A medium ballista deals 1d3.
  await gm.select(petrel.token);
  await gm.target(dragon);
  await world.rollNext([...d20s(15), ...faces(3, 3)]);
  await gm.click(button(barOf(gm), /^Fire Medium Ballista/).first());
  expect([await lifeOf(gm, sheet), await lifeOf(gm, pattern)]).toEqual([170, 200]);

  // The Petrel stops beside the dragon, whose breath of 12d6 comes to 60: 6 hull points, or 3 on a save.
  await world.rollNext(d20s(1));
  await nextTurn(gm, 2);
  await gm.select(dragon);
  await gm.target(petrel.token);
  await world.rollNext(faces(6, ...Array(12).fill(5)));
  await gm.click(button(barOf(gm), /^Breath/));
  const { hull, crew } = await systemOf(gm, petrel.actor);
  expect([[24, 27].includes(hull.value), crew.lost > 0]).toEqual([true, true]);
});

test.each(HOST_IDS)("a monster and its own sheet agree, in %s", { tags: ["sweep"] }, async (id) => {
  const { world, gm, hammer, squid } = await duelAlone(inHost(id));
  const attributes = { movement: { fly: 200 }, speed: { fly: { base: 200, total: 200 } } };
  const sheet = await gm.create(
    "Actor",
    dragonIn(id, { prototypeToken: { actorLink: true }, system: { attributes } }),
  );
  await beginBattle(world, gm, hammer, squid);
  const { token } = await gm.placeActor(sheet, { i: 12, j: 14 }, { hidden: true });
  await gm.click(button(gm.dialog, "Cancel"));
  await gm.toggleCombat(token);
  expect(await wordsOf(gm.dialog)).toMatch(
    /200 of 200.*Immune to fire.*Breath 12d6 cold · 60 ft cone · Reflex DC 21 for half.*once in 2 turns.*Claw \+14 to hit · 2 × 2d6\+8 slashing.*full attack.*Bite \+14.*flying speed of 200/,
  );
  expect(await gm.dialog.getByRole("textbox", { name: "SR" }).inputValue()).toBe("10");
  await answer(gm, { SR: "lots" }, MAKE);
  expect(await wordsOf(gm.dialog.getByRole("alert"))).toContain("SR");
  await answer(gm, { SR: "6" }, MAKE);
  const creature = await uuidOf(gm, "Old Rime (ship scale)");
  expect([await combatsIn(gm), (await systemOf(gm, creature)).helm.rating]).toEqual([
    [expect.stringMatching(/^\*.*Old Rime$/)],
    6,
  ]);

  const state = async () => [
    await lifeOf(gm, sheet),
    (await systemOf(gm, creature)).hull.value,
    ...(await gm.run<boolean[]>(
      `return [${found(sheet)}.statuses.has("dead"), game.combat.combatants.getName("Old Rime").isDefeated]`,
    )),
  ];
  const harm = (damage: string, more = {}) =>
    gm.run(send({ type: "harm", target: creature, name: "Reef", damage, ...more }));
  await harm("50", { damageType: "fire" });
  await harm("33");
  expect(await state()).toEqual([167, 17, false, false]);
  const ann = await world.join("Ann");
  expect(await ann.page.locator("body").innerText()).not.toMatch(/Old Rime|167/);
  await undo(gm);
  expect(await state()).toEqual([200, 20, false, false]);
  await harm("200");
  expect(await state()).toEqual([0, 0, true, true]);
  await undo(gm);
  expect(await state()).toEqual([200, 20, false, false]);
  await gm.update(sheet, { "system.attributes.hp.value": 0 });
  expect(await state()).toEqual([0, 0, true, true]);
  await gm.update(sheet, { "system.attributes.hp.value": 41 });
  expect(await state()).toEqual([41, 5, false, false]);

  await gm.placeActor(sheet, { i: 3, j: 3 });
  expect(lastNotice(gm)).toContain("already fights at ship scale");
  const copy = await gm.placeActor(creature, { i: 5, j: 5 }, { actorLink: false });
  await gm.run(send({ type: "harm", target: copy.actor, name: "Reef", damage: "20" }));
  expect([await hullOf(gm, copy), await lifeOf(gm, sheet)]).toEqual([3, 41]);

  const construction = await openTab(gm, creature, "Construction");
  expect(await button(construction, "Refresh from compendium").count()).toBe(0);
  await gm.click(button(construction, "Open its own sheet"));
  await gm.page.getByText("Hit points 41, temporary 0").waitFor();
  await gm.delete(sheet);
  await harm("11");
  expect((await systemOf(gm, creature)).monster.hitPoints.value).toBe(30);
  await gm.delete(creature);
  await undo(gm);
  expect(lastNotice(gm)).toContain("add 11 to its hit points");
});

test(
  "a creature is made from the Actors tab, wholly or not at all, and a smaller NPC is refused",
  { tags: ["sweep"] },
  async () => {
    const { world, gm } = await duelAlone(inHost("dnd5e"));
    const ogre = await gm.create(
      "Actor",
      dragonIn("dnd5e", {
        name: "Ogre",
        prototypeToken: { name: "Ogre" },
        system: { traits: { size: "lg" } },
      }),
    );
    await gm.placeActor(ogre, { i: 3, j: 3 });
    expect([lastNotice(gm), await gm.dialog.count()]).toEqual([
      expect.stringContaining("Ogre is smaller than Huge"),
      0,
    ]);

    const pattern = await gm.create("Actor", dragonIn("dnd5e"));
    const names = () =>
      gm.run<string[]>(
        `return game.actors.map(({ name }) => name).filter((name) => name.includes("(")).sort()`,
      );
    const [shows, press] =
      generation === 13 ? ["condition(row)", "callback(row)"] : ["visible(row)", "onClick(null, row)"];
    const rightClick = (uuid: string) =>
      gm.run(`const entries = [], row = { dataset: { entryId: ${found(uuid)}.id } };
      Hooks.callAll("getActorContextOptions", ui.actors, entries);
      return entries[0].${shows} && (entries[0].${press}, true);`);
    expect([await rightClick(ogre), await rightClick(pattern)]).toEqual([false, true]);
    await answer(gm, {}, MAKE);
    expect(await names()).toEqual(["Old Rime (own sheet)", "Old Rime (ship scale)"]);
    await undo(gm);
    expect(await names()).toEqual([]);

    const { token } = await gm.placeActor(pattern, { i: 6, j: 6 });
    world.cutOff(gm, { afterWrites: 2 });
    await button(gm.dialog, MAKE).click();
    await world.settled();
    await gm.reload();
    expect([await names(), await tokenOf(gm, "Old Rime")]).toEqual([
      ["Old Rime (own sheet)", "Old Rime (ship scale)"],
      expect.not.stringContaining(token),
    ]);
    await undo(gm);
    expect([await names(), await tokenOf(gm, "Old Rime")]).toEqual([[], token]);
  },
);

test(
  "a wounded token's monster meets a hero's spell, the autopilot and the forecast, and outlasts the battle",
  { tags: ["sweep"] },
  async () => {
    const { world, gm, hammer, squid, ilse } = await crewedDuel("dnd5e");
    await gm.setSetting("wildspace-ships", "heroes", true);
    await gm.run(
      `await ${found(ilse)}.createEmbeddedDocuments("Item", [${JSON.stringify(ITEMS_5E.fireBolt)}])`,
    );
    const pattern = await gm.create(
      "Actor",
      dragonIn("dnd5e", { system: { traits: { di: { value: ["acid"] }, dr: { value: ["fire"] } } } }),
    );
    const placed = await gm.placeActor(pattern, { i: 11, j: 14 });
    await gm.click(button(gm.dialog, "Cancel"));
    await gm.update(placed.actor, { "system.attributes.hp.value": 150 });
    await gm.toggleCombat(placed.token, hammer.token, squid.token);
    await answer(gm, {}, MAKE);
    const [creature, sheet] = [
      await uuidOf(gm, "Old Rime (ship scale)"),
      await uuidOf(gm, "Old Rime (own sheet)"),
    ];
    await world.rollNext(d20s(20, 1, 15));
    await gm.click(button(gm.tracker, "Begin Combat"));
    expect(await combatsIn(gm)).toHaveLength(1);

    await gm.select(hammer.token);
    await gm.target(await tokenOf(gm, "Old Rime"));
    await world.rollNext([...d20s(15), ...faces(10, 4, 5)]);
    await gm.run(`await ${found(ilse)}.items.getName("Fire Bolt").system.activities.contents[0].use()`);
    expect([await lifeOf(gm, sheet), await lifeOf(gm, pattern)]).toEqual([150 - 4, 200]);
    await closeWindows(gm);

    await nextTurn(gm);
    await gm.select(await tokenOf(gm, "Old Rime"));
    await gm.target(hammer.token);
    await gm.click(button(barOf(gm), /^Fire at the crew/));
    expect([await gm.messages.filter({ hasText: /Claw.*Bite/s }).count(), await hullOf(gm, hammer)]).toEqual([
      1, 60,
    ]);
    await undo(gm);
    await gm.click(button(barOf(gm), /^Autopilot/));
    expect(await gm.messages.filter({ hasText: "Breath" }).count()).toBe(1);

    await playFewBattles(gm.page);
    await useMenu(gm, "Forecast");
    await gm.page
      .locator(".ws-forecast")
      .getByRole("row", { name: /Old Rime/ })
      .waitFor();
    await closeWindows(gm);
    await gm.run("void game.combat.endCombat()");
    await gm.click(button(gm.dialog, "Yes"));
    await gm.delete(creature);
    expect([await combatsIn(gm), await lifeOf(gm, sheet)]).toEqual([[], 146]);
  },
);

test(
  "a monster's wound is whole or absent, wherever the referee is cut off",
  { tags: ["sweep"] },
  async () => {
    const { world, gm } = await duelAlone(inHost("dnd5e"));
    const sheet = await gm.create("Actor", dragonIn("dnd5e", { prototypeToken: { actorLink: true } }));
    await gm.click(button(await gm.openSheet(sheet), "Make a ship-scale creature of this"));
    await answer(gm, {}, MAKE);
    const creature = await uuidOf(gm, "Old Rime (ship scale)");
    for (const afterWrites of [1, 2, 3]) {
      world.cutOff(gm, { afterWrites });
      await gm.run(
        send({ type: "harm", target: creature, name: "Reef", damage: "10" }).replace("await", "void"),
      );
      await gm.reload();
      expect([await lifeOf(gm, sheet), (await systemOf(gm, creature)).hull.value]).toEqual([
        200 - 10 * afterWrites,
        20 - afterWrites,
      ]);
    }
    // The creature's own write goes through, and has nothing left to change when the referee tries again.
    world.spoil(gm, "reject", (request) => JSON.stringify(request).includes("attributes"));
    await gm.run(send({ type: "harm", target: creature, name: "Reef", damage: "10" }));
    await gm.run(send({ type: "harm", target: creature, name: "Reef", damage: "10" }));
    expect([await lifeOf(gm, sheet), (await systemOf(gm, creature)).hull.value]).toEqual([150, 15]);
  },
);
