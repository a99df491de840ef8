import { expect, test } from "vitest";
import { dragonIn } from "../module/host-monsters.ts";
import { hitPointsOf, inHost, send, describePackages } from "../module/hosts.ts";
import { playFewBattles, seriousFaults } from "../../support/browser.ts";
import { answer, button, duelAlone, hire, systemOf, wordsOf } from "../helpers.ts";

async function openBuilder(options = {}) {
  const setting = await duelAlone(options);
  const { gm } = setting;
  await playFewBattles(gm.page);
  // The window takes its first seed from Math.random as it opens.
  await gm.run("globalThis.random = Math.random; Math.random = () => 0.25;");
  await gm.click(button(await gm.openDirectory("actors"), "Encounter"));
  await gm.page.locator(".ws-encounter").waitFor();
  await gm.run("Math.random = globalThis.random;");
  return { ...setting, builder: gm.page.locator(".ws-encounter") };
}

describePackages((options) => {
  test("the builder shows its first offer while it looks for more, and one click sets it up", async () => {
    const { world, gm, hammer, builder } = await openBuilder(options);
    await gm.update(hammer.actor, { prototypeToken: { actorLink: false } });
    await gm.click(button(builder, "Even"));
    await builder.getByRole("combobox", { name: "Enemy" }).selectOption("One ship");
    await builder.getByRole("combobox", { name: "Terrain" }).selectOption("Asteroid field");
    await button(builder, "Find enemies").dblclick();
    const offers = builder.locator(".offer");
    await builder.getByText(/Looking for more|Found 3 forces/).waitFor();
    // The workers are given no more battles, so the search does not end before its first offer is used.
    await gm.run("Worker.prototype.postMessage = () => {}");
    const names = await offers.locator("h3").allTextContents();
    expect(await wordsOf(offers.first())).toMatch(
      /The party wins [\d.]+%.*about \d+ round.*Hammership: [\d.]+ damage/,
    );
    expect(await seriousFaults(gm.page, ".ws-encounter")).toEqual([]);

    await button(offers.first(), "Set it up").dblclick();
    await builder.waitFor({ state: "detached" });
    await world.settled();
    const [own, enemy, ...more] = await gm.run<string[][]>(
      "return game.combat.combatants.map(({ actor }) => [actor.uuid, actor.name])",
    );
    expect([own, more]).toEqual([[hammer.actor, "Hammership"], []]);
    expect(names[0]).toContain(enemy[1].replace(" (2)", ""));
    expect(await gm.run("return [game.scenes.size, canvas.scene.regions.size > 0]")).toEqual([2, true]);
    const activate = button(gm.tracker, "Bring them here");
    await gm.click(activate);
    expect([await gm.run("return canvas.scene.active"), await activate.count()]).toEqual([true, 0]);
    await gm.click(button(gm.tracker, "Begin Combat"));
    await expect.poll(() => gm.run("return game.combat.combatant?.name")).toBe("Hammership");
  });
});

test(
  "an enemy's rolled purse and cargo reach the players who take it as a prize",
  { tags: ["sweep"] },
  async () => {
    const { world, gm, hammer, builder } = await openBuilder();
    await builder.getByRole("combobox", { name: "Enemy" }).selectOption("One ship");
    await button(builder, "Find enemies").click();
    await button(builder, "Set it up").first().click();
    await builder.waitFor({ state: "detached" });
    await world.settled();
    const enemy = await gm.run<string>("return game.combat.combatants.contents.at(-1).actor.uuid");
    const goodsOf = (ship: string) =>
      gm.run(`const { system, items } = await fromUuid("${ship}");
      return { gold: system.stores.gold, cargo: items.filter(({ type }) => type === "cargo").map(({ name, system }) => name + system.quantity).sort() }`);
    const plunder = await goodsOf(enemy);
    expect([plunder.gold > 0, plunder.cargo.length > 0, await goodsOf(hammer.actor)]).toEqual([
      true,
      true,
      { gold: null, cargo: [] },
    ]);

    await gm.click(button(gm.tracker, "Begin Combat"));
    await gm.run(
      `await game.system.api.send({ type: "takePrize", ship: "${hammer.actor}", target: "${enemy}", override: true })`,
    );
    await gm.click(button(gm.tracker, "End Combat"));
    await gm.click(button(gm.dialog, "Yes"));
    const ann = await world.join("Ann");
    await ann.click(button(ann.messages, "Strip"));
    await answer(ann, {}, "Strip");
    expect([await goodsOf(hammer.actor), await goodsOf(enemy)]).toEqual([plunder, { gold: 0, cargo: [] }]);
  },
);

test("the builder copies the world's own ships but never the players'", async () => {
  const { world, gm, builder } = await openBuilder();
  const own = async (entry: string, name: string, changes: object) => {
    const uuid = await gm.importEntry(await gm.packEntry("ships", entry));
    await gm.update(uuid, { name, ...changes });
    return uuid;
  };
  const captain = await hire(gm, "Captain Ysolde Marrow");
  const system = { hull: { value: 5 }, stores: { gold: 777 }, posts: { captain: { named: [captain] } } };
  const gull = await own("Wasp", "Black Gull", { system: { ...system, sailedBy: "Wreckers" } });
  await own("Wasp", "Grey Gull", { system: { sailedBy: "Wreckers", hull: { value: 0 } } });
  await own("Eel", "Ally", { system: { sailedBy: "Wreckers", side: "friendly" } });
  await own("Eel", "Bob's boat", {
    system: { sailedBy: "Wreckers" },
    ownership: { [world.userId("Bob")]: 3 },
  });
  await builder.getByRole("checkbox", { name: "Bob's boat" }).uncheck();
  await builder.getByRole("combobox", { name: "Drawn from" }).selectOption("This world's own ships");
  await builder.getByRole("combobox", { name: "Sailed by" }).selectOption("Wreckers");
  await button(builder, "Find enemies").click();
  await builder.getByText("Found 1 force.").waitFor();
  expect(await wordsOf(builder.locator(".offer h3"))).toMatch(/^(\d × )?Black Gull \w+$/i);

  const before = await gm.source(gull);
  await button(builder, "Set it up").click();
  await builder.waitFor({ state: "detached" });
  await world.settled();
  const copy = await gm.run<string>("return game.combat.combatants.contents.at(-1).actor.uuid");
  const { hull, stores, posts } = await systemOf(gm, copy);
  expect([hull.value, posts.captain.named]).toEqual([18, []]);
  expect(stores.gold).not.toBe(777);
  expect(copy).not.toBe(gull);
  expect(await gm.source(gull)).toEqual(before);
});

test(
  "a host's wounded monster is met as a whole copy, whose wounds never reach its sheet",
  { tags: ["sweep"] },
  async () => {
    const { world, gm, builder } = await openBuilder(inHost("dnd5e"));
    await gm.placeActor(await gm.create("Actor", dragonIn("dnd5e")), { i: 6, j: 6 });
    await answer(gm, {}, "Make the creature");
    const sheet = await gm.run<string>(`return game.actors.getName("Old Rime (own sheet)").uuid`);
    await gm.update(sheet, { "system.attributes.hp.value": 150 });
    await builder.getByRole("combobox", { name: "Drawn from" }).selectOption("This world's own ships");
    await builder.getByRole("combobox", { name: "Enemy" }).selectOption("Creatures");
    await button(builder, "Find enemies").click();
    await button(builder, "Set it up").click();
    await builder.waitFor({ state: "detached" });
    await world.settled();
    const [copy, name] = await gm.run<string[]>(
      "const { actor } = game.combat.combatants.contents.at(-1); return [actor.uuid, actor.name]",
    );
    expect(name).toMatch(/^Old Rime( \(\d\))?$/);
    expect(Object.keys((await systemOf(gm, copy)).blows)).toHaveLength(3);
    await gm.run(send({ type: "harm", target: copy, name: "Rock", damage: "30" }));
    expect((await systemOf(gm, copy)).monster.hitPoints).toEqual({ value: 170, max: 200 });
    expect((await hitPointsOf(gm, sheet))[0]).toBe(150);
  },
);

test("a search is dropped if it is stopped or the terrain changes, a new ship is listed, and a bad chance or an empty party is named", async () => {
  const { gm, builder } = await openBuilder();
  const problem = () => wordsOf(builder.getByRole("alert"));
  // Both are pressed at once, so that no offer can come between them.
  await builder.evaluate((root) => {
    for (const action of ["find", "stop"])
      root.querySelector<HTMLElement>(`[data-encounter=${action}]`).click();
  });
  await builder.getByText("Stopped before any force was found.").waitFor();
  expect(await builder.locator(".offer, progress").count()).toBe(0);
  await button(builder, "Find enemies").click();
  await builder.locator("progress, .offer").first().waitFor();
  await builder.getByRole("combobox", { name: "Terrain" }).selectOption("Asteroid field");
  await expect.poll(() => builder.locator(".offer, progress").count()).toBe(0);
  await gm.run(`await Actor.create({ name: "Latecomer", type: "ship" })`);
  await builder.getByRole("checkbox", { name: "Latecomer" }).waitFor();
  await builder.getByLabel("Chance to win").fill("120");
  await gm.page.keyboard.press("Enter");
  await expect.poll(problem).toMatch(/Chance to win.*99/);
  await builder.getByLabel("Chance to win").fill("70%");
  await builder.getByRole("checkbox", { name: "Hammership" }).uncheck();
  await gm.click(button(builder, "Find enemies"));
  await expect.poll(problem).toContain("Choose from 1 to 8 ships");
});
