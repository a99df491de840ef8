import { expect, test } from "vitest";
import type { Seat } from "../../double/seat.ts";
import {
  answer,
  button,
  closeWindows,
  hire,
  joinAsGM,
  lastNotice,
  launch,
  newWorld,
  openTab,
  postOn,
  seatCrew,
  showTab,
  systemOf,
  wordsOf,
} from "../helpers.ts";

const OREN = "Helmsman Oren Vash";

/** The UUIDs of every vessel in play that lists the person: linked or tokenless Actors, and unlinked tokens. */
function berthsOf(gm: Seat, person: string) {
  return gm.run<string[]>(`
    const tokens = game.scenes.contents.flatMap(({ tokens }) => tokens.contents);
    const tokenless = game.actors.filter(({ id }) => !tokens.some(({ actorId }) => actorId === id));
    const lists = ({ system }) => Object.values(system.posts ?? {}).some((post) => post?.named.includes("${person}"));
    return [...new Set([...tokens.map(({ actor }) => actor), ...tokenless].filter(lists).map(({ uuid }) => uuid))];`);
}

function actorNames(gm: Seat) {
  return gm.run<string[]>(
    "return game.actors.filter(({ type }) => type !== 'crew').map(({ name }) => name).sort()",
  );
}

/** Creates what copying and pasting a token does, and gives the UUID of the new token's ship. */
function paste(gm: Seat, token: string, cut = false) {
  return gm.run<string>(`
    const old = await fromUuid("${token}");
    const { _id, ...data } = old.toObject();
    Hooks.call("pasteToken", [{ document: old }], [data], { cut: ${cut} });
    const [made] = await canvas.scene.createEmbeddedDocuments("Token", [data]);
    await new Promise((later) => setTimeout(later, 50));
    if (${cut}) await old.delete();
    return made.actor.uuid;`);
}

test("named crew serve on one token, however many are made, and linking leaves one Actor of each name", async () => {
  const world = await newWorld();
  const gm = await joinAsGM(world);
  const scene = await gm.createScene({ name: "Reach" });
  const oren = await hire(gm, OREN);
  const base = await gm.importEntry(await gm.packEntry("ships", "Wasp"));
  const stock = (await systemOf(gm, base)).posts;
  const [left, right] = [
    await gm.placeActor(base, { i: 12, j: 10 }),
    await gm.placeActor(base, { i: 12, j: 14 }),
  ];
  await gm.update(right.actor, { system: { hull: { value: 12 } } });

  // Seated in the sidebar, he is on one token at once, and the GM chooses which to link.
  await gm.drop(oren, postOn(await openTab(gm, base, "Crew"), "Helm"));
  expect(await berthsOf(gm, oren)).toEqual([left.actor]);
  await answer(gm, { "Link a token": "Wasp 2, on Reach" }, "Save");
  const [linked = ""] = await berthsOf(gm, oren);
  expect(await gm.source(right.token)).toMatchObject({ name: "Wasp (2)", actorLink: true });
  expect(await berthsOf(gm, oren)).toEqual([expect.stringMatching(/^Actor/)]);
  expect(await systemOf(gm, linked)).toMatchObject({
    hull: { value: 12 },
    posts: { helm: { named: [oren] } },
  });
  expect(await systemOf(gm, left.actor)).toMatchObject({ hull: { value: 18 }, posts: stock });
  expect([await actorNames(gm), (await systemOf(gm, base)).posts]).toMatchObject([
    ["Wasp", "Wasp (2)"],
    stock,
  ]);
  await closeWindows(gm);

  // An unlinked token of a linked ship is a second ship.
  const second = await gm.placeActor(linked, { i: 14, j: 14 }, { actorLink: false });
  expect(lastNotice(gm)).toContain(`a ship of its own, so nameless hands take the places of: ${OREN}.`);
  expect((await systemOf(gm, second.actor)).posts).toMatchObject(stock);

  // A ship from the compendium: its Actor becomes the ship, with the token's damage and weapons.
  const eel = await launch(gm, "Eel", { i: 16, j: 10 });
  await gm.update(eel.actor, { system: { hull: { value: 7 } } });
  const sheet = await openTab(gm, eel.token, "Crew");
  await gm.drop(await gm.packEntry("weapons", "Bombard"), sheet);
  await gm.run(`await (await fromUuid("${eel.actor}")).items.contents[0].delete()`);
  await gm.drop(oren, postOn(sheet, "Helm"));
  const figures = async (uuid: string) => {
    const { system, items } = await gm.source<{ system: { posts: object }; items: { _id: string }[] }>(uuid);
    const posts = Object.entries(system.posts).filter(([, post]) => post);
    return { ...system, posts: Object.fromEntries(posts), items: items.map(({ _id }) => _id).sort() };
  };
  const asToken = await figures(eel.actor);
  await answer(gm, {}, "Save");
  const [eelActor = ""] = await berthsOf(gm, oren);
  expect([await figures(eelActor), await actorNames(gm)]).toEqual([asToken, ["Eel", "Wasp", "Wasp (2)"]]);
  await closeWindows(gm);

  // A galleon: a second token, a pasted one and a copied scene get hands. Cutting and pasting moves the crew.
  const brig = await gm.importEntry(await gm.packEntry("galleons", "Lantern Brig"));
  await gm.drop(oren, postOn(await openTab(gm, brig, "Crew"), "Helm"));
  await answer(gm, {}, "Cancel");
  const first = await gm.placeActor(brig, { i: 5, j: 5 });
  await gm.placeActor(brig, { i: 5, j: 8 });
  await paste(gm, first.token);
  await gm.run(`await (await fromUuid("${scene}")).clone({ name: "Copy", active: false }, { save: true })`);
  expect(await berthsOf(gm, oren)).toEqual([first.actor]);
  await gm.viewScene(await gm.createScene({ name: "Beyond" }));
  const moved = await paste(gm, first.token, true);
  expect(await berthsOf(gm, oren)).toEqual([moved]);
});

test("a ship that is duplicated, exported or loses a person names whom it lacks, and still sails", async () => {
  const world = await newWorld();
  const gm = await joinAsGM(world, "light");
  const [oren, brunna] = [await hire(gm, OREN), await hire(gm, "Gunner Brunna Flint")];
  const ship = await gm.importEntry(await gm.packEntry("ships", "Hammership"));
  const stock = (await systemOf(gm, ship)).posts;
  await seatCrew(gm, ship, oren, "Helm");
  await seatCrew(gm, ship, brunna, "Bow heavy catapult");

  const copy = await gm.run<string>(
    `return (await (await fromUuid("${ship}")).clone({ name: "Anvil" }, { save: true })).uuid`,
  );
  expect(lastNotice(gm)).toContain(`hands on Anvil take the places of: ${OREN}, Gunner Brunna Flint.`);
  expect([(await systemOf(gm, copy)).posts, await berthsOf(gm, oren)]).toMatchObject([stock, [ship]]);

  // What Export Data writes, imported over the copy as Import Data does it.
  // The double has no `toCompendium`. Foundry's gives the source without its id, ownership and sort order.
  await gm.run(`Object.defineProperty(Actor.prototype, "toCompendium", {
    value() { const { _id, ownership, sort, ...data } = this.toObject(); return data; } })`);
  const exported = (uuid: string) =>
    gm.run<{ system: object }>(`return (await fromUuid("${uuid}")).toCompendium()`);
  const [file, person] = [await exported(ship), await gm.source(oren)];
  await gm.run(`await (await fromUuid("${copy}")).update(${JSON.stringify({ system: file.system })},
    { diff: false, recursive: false, noHook: true })`);
  expect([(await systemOf(gm, copy)).posts, await berthsOf(gm, oren)]).toMatchObject([stock, [ship]]);

  // Deleting the helmsman leaves a hand at the helm.
  await gm.delete(oren);
  expect(lastNotice(gm)).toContain(`Hammership lists crew who are not in this world: ${OREN}.`);
  expect((await systemOf(gm, ship)).posts.helm.hands).toBe(1);

  // With nobody left, this is as another world.
  for (const uuid of [ship, copy, brunna]) await gm.delete(uuid);
  const imported = await gm.create("Actor", file);
  expect(lastNotice(gm)).toContain(`not in this world: ${OREN}, Gunner Brunna Flint.`);
  const sheet = await openTab(gm, imported, "Crew");
  const [helm, bow] = [postOn(sheet, "Helm"), postOn(sheet, "Bow heavy catapult")];
  expect(await wordsOf(helm)).toMatch(/1\/1 Helmsman Oren Vash Not in this world.* Hands 1/);
  await showTab(gm, sheet, "Bridge");
  expect(await wordsOf(sheet)).not.toMatch(/Nobody at the helm| SR 0 /);
  await showTab(gm, sheet, "Crew");

  // Other edits leave the notes.
  await gm.click(postOn(sheet, "Relief helm").locator("[data-action=addHand]"));
  expect(await sheet.getByText("Not in this world").count()).toBe(2);

  // Seating a namesake clears that note alone. Someone imported with their old id returns to their post.
  await gm.drop(await hire(gm, "Gunner Brunna Flint"), bow);
  expect(await wordsOf(bow)).toMatch(/5\/5 Gunner Brunna Flint \d+\/\d+ hp · leads Hands 4/);
  expect(await wordsOf(helm)).toContain("Not in this world");
  await gm.run(`await Actor.implementation.create(${JSON.stringify(person)}, { keepId: true })`);
  expect(await wordsOf(helm)).toMatch(/1\/1 Helmsman Oren Vash \d+\/\d+ hp Hands 0/);
});

test("a world that already shares or lacks people opens unchanged", async () => {
  const old = await newWorld();
  const maker = await joinAsGM(old);
  const oren = await hire(maker, OREN);
  const ships = [];
  for (const name of ["Wasp", "Eel", "Viper"])
    ships.push(await maker.importEntry(await maker.packEntry("ships", name)));
  const data = old.exportData();
  for (const { name, system } of data.records.Actor.filter(({ type }) => type === "ship"))
    Object.assign(system.posts.helm, {
      hands: 0,
      named: [name === "Viper" ? "Actor.0000000000000000" : oren],
    });

  const world = await newWorld({ data });
  const gm = await joinAsGM(world);
  const helm = postOn(await openTab(gm, ships[2], "Crew"), "Helm");
  expect(await wordsOf(helm)).toMatch(/0\/1 Someone unknown Not in this world/);
  expect([world.writes.filter(({ type }) => type === "Actor"), await berthsOf(gm, oren)]).toEqual([
    [],
    expect.arrayContaining(ships.slice(0, 2)),
  ]);

  // A hand takes the empty helm when the ship joins a battle.
  await gm.run(`const combat = await Combat.implementation.create({ active: true });
    await combat.createEmbeddedDocuments("Combatant", [{ actorId: "${ships[2].split(".")[1]}" }]);`);
  await gm.click(button(helm, "Forget Someone unknown"));
  expect(await wordsOf(helm)).toMatch(/1\/1 Hands 1/);
});

test("a player is linked only to what they can open, and the GM is offered to let them observe", async () => {
  const world = await newWorld();
  const gm = await joinAsGM(world);
  const bob = await world.join("Bob");
  for (const [pack, name, post] of [
    ["ships", "Wasp", "Dorsal heavy ballista"],
    ["galleons", "Lantern Brig", "Rocket rack"],
  ]) {
    const ship = await gm.importEntry(await gm.packEntry(pack, name));
    const gunner = await hire(gm, "Gunner Brunna Flint");
    await seatCrew(gm, ship, await hire(gm, OREN), "Helm");
    await seatCrew(gm, ship, gunner, post);

    await gm.grant(gunner, bob, "OWNER");
    expect(await wordsOf(gm.dialog)).toMatch(/Gunner Brunna Flint serves on .*Let Bob observe the ship/);
    const sheet = await bob.openSheet(gunner);
    const link = sheet.getByRole("button", { name, exact: true });
    expect([await link.count(), await wordsOf(sheet)]).toEqual([0, expect.stringContaining(name)]);
    await answer(gm, {}, "Save");
    await bob.click(link);
    const aboard = await openTab(bob, ship, "Crew");
    const links = ["Helm", post].map((held) => postOn(aboard, held).locator("[data-action=open]").count());
    expect(await Promise.all(links)).toEqual([0, 1]);
    expect(await wordsOf(postOn(aboard, "Helm"))).toContain(OREN);
    await closeWindows(bob);
  }

  // A player who seats crew cannot grant anything, so the GM is asked.
  const [eel, tam] = [
    await gm.importEntry(await gm.packEntry("ships", "Eel")),
    await hire(gm, "Loader Pim Tallow"),
  ];
  await gm.grant(eel, bob, "OWNER");
  await gm.update(tam, { ownership: { default: 3 } });
  await bob.drop(tam, await bob.openSheet(eel));
  expect(await wordsOf(gm.dialog)).toContain("Let Ann observe the ship");
});
