import { describe, expect, test } from "vitest";
import { SILENCE_MS } from "../../../src/referee/waiting.ts";
import { FORMAT } from "../../../src/engine/migrate.ts";
import manifest from "../../../system.json";
import type { Seat } from "../../double/seat.ts";
import FROZEN from "../../fixtures/format-1/world.json";
import {
  activeRow,
  button,
  closeWindows,
  edit,
  lastNotice,
  newWorld,
  nextTurn,
  wordsOf,
} from "../helpers.ts";

const { records } = FROZEN;
const NEWER = FORMAT + 1;

const named = (documents, name: string) => documents.findLast((one) => one.name === name);
const sceneNamed = (name: string) => `Scene.${named(records.Scene, name)._id}`;
const meteorOn = (seat: Seat, ship: string) =>
  seat.messages.filter({ hasText: "Meteor" }).filter({ hasText: ship });

const leftUntouched = (name: string) =>
  expect.stringContaining(
    `${name} was saved by a newer Wildspace, in format ${NEWER}, and is left untouched`,
  );

/** All that a battle can change, but for Foundry's own record of each token's moves. */
function battles(world) {
  const { Actor, Combat, Scene } = world.exportData().records;
  for (const { tokens } of Scene) for (const token of tokens) delete token._movementHistory;
  return { Actor, Combat, Scene };
}

/** Whichever tab opens a world takes over as its referee. */
function withoutReferee({ settings, ...data }) {
  return { ...data, settings: { ...settings, "wildspace.referee": null } };
}

async function open(data) {
  const world = await newWorld({ data });
  return { world, gm: await world.join("GM") };
}

let migrated;

/** A copy of the frozen world, after this version and then a newer one have been at it. */
async function newer(change) {
  migrated ??= (await open(FROZEN)).world.exportData();
  const data = structuredClone(migrated);
  change(data, ({ system }) => Object.assign(system, { format: NEWER, novelty: "kept" }));
  return data;
}

const MIGRATED = { text: expect.stringContaining(`stored documents to format ${FORMAT}`), type: "info" };
const restamped = (stored) =>
  JSON.parse(JSON.stringify(stored), (key, value) => (key === "format" ? FORMAT : value));

test("every type of document in the frozen world is still declared", () => {
  for (const name of ["Actor", "Item", "ChatMessage"])
    for (const { type } of records[name]) expect(manifest.documentTypes[name]).toHaveProperty(type);
});

describe("stored data", () => {
  test("a ship that is invalid, and that no step mends, is named to the GM and stops nothing else", async () => {
    const data = structuredClone(FROZEN);
    const ship = data.records.Actor.find(({ type }) => type === "ship");
    data.records.Actor.push({ ...ship, _id: "invalidShip00001", name: "Hulk", folder: "no id" } as never);
    const { world, gm } = await open(data);
    expect(gm.notifications).toContainEqual(MIGRATED);
    expect(gm.notifications).toContainEqual({ type: "error", text: expect.stringContaining("Hulk: ") });
    expect(world.errors.splice(0).filter((error) => !/validation/.test(error))).toEqual([]);
  });

  test("a world of format 1 opens whole, and all of it renders", async () => {
    const { world, gm } = await open(FROZEN);
    for (const name of ["Actor", "Item", "Combat", "ChatMessage", "RollTable"]) {
      for (const stored of records[name])
        expect(await gm.source(`${name}.${stored._id}`)).toMatchObject(
          name === "ChatMessage" ? stored : restamped(stored),
        );
    }
    const scene = named(records.Scene, "Repel boarders");
    const eel = named(scene.tokens, "Eel");
    const unlinked = `Scene.${scene._id}.Token.${eel._id}`;
    expect((await gm.source(`${unlinked}.Actor.${eel.actorId}`)).system).toMatchObject(eel.delta.system);

    for (const name of ["Actor", "Item"]) {
      for (const stored of records[name]) {
        const sheet = await gm.openSheet(`${name}.${stored._id}`);
        expect(await sheet.locator("input[name=name]").inputValue()).toBe(stored.name);
        await closeWindows(gm);
      }
    }
    expect(await wordsOf(await gm.openSheet(unlinked))).toMatch(
      new RegExp(`Hull ${eel.delta.system.hull.value}/20 .*On fire`),
    );
    expect(await gm.chat.locator(".ws-card").count()).toBe(records.ChatMessage.length);
    expect(await activeRow(gm).locator(".ws-fight li[aria-current]").count()).toBe(1);

    const ann = await world.join("Ann");
    expect(await meteorOn(ann, "Eel").count()).toBe(1);
    const once = world.exportData();
    await gm.reload();
    expect(withoutReferee(world.exportData())).toEqual(withoutReferee(once));
    expect([...gm.notifications, ...ann.notifications]).toEqual([MIGRATED]);
  });

  test("each of its battles goes on and undoes what was done before it was stored, and its macros still run", async () => {
    const { world, gm } = await open(FROZEN);
    for (const [scene, ship, reading] of [
      ["Repel boarders", "Eel", "Hull "],
      ["A shadow off the bow", "Tradesman", "Hull "],
      ["Lamp oil and rockets", "Corsair Frigate", "Helm.* "],
    ]) {
      await gm.viewScene(sceneNamed(scene));
      const [before, turn] = [battles(world), await wordsOf(activeRow(gm))];
      await nextTurn(gm);
      expect(battles(world).Combat).not.toEqual(before.Combat);
      await gm.click(button(gm.tracker, "Previous Turn"));
      await gm.click(gm.dialog.locator("[data-action=rewind]"));
      expect(battles(world)).toEqual(before);
      expect(await wordsOf(activeRow(gm))).toBe(turn);

      const card = meteorOn(gm, ship);
      const [, whole, harmed] = /(\d+) → (\d+)/.exec(await card.innerText());
      const sheet = await gm.openSheet(
        await gm.run(`return game.combat.combatants.find(({ name }) => name === "${ship}").actor.uuid`),
      );
      expect(await wordsOf(sheet)).toMatch(new RegExp(`${reading}${harmed}/`));
      await gm.click(button(card, "Undo"));
      expect(await wordsOf(sheet)).not.toMatch(new RegExp(`${reading}${harmed}/`));
      expect(await wordsOf(sheet)).toMatch(new RegExp(`${reading}${whole}/`));
      await closeWindows(gm);
    }
    expect(gm.notifications).toEqual([MIGRATED]);

    await gm.viewScene(sceneNamed("A shadow off the bow"));
    const heard = await gm.run(`
      const heard = [];
      Hooks.on("wildspace.preCommand", (command) => command.type !== "ram");
      Hooks.on("wildspace.resolved", (command, events) => heard.push(...events.map(({ type, ship }) => type + " " + ship.name)));
      const [ship, target] = ["Wasp", "Tradesman"].map((name) => game.combat.combatants.getName(name).actor.uuid);
      await game.system.api.send({ type: "harm", ship, target, name: "Bolt", damage: "10", override: true });
      return [...heard, (await game.system.api.send({ type: "ram", ship, target })).code];`);
    expect(heard).toEqual(expect.arrayContaining(["hull Tradesman", "vetoed"]));
  });

  test("no order is taken until its whole history has been moved, though a write is rejected or unanswered", async () => {
    const world = await newWorld({ data: FROZEN });
    const faults = [
      { fault: "reject", matches: ({ key }) => key === "wildspace.history-32", times: 1 },
      { fault: "loseAnswer", matches: ({ type }) => type === "Item", times: 1 },
    ];
    const gm = await world.join("GM", { faults });
    await world.hurry(2 * SILENCE_MS);
    await expect.poll(() => lastNotice(gm)).toMatch(/did not answer.*The undo history/);
    const before = battles(world);
    await nextTurn(gm);
    expect(lastNotice(gm)).toContain("The undo history has not been updated");
    await gm.reload();
    expect([battles(world), await button(meteorOn(gm, "Eel"), "Undo").count()]).toEqual([before, 1]);
  });

  test("a world that a newer version has run says so, and no order changes it", async () => {
    const data = await newer(({ settings }) => (settings["wildspace.format"] = String(NEWER)));
    const { world, gm } = await open(data);
    const message = expect.stringContaining(`newer Wildspace, which stores format ${NEWER}`);
    await nextTurn(gm);
    await gm.click(button(meteorOn(gm, "Eel"), "Undo"));
    expect(gm.notifications.map(({ text }) => text)).toEqual([message, message, message]);
    expect(withoutReferee(world.exportData())).toEqual(withoutReferee(data));
  });

  test("ships and Items of a newer format are left untouched by orders, undos and edits", async () => {
    const documents = [
      ["Actor", "Hammership"],
      ["Actor", "Tradesman"],
      ["Item", "Heavy Catapult"],
    ];
    const data = await newer((copy, upgrade) =>
      documents.forEach(([kind, name]) => upgrade(named(copy.records[kind], name))),
    );
    const { world, gm } = await open(data);
    await nextTurn(gm);
    await gm.click(button(meteorOn(gm, "Tradesman"), "Undo"));
    for (const [kind, name] of documents) {
      const sheet = await gm.openSheet(`${kind}.${named(records[kind], name)._id}`);
      await edit(world, sheet.locator("input[name=name]"), "Renamed");
      await closeWindows(gm);
    }
    expect(gm.notifications.map(({ text }) => text)).toEqual(
      ["Hammership", "Tradesman", "Hammership", "Tradesman", "Heavy Catapult"].map(leftUntouched),
    );
    expect(withoutReferee(world.exportData())).toEqual(withoutReferee(data));
  });

  test("a battle of a newer format is left untouched, and a card of one shows its plain text", async () => {
    const data = await newer(({ records: { Combat, ChatMessage } }, upgrade) =>
      [Combat.at(-1), ChatMessage.at(-1)].forEach(upgrade),
    );
    const { world, gm } = await open(data);
    await nextTurn(gm);
    expect(gm.notifications.map(({ text }) => text)).toEqual([leftUntouched("This battle")]);
    expect(await gm.chat.locator(".ws-card").count()).toBe(records.ChatMessage.length - 1);
    expect(await gm.messages.last().innerText()).toContain("Meteor");
    expect(withoutReferee(world.exportData())).toEqual(withoutReferee(data));
  });
});
