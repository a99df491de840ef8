// The module does no harm to its host's world.
import { expect, test } from "vitest";
import type { World } from "../../double/world.ts";
import {
  activeRow,
  beginBattle,
  button,
  joinAsGM,
  lastNotice,
  newWorld,
  nextTurn,
  rowOf,
  systemOf,
  wordsOf,
} from "../helpers.ts";
import {
  combatsIn,
  createCharacter,
  crewedDuel,
  describeHosts,
  type HostId,
  HOSTS,
  inHost,
} from "./hosts.ts";

/** Stored documents, with each id replaced by the order in which it first appears. */
function documentsIn(world: World) {
  const ids = new Map<string, number>();
  const numbered = (id: string) => String(ids.get(id) ?? ids.set(id, ids.size).size - 1);
  const text = JSON.stringify(world.exportData().records, (key, value) => (key === "timestamp" ? 0 : value));
  return text.replace(/"[A-Za-z0-9]{16}"/g, (id) => `"${numbered(id)}"`);
}

async function playHostOnly(id: HostId, modules?: string[]) {
  const world = await newWorld(inHost(id, modules));
  const gm = await joinAsGM(world);
  await gm.createScene();
  const people = [await createCharacter(gm, id, "Ilse"), await createCharacter(gm, id, "Toma")];
  const tokens = [
    await gm.placeActor(people[0], { i: 3, j: 3 }),
    await gm.placeActor(people[1], { i: 4, j: 4 }, { actorLink: false }),
  ];
  await gm.create("Item", { name: "Cutlass", type: "weapon", system: { uses: { max: 0 } } });
  await gm.update(people[0], { name: "Ilse the Bold" });
  await gm.toggleCombat(...tokens.map(({ token }) => token));
  await gm.click(button(rowOf(gm, "Ilse"), "Roll Initiative"));
  await gm.run(`await game.combat.setInitiative(game.combat.combatants.getName("Toma").id, 1)`);
  await gm.click(button(gm.tracker, "Begin Combat"));
  await button(gm.tracker, "Next Round").dblclick({ delay: 90 });
  await gm.dragToken(tokens[0].token, { i: 5, j: 3 });
  await gm.select(tokens[1].token);
  await gm.run(HOSTS[id].damageSelected(5));
  await gm.create("ChatMessage", { content: "Well fought." });
  await gm.run(`await game.combat.combatants.getName("Toma").delete()`);
  await gm.reload();
  const shown = [
    await wordsOf(gm.tracker),
    await wordsOf(await gm.openSheet(people[0])),
    await gm.messages.getAttribute("class"),
  ];
  return [
    JSON.parse(documentsIn(world)),
    world.exportData().worldTime,
    shown,
    gm.notifications,
    await gm.run("return CONFIG.Actor.trackableAttributes.character"),
  ];
}

describeHosts((id) => {
  test("play without ships leaves the same documents with the module as without it", async () => {
    expect(await playHostOnly(id)).toEqual(await playHostOnly(id, []));
  });
});

test("turned off, it leaves the world working, and turned on again it brings the battle back", async () => {
  const { world, gm, hammer, squid, ilse } = await crewedDuel("dnd5e");
  await beginBattle(world, gm, hammer, squid);
  const on = world.exportData();

  const without = await newWorld({ ...inHost("dnd5e", []), data: on });
  const alone = await without.join("GM");
  expect([await wordsOf(await alone.openSheet(ilse)), await alone.run("return game.actors.size")]).toEqual([
    expect.stringContaining("Hit points 20"),
    2,
  ]);
  expect(without.exportData().records).toEqual(on.records);
  await alone.toggleCombat((await alone.placeActor(ilse, { i: 3, j: 3 })).token);
  // Foundry goes on serving the pictures of a module that is off, and the double does not.
  expect(without.errors.splice(0).filter((error) => !/404.*\.svg/.test(error))).toEqual([]);

  // A start at which the characters cannot be taken out must not leave them in two encounters.
  const again = await newWorld({ ...inHost("dnd5e"), data: without.exportData() });
  const refusing = { fault: "reject" as const, matches: ({ type }) => type === "Combatant", times: Infinity };
  const back = await again.join("GM", { faults: [refusing] });
  expect(again.exportData().records.Combat).toHaveLength(1);
  refusing.times = 0;
  await back.reload();
  expect([await combatsIn(back), lastNotice(back)]).toEqual([
    ["*Hammership, Squidship", "Ilse"],
    expect.stringContaining("an encounter of their own: Ilse"),
  ]);
  await nextTurn(back);
  expect([await wordsOf(activeRow(back)), (await systemOf(back, hammer.actor)).posts.helm.named]).toEqual([
    expect.stringContaining("Squidship"),
    [ilse],
  ]);
});

test("ships and characters that join combat together get a Combat each, and our Items stay off characters", async () => {
  const { gm, hammer, squid, ilse, toma } = await crewedDuel("pf1");
  const [first, second] = [
    await gm.placeActor(ilse, { i: 3, j: 3 }),
    await gm.placeActor(toma, { i: 3, j: 5 }),
  ];
  await gm.toggleCombat(hammer.token, first.token, squid.token, second.token);
  expect(
    await gm.run("return game.combats.map(({ combatants }) => combatants.map(({ name }) => name))"),
  ).toEqual([
    ["Hammership", "Squidship"],
    ["Ilse", "Toma"],
  ]);
  expect(await gm.tracker.locator(".wildspace").count()).toBe(0);

  await gm.drop(await gm.packEntry("feats", "Heavy Weapon Loader"), await gm.openSheet(ilse));
  expect([(await gm.source(ilse)).items, lastNotice(gm)]).toEqual([
    [],
    expect.stringContaining("Figures tab"),
  ]);
});

test("a Combat under way stays in the tracker, whoever joins another", async () => {
  const { world, gm, hammer, squid, ilse, toma } = await crewedDuel("D35E");
  const ann = await world.join("Ann");
  const [first, second] = [
    await gm.placeActor(ilse, { i: 3, j: 3 }),
    await gm.placeActor(toma, { i: 3, j: 5 }),
  ];
  const battle = await beginBattle(world, gm, hammer);
  const bless = `await game.combats.active.addBuffsToCombat([{ name: "Bless" }])`;
  await gm.run(bless);
  expect([await combatsIn(gm), gm.notifications]).toEqual([["*Hammership"], []]);

  // The GM's client opens the fight for the first player, and the second joins it with no help.
  await ann.toggleCombat(first.token);
  await (await world.join("Bob")).toggleCombat(second.token);
  expect([await combatsIn(gm), lastNotice(ann)]).toEqual([
    ["*Hammership", "Ilse, Toma"],
    expect.stringContaining("Ilse joins a fight between characters"),
  ]);

  await gm.run(
    `const fight = game.combats.find(({ uuid }) => uuid !== "${battle}"); await fight.activate(); await fight.startCombat(); ${bless}`,
  );
  await gm.toggleCombat(squid.token);
  expect([await combatsIn(gm), lastNotice(gm)]).toEqual([
    ["Hammership, Squidship", "*Ilse, Toma, Bless"],
    expect.stringContaining("Squidship joins a ship battle"),
  ]);
});
