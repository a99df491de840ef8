import { expect, test } from "vitest";
import type { Placed, Seat } from "../double/seat.ts";
import {
  begun,
  button,
  closeWindows,
  duel,
  duelAlone,
  edit,
  joinAsGM,
  launch,
  marksOn,
  newWorld,
  openTab,
  sample,
  steer,
  wordsOf,
} from "./helpers.ts";
import { shading } from "./overlay.ts";

/** Where the bow's mark points, in degrees clockwise from south. */
function bowOn(seat: Seat, { token }: Placed) {
  return seat.run<number>(
    `const marks = canvas.interface.getChildByName("marks " + fromUuidSync("${token}").id, true);
    return Math.round(marks.getChildByName("bow").angle) % 360`,
  );
}

function centreOf(seat: Seat, { token }: Placed) {
  return seat.run<{ x: number; y: number }>(`return (await fromUuid("${token}")).getCenterPoint()`);
}

/** How many hexes lie between two points, and which way in degrees clockwise from south. */
function runBetween(start: { x: number; y: number }, { x, y }: typeof start) {
  const degrees = (Math.atan2(start.x - x, y - start.y) * 180) / Math.PI;
  return [
    Math.round(Math.hypot(x - start.x, y - start.y) / 10) / 10,
    (Math.round(degrees / 5) * 5 + 360) % 360,
  ];
}

/** Three points at class D, heading along +r: each hex costs 1, and so does the one turn allowed in it. */
const REACH = {
  "0,1": "1",
  "0,2": "2",
  "0,3": "3",
  "-1,1": "2",
  "1,0": "2",
  "-2,2": "3",
  "2,0": "3",
  "-1,2": "3",
  "1,1": "3",
};

test("the overlay shows a ship's reach, or a hovered weapon's arc and range, to those who may know", async () => {
  const { gm, ann, hammer, squid } = await begun();
  expect(await shading(ann, hammer)).toEqual(REACH);
  const sheet = await ann.openSheet(hammer.token);
  await sheet.getByRole("listitem").filter({ hasText: "Aft heavy ballista" }).hover();
  const arc = await shading(ann, hammer);
  // 61 hexes lie within twice its range of 2. Of those, 1, 1, 3 and 3 at each distance are only in the fore arc.
  expect(Object.keys(arc)).toHaveLength(53);
  expect(arc).toMatchObject({ "0,0": "", "0,-2": "", "0,-3": "−2", "0,-4": "−4", "1,1": "", "2,2": "−4" });
  expect(arc).not.toHaveProperty(["0,1"]);
  const drawCalls = `return double.drawCalls(canvas.interface.getChildByName("wildspace-overlay"))`;
  expect(await ann.run(drawCalls)).toBe(1);

  await steer(ann, sheet, "Ahead", "Ahead");
  // A label is the points that the whole move will have cost.
  expect(await shading(ann, hammer)).toEqual({ "0,1": "3" });
  expect(await gm.run(`return fromUuidSync("${hammer.token}").movementHistory`)).toEqual([]);
  await steer(ann, sheet, "End turn");
  expect(await shading(ann, squid)).toEqual({});
  await gm.select(squid.token);
  expect(await shading(gm, squid)).toEqual({ "0,-1": "1", "0,-2": "2", "-1,0": "2", "1,-1": "2" });
  await gm.createScene({ name: "Elsewhere" });
  expect(await shading(gm, squid)).toEqual({});
});

test("all four hex layouts give the same results, for tokens of any size", { tags: ["sweep"] }, async () => {
  const world = await newWorld();
  const gm = await joinAsGM(world);
  for (const [type, south] of [
    [2, 330],
    [3, 330],
    [4, 0],
    [5, 0],
  ] as const) {
    await gm.createScene({ grid: { type } });
    const turned = (degrees: number) => (south + degrees) % 360;
    const hammer = await launch(gm, "Hammership", { i: 11, j: 11 }, { rotation: turned(10) });
    await launch(gm, "Squidship", { i: 11, j: 11 });
    await gm.select(hammer.token);
    expect(await shading(gm, hammer)).toEqual(REACH);
    const start = await centreOf(gm, hammer);
    const sheet = await gm.openSheet(hammer.token);
    await steer(gm, sheet, "Ahead", "Starboard", "Ahead");
    expect([runBetween(start, await centreOf(gm, hammer)), await bowOn(gm, hammer)]).toEqual([
      [1.7, turned(30)],
      turned(60),
    ]);
    // The squidship now lies on the line between two arcs.
    expect(await wordsOf(button(sheet, /^Squidship/))).toContain("2 hexes · Starboard/Aft");

    // An even token's centre lies on an edge or a corner, and one put down by hand may lie anywhere.
    for (const [size, dx, dy] of [
      [2, 29, 50],
      [3, 0, 0],
      [1, -51, -19],
    ] as const) {
      await gm.run(`
        const token = await fromUuid("${hammer.token}");
        const [{ x, y }, size] = [canvas.grid.getCenterPoint({ i: 11, j: 11 }), { width: ${size}, height: ${size} }];
        const { width, height } = token.getSize(size);
        await token.update({ ...size, x: Math.round(x - width / 2 + ${dx}), y: Math.round(y - height / 2 + ${dy}) });`);
      const [pivot, centre] = await gm.run<number[][]>(`
        const { object } = await fromUuid("${hammer.token}");
        const bow = canvas.interface.getChildByName("marks " + object.id, true);
        return [[bow.x, bow.y], [object.mesh.x, object.mesh.y]].map((point) => point.map(Math.round));`);
      expect(pivot, `the bow of size ${size} on layout ${type}`).toEqual(centre);
      const range = async () => /(\d) hex/.exec(await wordsOf(button(sheet, /^Squidship/)))?.[1] ?? "0";
      const before = await range();
      await steer(gm, sheet, "Ahead");
      const reached = await centreOf(gm, hammer);
      await gm.click(button(sheet, "Undo the last move"));
      expect([await range(), gm.notifications], `size ${size} on layout ${type}`).toEqual([before, []]);
      expect(runBetween(await centreOf(gm, hammer), reached)).toEqual([1, turned(60)]);
    }
    await closeWindows(gm);
  }
});

test("the bow stays on a hex side when the art points another way, or the grid changes", async () => {
  const { world, gm, ann, hammer } = await duel();
  const sheet = await openTab(ann, hammer.token, "Construction");
  const facing = async () => [(await gm.tokenPlace(hammer.token)).rotation, await bowOn(gm, hammer)];
  await edit(world, sheet.getByLabel("Bow of the art"), "180");
  expect(await facing()).toEqual([0, 180]);
  await edit(world, sheet.getByLabel("Bow of the art"), "100");
  expect(await facing()).toEqual([20, 120]);
  await steer(ann, await openTab(ann, hammer.token, "Bridge"), "Starboard", "Ahead");
  expect(await gm.tokenPlace(hammer.token)).toEqual({ i: 11, j: 14, rotation: 80 });

  await gm.update(hammer.token.split(".Token")[0] ?? "", { grid: { type: 2 } });
  expect(await facing()).toEqual([110, 210]);
});

test("a ship's art turns in a world that locks all art, and the tracker mends a scene that blinds the players", async () => {
  const { gm, hammer } = await duelAlone({}, { tokenVision: true });
  await gm.setSetting("core", "prototypeTokenOverrides", { base: { lockRotation: true } });
  const wasp = await launch(gm, "Wasp", { i: 5, j: 5 }, { rotation: 120 });
  expect(await gm.run(`return Math.round(fromUuidSync("${wasp.token}").object.mesh.angle)`)).toBe(120);

  await gm.toggleCombat(hammer.token, wasp.token);
  const offer = button(gm.tracker, "Turn vision off");
  await gm.update(hammer.actor, { ownership: { default: 2 } });
  await gm.update(hammer.token, { sight: { enabled: true } });
  expect(await offer.count()).toBe(0);
  await gm.update(hammer.token, { sight: { enabled: false } });
  await gm.click(offer);
  expect([await gm.run("return canvas.scene.tokenVision"), await offer.count()]).toEqual([false, 0]);
});

test("a galleon's token shows its fires, its broken modules, a lost helm and a grapple", async () => {
  const { gm } = await sample(/Lamp oil/);
  const [brig, frigate] = await gm.run<Placed[]>(
    "return canvas.scene.tokens.map(({ uuid, actor }) => ({ token: uuid, actor: actor.uuid }));",
  );
  expect(await marksOn(gm, brig)).toEqual([]);
  await gm.run(`
    const [ship, { send }] = ["${brig.actor}", game.system.api];
    const moduleOf = (kind) => fromUuidSync(ship).items.find(({ system }) => system.kind === kind).id;
    await send({ type: "setModule", ship, module: moduleOf("helm"), hitPoints: 0, burning: true });
    await send({ type: "setModule", ship, module: moduleOf("weapons-deck"), burning: true });
    const tracks = [{ other: "${frigate.actor}", distance: 0, grappled: true, end: null, round: 0 }];
    await game.combat.combatants.find(({ actor }) => actor.uuid === ship).update({ system: { tracks } });`);
  expect(await marksOn(gm, frigate)).toEqual(["grappled"]);
  await gm.hover(brig.token);
  expect(await marksOn(gm, brig)).toEqual([
    ...["fire", "2", "holed", "1", "speed-loss", "grappled"],
    expect.stringMatching(/^On fire · .*\nOut of commission · .*Helm\nAdrift\nGrappled · Corsair/),
  ]);
});
