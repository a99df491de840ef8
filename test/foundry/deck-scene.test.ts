import { afterEach, expect, test, vi } from "vitest";
import { deckScene, pixelsOf } from "../../src/foundry/deck/scene.ts";
import { layOutDecks } from "../../src/rulesets/3e/views/deck/layout.ts";
import { ship } from "../support/fleet.ts";

afterEach(() => vi.unstubAllGlobals());

const layout = layOutDecks([ship("one", { keel: 100, beam: 20 }), ship("other", { keel: 60, beam: 15 })]);

function sceneIn(generation: number, decks = layout) {
  vi.stubGlobal("game", { release: { generation }, i18n: { format: String } });
  vi.stubGlobal("CONST", { GRID_TYPES: { SQUARE: 1 } });
  vi.stubGlobal("foundry", { utils: { randomID: () => "id" } });
  return deckScene(decks, "Deck");
}

test("a plank's picture lies over its squares, whether Foundry places a tile by its corner or by its middle", () => {
  const corner = pixelsOf(layout, layout.planks[0]);
  const middle = [corner.x + 50, corner.y + 100];
  const [v13, v14] = [13, 14].map((one) =>
    sceneIn(one).tiles.find(({ texture }) => texture.src.endsWith("/plank.svg")),
  );
  expect([corner.x % 100, corner.y % 100]).toEqual([0, 0]);
  expect([v13.x + v13.width / 2, v13.y + v13.height / 2]).toEqual(middle);
  expect([v14.x, v14.y]).toEqual(middle);
});

test("the rails stop only movement, and everyone sees the whole scene", () => {
  const { walls, width, height, tokenVision, grid } = sceneIn(14);
  expect({ tokenVision, grid }).toMatchObject({
    tokenVision: false,
    grid: { type: 1, size: 100, distance: 5 },
  });
  expect(walls).toHaveLength(layout.rails.length);
  for (const { c, ...wall } of walls) {
    expect(wall).toMatchObject({ move: 20, sight: 0, light: 0, sound: 0 });
    expect(c.every((at, index) => Number.isInteger(at) && at > 0 && at < (index % 2 ? height : width))).toBe(
      true,
    );
  }
});

test("a long ship's scene opens near its planks, with tokens big enough to pick up", () => {
  const decks = layOutDecks([ship("one", { keel: 250, beam: 30 }), ship("other", { keel: 60, beam: 15 })]);
  const { initial, grid } = sceneIn(14, decks);
  const offCentre = Math.abs(pixelsOf(decks, decks.planks[0]).x - initial.x) * initial.scale;
  expect(grid.size * initial.scale).toBeGreaterThanOrEqual(32);
  expect(offCentre).toBeLessThan(1366 / 4);
});
