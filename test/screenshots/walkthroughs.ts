// Follows the steps of the two first-battle pages, and takes their pictures on the way.
import assert from "node:assert/strict";
import type { Seat } from "../double/seat.ts";
import { playOn, watchEffects } from "../foundry/effects.ts";
import { ITEMS_5E, SLOTS_5E, WIZARD_5E } from "../foundry/module/host-items.ts";
import { barOf, button, closeWindows, inWorld, joinOnLaptop, pathOf, save } from "./camera.ts";

const users = { GM: "gm", Ann: "player" } as const;

function press(seat: Seat, name: string | RegExp) {
  return seat.click(button(barOf(seat), name));
}

function actorNamed(gm: Seat, name: string) {
  return gm.run<string>(`return game.actors.getName("${name}").uuid`);
}

/** Waits while the enemies play their turns. */
function roundTwo(gm: Seat) {
  return gm.tracker.getByText("Round 2").waitFor({ timeout: 120_000 });
}

async function endCombat(gm: Seat) {
  await gm.click(button(gm.tracker, "End Combat"));
  await gm.click(button(gm.dialog, "Yes"));
}

async function pickSample(gm: Seat, picture?: string) {
  await gm.click(button(await gm.openDirectory("actors"), "Quick start"));
  const window = gm.page.locator(".application", { has: gm.page.locator("[data-sample]") });
  if (picture) await save(window, picture);
  await gm.click(button(window, /A party of five/));
  // Closes the Actors tab, which on the double would crowd out the chat.
  await gm.page.locator("#sidebar details[open] > summary").click();
}

export function systemWalkthrough() {
  return inWorld({ system: "dist", users }, async (world) => {
    const gm = await joinOnLaptop(world, "GM");
    await pickSample(gm, "quick-start");
    await gm.screenshot(pathOf("first-battle"));

    await press(gm, "Ahead");
    await world.rollNext([
      [20, 12],
      [4, 3],
      [4, 2],
    ]);
    await press(gm, /^Fire Bow heavy catapult/);
    await save(gm.messages.last(), "first-shot");
    await gm.click(button(gm.messages.last(), "Undo"));
    await press(gm, /^Fire Bow heavy catapult/);
    await press(gm, /^Composite longbow/);
    await press(gm, "End turn");
    await roundTwo(gm);

    const wizard = await actorNamed(gm, "Wizard Maelis Thorn");
    await gm.grant(wizard, { userId: world.userId("Ann") }, "OWNER");
    await gm.click(button(gm.dialog, "Save"));
    await save(barOf(await joinOnLaptop(world, "Ann")), "player-bar");

    await endCombat(gm);
  });
}

export function moduleWalkthrough() {
  const host = { system: "test/hosts", manifest: "dnd5e.json", modules: ["build/module"], users };
  return inWorld(host, async (world) => {
    const gm = await joinOnLaptop(world, "GM");
    const wizard = await gm.create("Actor", {
      name: "Ilse",
      type: "character",
      img: await gm.run(
        `return (await fromUuid("${await gm.packEntry("crew", "Lookout Wren Halloway")}")).img`,
      ),
      prototypeToken: { actorLink: true },
      system: { ...WIZARD_5E.system, spells: SLOTS_5E },
      items: [...WIZARD_5E.items, ITEMS_5E.fireball, ITEMS_5E.fireBolt, ITEMS_5E.scorchingRay],
    });
    await gm.grant(wizard, { userId: world.userId("Ann") }, "OWNER");
    await pickSample(gm);

    await press(gm, "All orders");
    const sheet = gm.page.locator(".application", { has: gm.page.locator("nav.tabs") });
    await gm.click(sheet.locator("nav.tabs").getByText("Crew"));
    const deck = sheet.getByRole("group", { name: "Deck", exact: true });
    await gm.drop(wizard, deck);
    await gm.click(button(gm.dialog, "Save"));
    await deck.evaluate((post) => post.scrollIntoView({ block: "end" }));
    await save(sheet, "module-crew");
    await closeWindows(gm);

    const ann = await joinOnLaptop(world, "Ann");
    await press(gm, "Ahead");
    await press(gm, "Ahead");
    await save(barOf(ann), "module-bar");
    await watchEffects(ann);
    await press(ann, /^Fireball/);
    await world.rollNext([4, 5, 3, 4, 6, 2, 4, 4].map((face) => [6, face]));
    await ann.click(button(ann.dialog, "Use"));
    await playOn(ann, 750);
    await ann.screenshot(pathOf("module-spell"));

    const slots = () => gm.run(`return fromUuidSync("${wizard}").system.spells.spell3.value`);
    assert.equal(await slots(), SLOTS_5E.spell3.max - 1);
    await gm.click(button(gm.messages.last(), "Undo"));
    assert.equal(await slots(), SLOTS_5E.spell3.max);
    await press(gm, /^Fire /);
    await press(gm, "End turn");
    await gm.click(button(gm.dialog, "Yes"));
    await roundTwo(gm);

    await endCombat(gm);
    const ship = await gm.openSheet(await actorNamed(gm, "Squidship"));
    await gm.click(ship.locator("nav.tabs").getByText("Crew"));
    await gm.click(button(ship, "Put Ilse ashore"));
  });
}
