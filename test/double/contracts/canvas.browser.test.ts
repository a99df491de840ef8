import { describe, expect, test } from "vitest";
import { contractsOf, shareWorld } from "../fixture.ts";

const shared = shareWorld();
const contract = contractsOf(shared);

describe("grids", () => {
  for (const [type, cube, point] of [
    [2, { q: 2, r: 3, s: -5 }, { x: 350, y: 318 }],
    [3, { q: 1, r: 3, s: -4 }, { x: 300, y: 318 }],
    [4, { q: 3, r: 2, s: -5 }, { x: 318, y: 350 }],
    [5, { q: 3, r: 1, s: -4 }, { x: 318, y: 300 }],
  ] as const) {
    contract(
      `hex layout ${type} converts between offsets, cubes and points`,
      "T constants GRID_TYPES; T hexagonal",
      `const { grid } = new Scene({ name: "Hexes", grid: { type: ${type} } });
       const { x, y } = grid.getCenterPoint({ i: 3, j: 3 });
       return [grid.getCube({ i: 3, j: 3 }), { x: Math.round(x), y: Math.round(y) }, grid.getOffset({ x: x + 30, y: y - 30 })]`,
      [cube, point, { i: 3, j: 3 }],
    );
  }

  // Columns of hexes 100 high have their centres at x = 58, 144 and 231. Size 2 has two hexes in one and one in the other.
  contract(
    "a large token's centre is its centroid, or the middle of a rectangle",
    "#10151, #10144",
    `const centre = (size, shape) => new TokenDocument({ width: size, height: size, shape: CONST.TOKEN_SHAPES[shape] }, { parent: canvas.scene }).getCenterPoint();
     const centres = [centre(2, "RECTANGLE_1"), centre(2, "ELLIPSE_1"), centre(2, "ELLIPSE_2"), centre(3, "ELLIPSE_1"), centre(3, "TRAPEZOID_1")];
     return centres.map(({ x, y }) => [Math.round(x), y])`,
    [
      [101, 100],
      [87, 100],
      [115, 100],
      [144, 150],
      [115, 150],
    ],
  );
});

describe("tokens", () => {
  contract(
    "a move by hand turns the token, 0 being south",
    "#11850; T token rotation",
    `const token = await newToken();
     await token.update({ y: 500 }, { movement: { [token.id]: { method: "dragging" } } });
     return token._source.rotation`,
    180,
  );
  contract(
    "only the source is right while a token glides",
    "#11122, #11398",
    `const token = await newToken();
     await token.update({ y: 500 });
     const early = token.y;
     return () => [early === 500, token.y]`,
    [false, 500],
  );
  contract(
    "preMoveToken can stop the turn or the move, and cannot change the goal",
    "T14 hooks preMoveToken",
    `const token = await newToken();
     const drag = (y) => token.update({ y }, { movement: { [token.id]: { method: "dragging" } }, animate: false });
     Hooks.once("preMoveToken", (_, movement) => {
       movement.autoRotate = false;
       Reflect.set(movement, "destination", { x: 0, y: 0 });
     });
     await drag(500);
     Hooks.once("preMoveToken", () => false);
     await drag(200);
     return [token.y, token.rotation]`,
    [500, 0],
  );
  contract(
    "a move's hooks surround its write",
    "T14 hooks preMoveToken, moveToken",
    `const [token, heard] = [await newToken(), hear("preMoveToken", "moveToken")];
     await token.update({ x: 500 }, { animate: false });
     return heard`,
    ["preMoveToken", "moveToken"],
  );
  contract(
    "a token's actor is the world's only when linked",
    "T actor Actor#isToken, #token, #getDependentTokens",
    `const tree = await newTree();
     const [linked, loose] = [await newToken(tree, { actorLink: true }), await newToken(tree)];
     return [linked.actor === tree, tree.isToken, loose.actor.token === loose, loose.baseActor === tree, loose.actor.getDependentTokens().length]`,
    [true, false, true, true, 1],
  );
  contract(
    "a token made from an actor is not saved",
    "T actor Actor#getTokenDocument",
    `const tree = await newTree({ prototypeToken: { width: 3 } });
     const { id, name, width, x, actorId } = await tree.getTokenDocument({ x: 5 });
     return [id, name, width, x, actorId === tree.id]`,
    [null, "Tree", 3, 5, true],
  );
  contract(
    "the world's overrides outrank an actor's prototype token",
    "T14 data PrototypeTokenOverrides; #11870, #12438, #13404",
    `await game.settings.set("core", "prototypeTokenOverrides", { base: { lockRotation: true } });
     const token = await newToken(await newTree({ prototypeToken: { lockRotation: false } }));
     await game.settings.set("core", "prototypeTokenOverrides", {});
     return token.lockRotation`,
    true,
  );
  contract(
    "a move in a combat is recorded, unless the token's class says not to",
    "#11730, #12812",
    `const combat = await newCombat();
     await combat.startCombat();
     const [kept, dropped] = combat.combatants.map(({ token }) => token);
     dropped._shouldRecordMovementHistory = () => false;
     for (const token of [kept, dropped]) await token.update({ x: 500 }, { animate: false });
     await combat.delete();
     return [kept, dropped].map(({ movementHistory }) => movementHistory.length > 0)`,
    [true, false],
  );
  contract(
    "a new target releases the old one",
    "T placeables/token Token#setTarget; T hooks targetToken",
    `const [first, second] = [await newToken(), await newToken(null, { name: "Elm" })];
     const heard = hear("targetToken");
     first.object.setTarget(true);
     second.object.setTarget(true);
     return [[...game.user.targets].map(({ document }) => document.name), heard.length]`,
    [["Elm"], 3],
  );
  contract(
    "deleting an unlinked token closes its sheet",
    "#13275",
    `const token = await newToken();
     const sheet = await token.actor.sheet.render({ force: true });
     await token.delete();
     return () => sheet.rendered`,
    false,
  );

  test("only a GM sees a hidden token [T placeables/token Token#isVisible]", async () => {
    const uuid = await shared.gm.run<string>("return (await newToken(null, { hidden: true })).uuid");
    const script = `return fromUuidSync("${uuid}").object.isVisible`;
    expect([await shared.gm.run(script), await (await shared.seat("Ann")).run(script)]).toEqual([
      true,
      false,
    ]);
  });
});

describe("the pause", () => {
  test("reaches others only when a GM broadcasts it [T game Game#togglePause; T14 hooks pauseGame]", async () => {
    const ann = await shared.seat("Ann");
    await ann.run(`globalThis.heard = hear("pauseGame")`);
    await shared.gm.run("game.togglePause(true)");
    expect(await ann.run("return [game.paused, heard.length]")).toEqual([false, 0]);
    await shared.gm.run("game.togglePause(true, { broadcast: true })");
    await ann.run("game.togglePause(true, { broadcast: true })");
    await shared.gm.run("game.togglePause(false, { broadcast: true })");
    await ann.run("game.togglePause(true, { broadcast: true })");
    expect([await shared.gm.run("return game.paused"), await ann.run("return heard.length")]).toEqual([
      false,
      4,
    ]);
  });

  test("stops a player's drag, and not the GM's [#10084, #10777]", async () => {
    const { gm } = shared;
    const ann = await shared.seat("Ann");
    const tree = await gm.create("Actor", { name: "Tree", type: "tree", ownership: { default: 3 } });
    const { token } = await gm.placeActor(tree, { i: 5, j: 5 });
    await gm.run("game.togglePause(true, { broadcast: true })");
    await ann.dragToken(token, { i: 6, j: 5 });
    expect(await gm.tokenPlace(token)).toMatchObject({ i: 5 });
    await gm.dragToken(token, { i: 7, j: 5 });
    expect(await ann.tokenPlace(token)).toMatchObject({ i: 7 });
  });
});

describe("drawing", () => {
  contract(
    "a tile's x and y are its middle in v14, and its corner before that",
    "#13442",
    `const [start, tile] = [canvas.scene, { texture: { src: "icons/svg/mystery-man.svg" }, x: 100, y: 100, width: 40, height: 20 }];
     await (await Scene.create({ name: "Yard", tiles: [tile] })).view();
     const [{ x, y }] = canvas.stage.getChildByName("tiles").children;
     await start.view();
     return game.release.generation < 14 ? [x - 20, y - 10] : [x, y]`,
    [100, 100],
  );
  contract(
    "each Graphics takes a draw call of its own, where sprites of one texture share one",
    "T augments/pixi Graphics",
    `const callsFor = (make) => {
       const group = new PIXI.Container();
       group.addChild(...Array.from({ length: 30 }, make));
       return double.drawCalls(group);
     };
     return [callsFor(() => new PIXI.Graphics().beginFill(0).drawRect(0, 0, 9, 9)), callsFor(() => new PIXI.Sprite(PIXI.Texture.WHITE))]`,
    [30, 1],
  );
  contract(
    "a primary container groups primary meshes, and no other sprite",
    "T primary-canvas-container",
    `const { PrimaryCanvasContainer, PrimarySpriteMesh } = foundry.canvas.primary;
     const refusesChild = (child) => refuses(() => new PrimaryCanvasContainer().addChild(child));
     return [await refusesChild(new PrimarySpriteMesh({ texture: PIXI.Texture.WHITE })), await refusesChild(new PIXI.Sprite())]`,
    [false, true],
  );
  contract(
    "the primary group sorts by elevation, and then by layer",
    "T14 primary-canvas-container elevation, sortLayer",
    `const group = new foundry.canvas.groups.PrimaryCanvasGroup();
     for (const [name, elevation, sortLayer] of [["high", 5, 0], ["token", 0, 700], ["tile", 0, 500]])
       group.addChild(Object.assign(new foundry.canvas.primary.PrimaryCanvasContainer(), { name, elevation, sortLayer }));
     group.sortChildren();
     return group.children.map(({ name }) => name)`,
    ["tile", "token", "high"],
  );
});
