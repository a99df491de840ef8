import { describe, expect, test } from "vitest";
import { contractsOf, outcomeOf, shareWorld } from "../fixture.ts";

const shared = shareWorld();
const contract = contractsOf(shared);

describe("scenes", () => {
  contract(
    "the welcome scene has a fixed id, and one scene at most is active",
    "T nue-manager createDefaultScene; T scene active",
    `await game.nue.createDefaultScene();
     return () => [game.scenes.filter(({ active }) => active).map(({ id }) => id), game.scenes.viewed.id]`,
    [["NUEDEFAULTSCENE0"], "NUEDEFAULTSCENE0"],
  );
  contract(
    "viewing a scene does not activate it",
    "T scenes Scenes#current, #active",
    `const heard = hear("canvasReady");
     await game.scenes.getName("Scene").view();
     return [game.scenes.current.name, game.scenes.active.id, heard.length]`,
    ["Scene", "NUEDEFAULTSCENE0", 1],
  );
  contract(
    "a token of a scene that is not in view has no object",
    "T canvas-document object",
    `return (await game.scenes.active.createEmbeddedDocuments("Token", [{ name: "Far" }]))[0].object`,
    null,
  );
  contract(
    "a drawing may lie between pixels, and a tile, a light and a wall may not",
    "T drawing, tile, ambient-light x; T wall c",
    `const make = async (type, data) => (await canvas.scene.createEmbeddedDocuments(type, [data]))[0];
     const placed = await Promise.all(["Drawing", "Tile", "AmbientLight"].map((type) => make(type, { x: 1.25 })));
     return [...placed.map(({ x }) => x), (await make("Wall", { c: [1.25, 0, 9, 9] })).c[0]]`,
    [1.25, 1, 1, 1],
  );
  contract(
    "a scene is created with the tiles and walls in its data, and a wall stops all that it is not told to let through",
    "T scene tiles, walls; T tile Schema; T wall Schema",
    `const tile = { texture: { src: "icons/svg/mystery-man.svg", scaleX: -1 }, width: 10, height: 10, sort: 3, locked: true };
     const scene = await Scene.create({ name: "Pen", tiles: [tile], walls: [{ c: [0, 0, 9, 9], sight: 0 }] });
     const [{ texture, sort, locked, rotation }, { move, sight, light, sound }] = [...scene.tiles, ...scene.walls];
     return [texture.scaleX, texture.scaleY, sort, locked, rotation, move, sight, light, sound]`,
    [-1, 1, 3, true, 0, 20, 0, 20, 20],
  );
  contract(
    "a wall needs two ends, and restrictions from Foundry's lists",
    "T wall c, move; T constants WALL_MOVEMENT_TYPES",
    `const walls = [{ c: [0, 0, 9] }, { c: [0, 0, 9, 9], move: 10 }, { c: [0, 0, 9, 9], sight: 10 }];
     return Promise.all(walls.map((wall) => refuses(() => new Scene({ name: "Pen", walls: [wall] }))))`,
    [true, true, false],
  );
  contract(
    "the view cannot change while the canvas loads",
    "T scene Scene#view",
    `const drawn = canvas.draw();
     await Promise.resolve();
     await game.scenes.active.view();
     await drawn;
     return () => canvas.scene.name`,
    "Scene",
  );

  test("a player cannot activate a scene [T14 scene Scene#activate]", async () => {
    const script = `return refuses(() => game.scenes.getName("Scene").activate())`;
    expect(await outcomeOf(await shared.seat("Ann"), script)).toBe(true);
  });
});

describe("levels", () => {
  const tower = `const tower = await Scene.create({ name: "Tower", initialLevel: "upperLevel000000", levels: [
    { _id: "lowerLevel000000", name: "Cellar" },
    { _id: "upperLevel000000", name: "Loft", elevation: { bottom: 20, top: 40 } },
  ] });`;
  contract(
    "a token that names no level gets a fixed id, whatever level its scene opens on",
    "T14 token level; T14 scene initialLevel; #14169",
    `${tower}
     const [token] = await tower.createEmbeddedDocuments("Token", [{ name: "Owl" }]);
     return [token.level, tower.initialLevel.name]`,
    ["defaultLevel0000", "Loft"],
  );
  contract(
    "one level of a scene is in view",
    "T14 level Level#isView; T14 scene ViewOptions",
    `${tower}
     const seen = () => tower.levels.filter(({ isView }) => isView).map(({ name }) => name);
     const [start, views] = [canvas.scene, [seen()]];
     for (const level of [undefined, "lowerLevel000000"]) views.push(await tower.view({ level }).then(seen));
     await start.view();
     return views`,
    [[], ["Loft"], ["Cellar"]],
  );
  contract(
    "a new Region is on every level and has no limit of height",
    "T14 region levels, ElevationSchema; T14 canvas-document includedInLevel",
    `const { levels, elevation } = new RegionDocument({ name: "Meadow" }).toObject();
     return [levels, elevation]`,
    [[], { bottom: null, top: null, topInclusive: false }],
  );
});
