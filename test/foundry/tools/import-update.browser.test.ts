import { expect, test } from "vitest";
import { SILENCE_MS } from "../../../src/referee/waiting.ts";
import { button, closeWindows, hire, lastNotice, preparedWorld, seatCrew } from "../helpers.ts";
import { importerOf } from "./importer.ts";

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
  { tags: ["sweep"] },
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
