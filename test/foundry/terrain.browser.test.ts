// Terrain, ambushes and creatures, by clicks.
import { expect, test } from "vitest";
import type { Offset, Seat } from "../double/seat.ts";
import { describePackages } from "./module/hosts.ts";
import {
  answer,
  beginBattle,
  button,
  d20s,
  duel,
  duelAlone,
  faces,
  generation,
  hullOf,
  insist,
  lastNotice,
  launch,
  rowOf,
  sample,
  steer,
  underWay,
  useMenu,
  wordsOf,
} from "./helpers.ts";
import { shading } from "./overlay.ts";

/** Draws a small Region on a hex's centre, with our behaviour. Gives its UUID. */
function drawRegion(gm: Seat, kind: string, at: Offset, radius = 20) {
  return gm.run<string>(`
    const { x, y } = canvas.grid.getCenterPoint(${JSON.stringify(at)});
    const type = Object.keys(CONFIG.RegionBehavior.dataModels).find((name) => name.endsWith("terrain"));
    const shapes = [{ type: "ellipse", x, y, radiusX: ${radius}, radiusY: ${radius} }];
    const behaviors = [{ type, system: { kind: "${kind}" } }];
    return (await canvas.scene.createEmbeddedDocuments("Region", [{ name: "Reef", shapes, behaviors }]))[0].uuid;`);
}

/** Each picture of terrain on the canvas, as its kind and its space. */
function pictures(seat: Seat) {
  return seat.run<string[]>(`
    const sprites = canvas.primary.getChildByName("wildspace-terrain")?.children ?? [];
    return sprites.map(({ name, x, y }) => [name, ...Object.values(canvas.grid.getOffset({ x, y }))].join());`);
}

const SMALL_SCENE = { grid: { type: 4, distance: 300 }, width: 2000, height: 2000, padding: 0 };
const BETWEEN = { i: 13, j: 14 };

describePackages((options) => {
  test("a Region's asteroid blocks the helm and the shot, and its rubble is cover", async () => {
    const { world, gm, ann, hammer, squid } = await duel(options, { grid: { type: 4, distance: 300 } });
    const rock = await drawRegion(gm, "asteroid", BETWEEN);
    // Foundry's own form for the behaviour shows these as they are.
    const [kinds, hint] = await gm.run<[object, string]>(`
      const { type, system } = fromUuidSync("${rock}").behaviors.contents[0];
      return [system.schema.fields.kind.choices, game.i18n.localize("TYPES.HINTS.RegionBehavior." + type)];`);
    expect(Object.values(kinds)).toEqual(["Asteroid", "Rubble", "Nebula", "Dead magic"]);
    expect(hint).toMatch(/^Makes each hex/);
    await beginBattle(world, gm, hammer, squid);
    await expect.poll(() => pictures(ann)).toEqual(["asteroid,13,14"]);
    await ann.target(squid.token);
    const sheet = await ann.openSheet(hammer.token);
    const fire = button(sheet, "Fire Bow heavy catapult");
    await insist(world, fire);
    expect(lastNotice(ann)).toContain("An asteroid blocks the line to Squidship");
    await insist(world, button(sheet, /^Ahead/).first());
    expect(lastNotice(ann)).toContain("An asteroid is in the way");
    await ann.dragToken(hammer.token, BETWEEN);
    expect(await ann.tokenPlace(hammer.token)).toMatchObject({ i: 12, j: 14 });

    await gm.delete(rock);
    await drawRegion(gm, "rubble", BETWEEN);
    await ann.page.mouse.move(0, 0);
    await ann.run("document.activeElement.blur()");
    expect((await shading(ann, hammer))["0,1"]).toMatch(/^1 · \d+%$/);
    // 11 + 4 would hit AR 14 in the open.
    await world.rollNext(d20s(11));
    await ann.click(fire);
    expect(await wordsOf(ann.messages.last())).toMatch(/Miss.*Cover gives the target \+2/);
  });

  test("a field is scattered clear of the ships, alike for a seed, and removed and brought back by its card", async () => {
    const { gm, ann, hammer, squid } = await duel(options, SMALL_SCENE);
    await drawRegion(gm, "nebula", { i: 6, j: 6 });
    expect(await ann.pressTool("regions", "Scatter a field")).toBe(false);
    const scatter = async (seed: string) => {
      await answer(gm, { Density: "Dense", Seed: seed }, "Scatter");
      return pictures(ann);
    };
    await gm.pressTool("regions", "Scatter a field");
    await scatter("many");
    expect(await wordsOf(gm.dialog)).toContain("not a number");
    await scatter("7");
    await expect.poll(async () => (await pictures(ann)).length).toBeGreaterThan(30);
    const field = await pictures(ann);
    expect(field.filter((one) => /,1[24],14$/.test(one))).toEqual([]);

    await gm.toggleCombat(hammer.token, squid.token);
    await useMenu(gm, "Scatter a field");
    await scatter("7");
    await expect.poll(() => pictures(ann)).toEqual(field);
    await useMenu(gm, "Remove the field");
    await answer(gm, {}, "Remove");
    await expect.poll(() => pictures(ann)).toEqual(["nebula,6,6"]);
    await gm.click(button(gm.messages.nth(1), "Undo"));
    expect(lastNotice(gm)).toContain("Undo that action first");
    await gm.click(button(gm.messages.last(), "Undo"));
    await expect.poll(async () => (await pictures(ann)).sort()).toEqual(field.toSorted());
    await gm.run(`await canvas.scene.regions.contents.at(-1).update({ name: "The Teeth" })`);
    await gm.click(button(gm.messages.nth(1), "Undo"));
    expect([lastNotice(gm), await ann.messages.count()]).toEqual([
      expect.stringContaining("would delete The Teeth"),
      0,
    ]);
  });
});

test("past the limit of terrain nothing is played or forecast, until the Region is mended", async () => {
  const { world, gm, ann, hammer, squid } = await duel({}, { width: 12_000, height: 12_000 });
  await beginBattle(world, gm, hammer, squid);
  const reef = await drawRegion(gm, "asteroid", { i: 70, j: 70 }, 9000);
  const tooLarge = /"Reef" takes this scene past the limit of 10,000 hexes/;
  expect(lastNotice(gm)).toMatch(tooLarge);
  await ann.dragToken(hammer.token, BETWEEN);
  expect(lastNotice(ann)).toMatch(tooLarge);
  expect([(await ann.tokenPlace(hammer.token)).i, await shading(ann, hammer)]).toEqual([12, {}]);
  await useMenu(gm, "Forecast");
  expect(await wordsOf(gm.page.locator("#wildspace-forecast"))).toMatch(tooLarge);

  await gm.delete(reef);
  await ann.dragToken(hammer.token, BETWEEN);
  expect(await ann.tokenPlace(hammer.token)).toMatchObject(BETWEEN);
});

test("terrain counts at the ships' height and level, and a ship inside a rock is pointed out", async () => {
  const { gm, hammer, squid } = await duelAlone();
  const rock = await drawRegion(gm, "asteroid", BETWEEN);
  expect(gm.notifications).toEqual([]);
  await gm.dragToken(squid.token, BETWEEN);
  await launch(gm, "Wasp", BETWEEN).then(({ token }) => gm.delete(token));
  await drawRegion(gm, "asteroid", { i: 12, j: 14 }).then((under) => gm.delete(under));
  const buried = gm.notifications.map(({ text }) => /^(\w+) lies inside an asteroid/.exec(text)?.[1]);
  expect(buried.slice(0, 3)).toEqual(["Squidship", "Wasp", "Hammership"]);

  const raiseShips = async (changes: object) => {
    for (const { token } of [hammer, squid]) await gm.update(token, changes);
  };
  await gm.update(rock, { elevation: { bottom: 20, top: 40 } });
  expect(await pictures(gm)).toEqual([]);
  await raiseShips({ elevation: 20 });
  expect(await pictures(gm)).toEqual(["asteroid,13,14"]);
  if (generation < 14) return;

  const [low, high] = ["defaultLevel0000", "upperLevel000000"];
  await gm.run(`await canvas.scene.createEmbeddedDocuments("Level", [
    { _id: "${low}", name: "Low" }, { _id: "${high}", name: "High", elevation: { bottom: 20, top: 40 } },
  ], { keepId: true });`);
  await gm.update(rock, { levels: [high] });
  expect(await pictures(gm)).toEqual([]);
  await raiseShips({ level: high });
  expect(await pictures(gm)).toEqual([]);
  await gm.run(`await canvas.scene.view({ level: "${high}" })`);
  expect(await pictures(gm)).toEqual(["asteroid,13,14"]);
  expect(await gm.run(`return canvas.primary.getChildByName("wildspace-terrain").elevation`)).toBe(20);
});

test("each of many Regions that are made at once is read once", async () => {
  const { gm } = await duelAlone();
  await gm.run(`
    const { get } = Object.getOwnPropertyDescriptor(RegionDocument.prototype, "bounds");
    globalThis.readings = 0;
    Object.defineProperty(RegionDocument.prototype, "bounds", { get() { readings++; return get.call(this); } });
    await canvas.scene.createEmbeddedDocuments("Region", Array.from({ length: 100 }, (_, n) => ({
      name: "Mist",
      shapes: [{ type: "ellipse", ...canvas.grid.getCenterPoint({ i: 1 + n % 10, j: 1 + Math.floor(n / 10) }), radiusX: 9, radiusY: 9 }],
      behaviors: [{ type: "terrain", system: { kind: "nebula" } }],
    })));`);
  expect([(await pictures(gm)).length, await gm.run("return readings")]).toEqual([100, 100]);
});

test("in the phlogiston a fire weapon bursts on its own ship", async () => {
  const { world, gm, ann, hammer, squid, sheet } = await underWay();
  await gm.drop(await gm.packEntry("weapons", "Bombard"), await gm.openSheet(hammer.token));
  await useMenu(gm, "In the phlogiston");
  await world.rollNext(faces(6, 2, 2, 2));
  await ann.click(button(sheet, "Fire Bombard"));
  expect(await wordsOf(ann.messages.last())).toContain("it bursts aboard Hammership");
  expect([await hullOf(gm, hammer), await hullOf(gm, squid)]).toEqual([54, 45]);
});

test("in Classic a hidden ship strikes before initiative, and is seen when it fires", async () => {
  const { world, gm, ann, hammer, squid } = await duel();
  await gm.toggleCombat(hammer.token, squid.token);
  await gm.click(button(gm.tracker, "Roll the encounter"));
  const group = gm.dialog.getByRole("group", { name: "Squidship" });
  await group.getByRole("checkbox").check();
  await group.getByRole("textbox").first().fill("60");
  await world.rollNext(d20s(10, 10, 10));
  await answer(gm, {}, "Roll blind");
  await gm.click(button(gm.tracker, "Begin Combat"));
  expect(await rowOf(ann, "Squidship").count()).toBe(0);
  await gm.target(hammer.token);
  await gm.click(button(await gm.openSheet(squid.token), "Fire Bow heavy catapult"));
  expect(await rowOf(ann, "Squidship").count()).toBe(1);
  expect(await wordsOf(ann.messages.last())).toContain("Squidship is sighted");
});

test("a creature from the compendium swims up and bites", async () => {
  const { world, gm, hammer } = await duelAlone();
  const shark = await gm.placeActor(await gm.packEntry("creatures", "Keelbiter"), { i: 9, j: 14 });
  await beginBattle(world, gm, shark, hammer);
  await gm.target(hammer.token);
  const sheet = await gm.openSheet(shark.token);
  await steer(gm, sheet, "Ahead", "Ahead");
  await world.rollNext([...d20s(18), ...faces(4, 3)]);
  await gm.click(button(sheet, /^Fire Bite/));
  expect(await hullOf(gm, hammer)).toBe(57);
});

test("the ambush sample has its terrain, and plays on to the party's turn", { tags: ["sweep"] }, async () => {
  const { world, gm, actors } = await sample("The bait in the reef");
  const ann = await world.join("Ann");
  await gm.grant(actors.Hammership, ann, "OWNER");
  await expect.poll(() => gm.run("return game.combat.combatant?.name")).toBe("Hammership");
  expect((await pictures(ann)).filter((one) => one.startsWith("asteroid"))).toHaveLength(8);
  expect(await rowOf(ann, "Wasp").count()).toBe(1);
  await ann.openSheet(actors.Hammership);
});
