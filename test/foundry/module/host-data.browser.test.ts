// The host's own features go on working around ships, and what they store stays right.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  activeRow,
  answer,
  beginBattle,
  button,
  closeWindows,
  hullOf,
  lastNotice,
  newWorld,
  nextTurn,
  seatCrew,
  systemOf,
  useMenu,
  wordsOf,
} from "../helpers.ts";
import { built, scratchFolder } from "../../support/build.ts";
import { crewedDuel, found, hitPointsOf, HOSTS, inHost, postWindow, send, shoot, undo } from "./hosts.ts";

test("a dnd5e Group refuses a ship, and loses one that it already had", async () => {
  const { world, gm, hammer, ilse, toma } = await crewedDuel("dnd5e");
  const member = (uuid: string) => ({ actor: uuid.split(".")[1] });
  const party = await gm.create("Actor", { name: "Party", type: "group", system: { members: [] } });
  for (const one of [ilse, hammer.actor, toma]) await gm.drop(one, await gm.openSheet(party));
  expect([(await systemOf(gm, party)).members, lastNotice(gm)]).toEqual([
    [ilse, toma].map(member),
    expect.stringContaining("Hammership cannot join Party"),
  ]);

  const members = [ilse, hammer.actor, toma].map(member);
  const imported = await gm.create("Actor", { name: "Import", type: "group", system: { members } });
  expect((await systemOf(gm, imported)).members).toEqual([ilse, toma].map(member));

  const data = world.exportData();
  const stored = JSON.stringify(data).replaceAll(
    JSON.stringify([ilse, toma].map(member)),
    JSON.stringify(members),
  );
  const later = await (await newWorld({ ...inHost("dnd5e"), data: JSON.parse(stored) })).join("GM");
  await later.update(toma, { "system.attributes.hp.value": 1 });
  await later.run(`await dnd5e.awardGold(${found(party)}, 100); await dnd5e.restGroup(${found(party)})`);
  expect([
    later.notifications.map(({ text }) => text),
    await wordsOf(await later.openSheet(party)),
    await systemOf(later, toma),
  ]).toMatchObject([
    expect.arrayContaining([expect.stringMatching(/taken out of Party.*Hammership/)]),
    expect.stringContaining("Members: Ilse carries 0, Toma carries 0"),
    { currency: { gp: 50 }, attributes: { hp: { value: 20 } } },
  ]);
});

test("Undo takes back the conditions that D35E set for a wound, and no others", async () => {
  const { world, gm, hammer, squid, toma } = await crewedDuel("D35E");
  await beginBattle(world, gm, squid, hammer);
  await gm.update(toma, { system: { attributes: { hp: { value: 2, temp: 0 } } } });
  const conditions = async () =>
    Object.entries((await systemOf(gm, toma)).attributes.conditions)
      .flatMap(([name, held]) => (held ? name : []))
      .sort();
  for (const [damage, before, wounded] of [
    [[2, 2, 2], [], ["dying", "helpless", "unconscious"]],
    [[4, 4, 4], [], ["dead"]],
    [[2, 2, 2], ["helpless"], ["dying", "helpless", "unconscious"]],
  ] as [number[], string[], string[]][]) {
    for (const name of before) await gm.update(toma, { [`system.attributes.conditions.${name}`]: true });
    await shoot(gm, squid.actor, hammer.actor, toma, damage);
    expect(await conditions()).toEqual(wounded);
    await undo(gm);
    expect([await hitPointsOf(gm, toma), await conditions()]).toEqual([[2, 0], before]);
  }

  // With no active Combatant, the host's own call of `updateCombat` brings no changes.
  await gm.run("await game.combat.update({ turn: null })");
  await (await world.join("Bob")).run(`await game.combat.deleteEmbeddedDocuments("Combatant", [])`);
  expect(world.errors).toEqual([]);
});

async function duelWithWolf() {
  const duel = await crewedDuel("dnd5e");
  const system = structuredClone(HOSTS.dnd5e.character.system);
  system.attributes.hp.max = 5;
  system.abilities.dex.value = 16;
  const wolf = await duel.gm.create("Actor", { name: "Wolf", type: "npc", system });
  const transform = (uuid: string) =>
    duel.gm.run<string>(`return (await ${found(uuid)}.transformInto(${found(wolf)})).uuid`);
  return { ...duel, transform };
}

test("a character in another shape keeps their post, and their wounds outlast the shape", async () => {
  const { world, gm, hammer, squid, toma, transform } = await duelWithWolf();
  const bob = await world.join("Bob");
  await beginBattle(world, gm, squid, hammer);
  const form = await transform(toma);
  await bob.click(button(await bob.openSheet(form), "Open your Post"));
  expect(await wordsOf(postWindow(bob))).toContain("Bow heavy catapult");
  await seatCrew(gm, hammer.actor, form, "Deck");
  expect((await systemOf(gm, hammer.actor)).posts.deck.named).toEqual([toma]);

  // The wolf's 5 hit points are temporary ones, and take 5 of the 8.
  await shoot(gm, squid.actor, hammer.actor, toma, [4, 2, 2]);
  expect([await hitPointsOf(gm, form), await wordsOf(gm.messages.last())]).toEqual([
    [17, 0],
    expect.stringContaining("Toma (Wolf)"),
  ]);
  await closeWindows(gm);
  await useMenu(gm, "Fight on deck");
  await answer(gm, {}, "Begin the fight");
  expect(await gm.run("return game.combat.turns.map(({ actor }) => actor.uuid)")).toContain(form);
  await gm.delete(await gm.run("return game.combat.uuid"));

  const second = await transform(form);
  await shoot(gm, squid.actor, hammer.actor, toma, [4, 2, 2]);
  await bob.run(`await ${found(second)}.revertOriginalForm()`);
  expect(await hitPointsOf(gm, toma)).toEqual([14, 3]);

  // The forms that a player has left behind count for nothing.
  await shoot(gm, squid.actor, hammer.actor, toma, [4, 2, 2]);
  expect(await hitPointsOf(gm, toma)).toEqual([9, 0]);
  await gm.run(`await ${found(await transform(toma))}.revertOriginalForm()`);
  await undo(gm);
  expect([await hitPointsOf(gm, toma), (await systemOf(gm, hammer.actor)).posts.deck.named]).toEqual([
    [14, 3],
    [toma],
  ]);

  for (const [one, shape] of [
    [hammer.actor, toma],
    [toma, hammer.actor],
  ])
    await gm.run(`await ${found(one)}.transformInto(${found(shape)})`);
  expect(gm.notifications.filter(({ text }) => text.includes("Hammership cannot change shape"))).toHaveLength(
    2,
  );
});

test("an unlinked token keeps its post and its spent action when it returns to its own shape", async () => {
  const { world, gm, hammer, squid, transform } = await duelWithWolf();
  const druid = await gm.create("Actor", { name: "Druid", type: "npc", ...HOSTS.dnd5e.character });
  const { actor } = await gm.placeActor(druid, { i: 2, j: 2 });
  await seatCrew(gm, hammer.actor, actor, "Deck");
  const before = (await systemOf(gm, hammer.actor)).posts;
  const battle = await beginBattle(world, gm, hammer, squid);
  await transform(actor);
  await gm.update(actor, { "system.attributes.hp.temp": 0 });
  await gm.run(
    send({ type: "harm", ship: hammer.actor, person: actor, target: squid.actor, name: "Bolt", damage: "1" }),
  );
  await shoot(gm, squid.actor, hammer.actor, actor, [4, 2, 2]);
  const back = await gm.run<string>(`return (await ${found(actor)}.revertOriginalForm()).actor.uuid`);
  expect([
    (await systemOf(gm, hammer.actor)).posts,
    await hitPointsOf(gm, back),
    (await gm.source(battle)).combatants[0].flags["wildspace-ships"].state.turn.busyPeople,
    gm.notifications.filter(({ type }) => type !== "info"),
  ]).toEqual([{ ...before, deck: { ...before.deck, named: [back] } }, [12, 3], [back], []]);
  await undo(gm);
  expect(await hitPointsOf(gm, back)).toEqual([20, 3]);
});

test("a ship's turn ends while the tracker shows a fight of the host's", async () => {
  const { world, gm, hammer, squid, ilse } = await crewedDuel("dnd5e");
  const battle = await beginBattle(world, gm, hammer, squid);
  await gm.toggleCombat((await gm.placeActor(ilse, { i: 3, j: 3 })).token);
  await gm.run(`await game.combats.find(({ uuid }) => uuid !== "${battle}").activate()`);
  await gm.click(button(await gm.openSheet(hammer.token), "End turn"));
  expect([await wordsOf(gm.tracker), (await gm.source(battle)).turn, world.errors]).toEqual([
    expect.stringContaining("Ilse"),
    1,
    [],
  ]);
});

function otherModule(id: string, atInit: string) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "module.json"), JSON.stringify({ id, title: id, esmodules: ["main.js"] }));
  writeFileSync(join(folder, "main.js"), `Hooks.once("init", () => { ${atInit} });`);
  return folder;
}

test(
  "it outlasts wrapped methods, replaced classes and a host that has changed",
  { tags: ["sweep"] },
  async () => {
    // libWrapper turns a method into an accessor, and marks its getter.
    const earlier = otherModule(
      "earlier",
      `globalThis.classes = [CONFIG.Combat.documentClass, CONFIG.ChatMessage.documentClass];
     for (const { prototype } of [CONFIG.Actor.documentClass, Actor])
       for (const name of ["update", "prepareData"]) {
         const method = prototype[name];
         const get = Object.assign(() => method, { _lib_wrapper: { is_property: false } });
         Object.defineProperty(prototype, name, { get, configurable: true });
       }
     delete game.D35E.ActorDamageHelper;`,
    );
    const later = otherModule(
      "later",
      `CONFIG.Combat.documentClass = class extends classes[0] {};
     CONFIG.ChatMessage.documentClass = class extends classes[1] {};
     CONFIG.ui.combat = foundry.applications.sidebar.tabs.CombatTracker;`,
    );
    const { world: first, hammer, squid } = await crewedDuel("D35E");
    const world = await newWorld({
      ...inHost("D35E", [earlier, built("module"), later]),
      data: first.exportData(),
    });
    const gm = await world.join("GM");
    expect(gm.notifications.map(({ text }) => text)).toEqual([
      expect.stringMatching(/could not.*Stand-in for D35E.*damage cards/),
    ]);
    await beginBattle(world, gm, hammer, squid);
    await gm.run(send({ type: "harm", target: squid.actor, name: "Bolt", damage: "20" }));
    await nextTurn(gm);
    expect([await hullOf(gm, squid), await wordsOf(activeRow(gm))]).toEqual([
      43,
      expect.stringContaining("Squidship"),
    ]);
    await undo(gm);
    expect(await hullOf(gm, squid)).toBe(45);

    // A class that is replaced after the start can only be reported.
    await gm.run("CONFIG.ui.combat = foundry.applications.sidebar.tabs.CombatTracker");
    const check = await gm.openMenu("wildspace-ships.SystemCheck");
    await gm.click(button(check, "Run the check"));
    expect((await check.locator("textarea").inputValue()).match(/\[Failed\].*/g)).toEqual([
      expect.stringMatching(/Fitting into the game system: .*damage cards/),
      expect.stringMatching(/Other modules: .*: CONFIG\.ui\.combat\. /),
    ]);
  },
);
