import { expect, test } from "vitest";
import { readLibrary } from "../../../tools/packs/library.ts";
import { ROOT } from "../../support/build.ts";
import { barOf, expectShipsInView, reloadOnLaptop } from "../bar.ts";
import { activeRow, button, closeWindows, generation, launch, newWorld } from "../helpers.ts";

const AMBUSH = "Ambush on the trade lane";

function greeting(seat) {
  return seat.page.locator("#wildspace-QuickStart");
}

function kindsIn(world) {
  const { records } = world.exportData();
  return Object.keys(records).filter((kind) => records[kind].length > 0);
}

test("a new world, with Foundry's welcome scene, is two clicks from its first shot", async () => {
  const world = await newWorld();
  const gm = await world.join("GM");
  await gm.run("await game.nue.createDefaultScene();");
  await world.rollNext([20, 10, 5, 2].map((face) => [20, face]));
  await gm.click(button(greeting(gm), AMBUSH));
  expect(await activeRow(gm).innerText()).toContain("Hammership");

  const { Scene: scenes, Actor, Folder, Combat } = world.exportData().records;
  const [welcome, ...Scene] = scenes;
  expect(welcome).toMatchObject({ _id: "NUEDEFAULTSCENE0", active: false });
  expect(Scene).toMatchObject([{ name: AMBUSH, active: true, grid: { type: 4, distance: 300 } }]);
  const { background } = generation === 13 ? Scene[0] : Scene[0].levels[0];
  expect(background.src).toBe("systems/wildspace/assets/starfield.svg");
  expect(Scene[0].tokens.map(({ actorLink }) => actorLink)).toEqual([true, true, true, true]);
  expect(Combat).toMatchObject([{ active: true, round: 1, system: { ruleset: "classic" } }]);
  expect(Actor.map(({ folder }) => folder)).toEqual(Array(12).fill(Folder[0]._id));
  const hammership = Actor.find(({ name }) => name === "Hammership");
  const helmsman = await gm.source(hammership.system.posts.helm.named[0]);
  expect(helmsman.img).toContain("crew/helmsman");
  expect(hammership.system.description).toMatch(/^<p>/);

  const targets = barOf(gm).getByRole("combobox", { name: "Target" });
  expect(await targets.innerText()).toMatch(/Wasp · 2 hexes · Starboard.*\s+Squidship · 3 hexes · Port/);
  await world.rollNext([
    [20, 15],
    [4, 2],
    [4, 3],
  ]);
  await gm.click(button(barOf(gm), /^Fire .*heavy catapult/).first());
  const wasp = world.exportData().records.Actor.find(({ name }) => name === "Wasp");
  expect(wasp.system.hull.value).toBeLessThanOrEqual(18 - 5);
  expect(await gm.messages.last().innerText()).toContain("Wasp");

  // Ships that are added join the two sides by their tokens.
  const ally = await launch(gm, "Tradesman", { i: 15, j: 20 }, { disposition: 1 });
  const foe = await launch(gm, "Dragonfly", { i: 16, j: 20 });
  await gm.toggleCombat(ally.token, foe.token);
  expect(await targets.innerText()).not.toContain("Tradesman");
  await gm.select(foe.token);
  expect((await targets.innerText()).match(/^\w+/gm).sort()).toEqual(["Hammership", "Tradesman"]);
});

test(
  "the GM is greeted once, and can come back to the guide and to every sample, with its ships in view",
  { tags: ["sweep"] },
  async () => {
    const world = await newWorld();
    const ann = await world.join("Ann");
    const gm = await world.join("GM");
    expect([await greeting(gm).count(), await greeting(ann).count()]).toEqual([1, 0]);
    expect(await button(await ann.openDirectory("actors"), /./).allInnerTexts()).toEqual(["Browse"]);
    await ann.leave();
    await reloadOnLaptop(gm);
    expect(await greeting(gm).count()).toBe(0);

    await gm.openMenu("wildspace.QuickStart");
    await gm.click(greeting(gm).locator("[data-action=read]", { hasText: "Classic 3e" }));
    expect(await gm.page.locator(".journal-sheet h2").allInnerTexts()).toContain("Gunnery");

    const tavern = await gm.createScene({ name: "Tavern" });
    for (const [slug, { name, ruleset }] of readLibrary(ROOT).battles) {
      await closeWindows(gm);
      await gm.click(button(await gm.openDirectory("actors"), "Quick start"));
      await greeting(gm).locator(`[data-sample="${slug}"]`).dblclick();
      await world.settled();
      const viewed = "return [canvas.scene.name, game.combat.system.ruleset, game.combat.started];";
      expect(await gm.run(viewed)).toEqual([name, ruleset, true]);
      const fire = barOf(gm).getByRole("button", { name: /^Fire/, disabled: false });
      // In the ambush the enemy strikes first.
      await expect.poll(() => fire.count(), { message: slug }).toBeGreaterThan(0);
      await expectShipsInView(gm);
      expect(world.exportData().records.Scene.filter((scene) => scene.name === name)).toHaveLength(1);
    }
    expect((await gm.source(tavern)).active).toBe(true);
  },
);

test("a failure midway says so and leaves nothing behind", async () => {
  const world = await newWorld();
  const gm = await world.join("GM");
  await gm.run('globalThis.veto = Hooks.on("preCreateToken", ({ name }) => name !== "Wasp");');
  await gm.click(button(greeting(gm), AMBUSH));
  expect(await greeting(gm).getByRole("alert").innerText()).toMatch(/nothing of it was kept.*A module/);
  expect(kindsIn(world)).toEqual(["User"]);

  await gm.run('Hooks.off("preCreateToken", veto);');
  await gm.route("**/battles/classic.json", async (route) => {
    const json = await (await route.fetch()).json();
    await route.fulfill({ json: { ...json, commands: [{ type: "start" }, { type: "start" }] } });
  });
  await gm.click(button(greeting(gm), AMBUSH));
  expect(await greeting(gm).getByRole("alert").innerText()).toContain("already");
  expect([kindsIn(world), world.exportData().worldTime]).toEqual([["User"], 0]);
});

test("a sample's commands may name its ships and its hexes", async () => {
  const world = await newWorld();
  const gm = await world.join("GM");
  const commands = [
    { type: "start", dice: { initiative: [20, 10, 5] } },
    { type: "sail", ship: "hammership", to: { q: 1, r: 0 } },
  ];
  await gm.route("**/battles/classic.json", async (route) => {
    await route.fulfill({ json: { ...(await (await route.fetch()).json()), commands } });
  });
  await gm.click(button(greeting(gm), AMBUSH));
  const [hammership, , wasp] = await gm.run(
    "return canvas.scene.tokens.map((token) => canvas.grid.getCube(token.getCenterPoint(token._source)));",
  );
  expect([wasp.q - hammership.q, wasp.r - hammership.r]).toEqual([-1, 2]);
});
