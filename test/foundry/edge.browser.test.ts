import { expect, test } from "vitest";
import type { Placed, Seat } from "../double/seat.ts";
import {
  answer,
  beginBattle,
  button,
  d20s,
  duel,
  lastNotice,
  launch,
  marksOn,
  steer,
  wordsOf,
} from "./helpers.ts";

/** Whether a token is in this user's window. */
function isInView(seat: Seat, { token }: Placed) {
  return seat.run<boolean>(`
    double.paint();
    const { x, y } = canvas.interface.toGlobal((await fromUuid("${token}")).getCenterPoint());
    return x > 0 && y > 0 && x < innerWidth && y < innerHeight;`);
}

/** A duel near the southern edge. Both ships head south, and the faster is 2 hexes ahead. */
async function chase(height: number) {
  const table = await duel({}, { width: 2540, height, padding: 0 });
  const { gm, hammer, squid } = table;
  await gm.setSetting("wildspace", "ruleset", "skill-based");
  await gm.dragToken(hammer.token, { i: 9, j: 14 });
  await gm.dragToken(squid.token, { i: 11, j: 14 });
  await gm.update(squid.token, { rotation: 0 });
  await gm.update(squid.actor, { system: { helm: { kind: "major" }, hands: { helmsmanLevel: 20 } } });
  return table;
}

test("a pursuit runs over the scene's edge with true cards, and the faster ship escapes", async () => {
  // Rows 0 to 14 of hexes.
  const { world, gm, ann, hammer, squid } = await chase(1450);
  const lurker = await launch(gm, "Wasp", { i: 3, j: 4 }, { hidden: true });
  await beginBattle(world, gm, hammer, squid);
  const [quarry, bridge] = [await gm.openSheet(squid.token), await ann.openSheet(hammer.token)];
  await gm.click(button(quarry, "Flee"));
  await ann.target(squid.token);

  const rows = () =>
    Promise.all([hammer, squid, lurker].map(async ({ token }) => (await gm.tokenPlace(token)).i));
  const pursue = async (label: string) => {
    if (label !== "Pursue") await gm.click(button(gm.tracker, "Next Round"));
    await world.rollNext(d20s(2, 19));
    await ann.click(button(bridge, label));
    return wordsOf(ann.messages.last());
  };

  // SR 3 against SR 10 + 2 would end in rows 12 and 23. Shifted 10 north, they lie about the middle row.
  expect(await pursue("Pursue")).toMatch(/gap 2 → 11 .*Every ship is shifted 10 hexes, to keep Squidship on/);
  expect(await rows()).toEqual([2, 13, 1]);
  expect(await marksOn(gm, lurker)).toEqual(["8 hexes\nfarther out"]);
  expect(await gm.messages.last().innerText()).toContain("Wasp is beyond the edge");
  expect(await ann.chat.innerHTML()).not.toContain("Wasp");
  await gm.click(button(gm.messages.last(), "Undo"));
  expect([await rows(), await marksOn(gm, lurker)]).toEqual([[9, 11, 3], []]);

  // Ann watches her own ship from so close that it sails out of her window, which follows it.
  await ann.run("canvas.pan({ x: 1270, y: 900, scale: 2.5 }); double.paint();");
  await pursue("Pursue");
  expect(await isInView(ann, hammer)).toBe(true);

  // 20 hexes do not fit in 15 rows, so the quarry's token waits in the last row.
  const run = "Run this round's pursuit";
  expect(await pursue(run)).toMatch(/gap 11 → 20 .*Squidship is beyond the edge of the map/);
  expect([await rows(), await marksOn(ann, squid)]).toEqual([[5, 14, 1], ["11 hexes\nfarther out"]]);
  expect(await pursue(run)).toContain("gap 20 → 29");
  expect(await wordsOf(button(bridge, /^Squidship/))).toContain("29 hexes");
  await gm.click(button(gm.tracker, "Next Round"));
  expect(await button(quarry, "Leave the battle").count()).toBe(0);

  // A heavy catapult reaches 30 hexes, and by its next turn the quarry has kept clear for three.
  await world.rollNext(d20s(2, 19));
  await ann.click(button(bridge, run));
  expect(await ann.messages.last().innerText()).toContain("gap 29 → 38");
  await world.rollNext(d20s(2, 19));
  await gm.click(button(gm.tracker, "Next Round"));
  await gm.click(button(quarry, "Leave the battle"));
  await gm.click(button(gm.dialog, /^Leave/));
  expect(await ann.messages.last().innerText()).toMatch(/Squidship .*le(ft|aves)/);

  // Placing a token by hand puts its ship there, even in the hex that it waited in.
  const waiting = await gm.tokenPlace(lurker.token);
  await gm.run(`Hooks.once("preMoveToken", () => false)`);
  await gm.dragToken(lurker.token, { i: 5, j: 4 });
  expect(await marksOn(gm, lurker), "after a drag that was vetoed").toHaveLength(1);
  for (const place of [{ i: 5, j: 4 }, waiting]) {
    await gm.dragToken(lurker.token, place);
    expect(await marksOn(gm, lurker)).toEqual([]);
  }
});

test("all that lies on the scene is shifted with the ships, and comes back with one undo", async () => {
  const { world, gm, ann, hammer, squid } = await duel({}, { width: 2540, height: 1450, padding: 0 });
  await gm.dragToken(hammer.token, { i: 14, j: 14 });
  await gm.dragToken(squid.token, { i: 12, j: 12 });
  const swimmer = await gm.placeActor(await gm.packEntry("crew", "Lookout Wren Halloway"), { i: 2, j: 5 });
  await gm.run(`
    const add = (type, ...data) => canvas.scene.createEmbeddedDocuments(type, data);
    const rock = (i, j) => ({
      name: "Rock",
      shapes: [{ type: "polygon", points: canvas.grid.getVertices({ i, j }).flatMap(({ x, y }) => [x, y]) }],
      behaviors: [{ type: "terrain", system: { kind: "asteroid" } }],
    });
    await add("Region", rock(13, 13), rock(1, 20));
    await add("Drawing", { x: 1000.5, y: 1000 });
    await add("Tile", { x: 900, y: 1100, width: 200, height: 200 }, { x: 0, y: 0, width: 2540, height: 1450 });
    await add("Wall", { c: [100, 700, 200, 800] });
    await add("AmbientLight", { x: 300, y: 900 });`);
  await beginBattle(world, gm, hammer, squid);
  const scenery = () =>
    ann.run(`
      const { drawings, tiles, walls, lights, regions } = canvas.scene.toObject();
      return {
        places: [...drawings, ...tiles, ...lights].map(({ x, y }) => [x, y]),
        wall: walls[0].c,
        rocks: regions.map(({ shapes }) => shapes[0].points),
        drawn: canvas.primary.getChildByName("wildspace-terrain").children.map((rock) => canvas.grid.getOffset(rock)),
      };`);
  const start = await scenery();

  const spaces = async () => {
    const places = await Promise.all([hammer, squid, swimmer].map(({ token }) => ann.tokenPlace(token)));
    return places.map(({ i, j }) => `${i},${j}`);
  };
  const unmoved = [start, ["14,14", "12,12", "2,5"]];
  const bridge = await ann.openSheet(hammer.token);

  await gm.run(`globalThis.veto = Hooks.on("preUpdateRegion", () => false)`);
  await steer(ann, bridge, "Ahead");
  expect(lastNotice(ann)).toContain("nothing of it stands");
  expect([await scenery(), await spaces()]).toEqual(unmoved);
  await gm.run(`Hooks.off("preUpdateRegion", veto)`);

  // The ships' middle would be at 1184, 1350 and the scene's is at 1270, 725: one column east and 6½ rows north.
  await steer(ann, bridge, "Ahead");
  expect(await scenery()).toMatchObject({
    places: [
      [1087.5, 350],
      [987, 450],
      [0, 0],
      [387, 250],
    ],
    wall: [187, 50, 287, 150],
    drawn: [{ i: 7, j: 14 }],
  });
  expect(await spaces()).toEqual(["8,15", "5,13", "1,6"]);
  await gm.click(button(gm.messages.last(), "Undo"));
  expect([await scenery(), await spaces()]).toEqual(unmoved);
});

test(
  "a card that shifted a drawing can be amended, but not so as to shift it elsewhere",
  { tags: ["sweep"] },
  async () => {
    const { world, gm, ann, hammer, squid } = await chase(1550);
    await gm.run(`await canvas.scene.createEmbeddedDocuments("Drawing", [{ x: 0, y: 1200 }])`);
    await beginBattle(world, gm, hammer, squid);
    await gm.click(button(await gm.openSheet(squid.token), "Flee"));
    await ann.target(squid.token);
    await world.rollNext(d20s(2, 19));
    await ann.click(button(await ann.openSheet(hammer.token), "Pursue"));
    const amend = async (Modifier: string) => {
      await gm.click(button(gm.messages.last(), "Amend"));
      await answer(gm, { Modifier }, "Amend");
    };
    await amend("1");
    expect(await wordsOf(gm.messages.last())).toContain("Amended by the GM");
    // Rows 12 and 23 were centred on 7¾ by a shift of 10. Winning the check would end in 13 and 21, and call for 9.
    await amend("20");
    expect(await wordsOf(gm.dialog)).toContain("would change how far the map was shifted");
    expect(await gm.run("return canvas.scene.drawings.contents[0].y")).toBe(200);
  },
);
