// What happens when a command would take a ship off the scene's canvas.
import type { Outcome } from "../../engine/resolve.ts";
import type { Battle } from "../../engine/state/battle.ts";
import type { WorldOutcome } from "../../referee/ports.ts";
import { type MapBounds, recentre } from "../../rulesets/3e/helm/recentre.ts";
import { sceneTerrain } from "../terrain/regions.ts";
import type { BattleDocuments } from "../store/battle-documents.ts";
import { centreOf, hexGrid, isOnCanvas } from "../store/placement.ts";
import { shiftScenery, shiftTokens } from "./scenery.ts";

function boundsOf(scene: Scene.Implementation, grid: foundry.grid.HexagonalGrid): MapBounds {
  const { terrain, drawn } = sceneTerrain(scene);
  return {
    anchored: drawn.length < terrain.length,
    contains: (hex) => isOnCanvas(scene, centreOf(grid, hex)),
    centring(hexes) {
      const points = hexes.map((hex) => centreOf(grid, hex));
      const middle = (axis: "x" | "y"): number => {
        const places = points.map((point) => point[axis]);
        return (Math.min(...places) + Math.max(...places)) / 2;
      };
      const { width, height } = scene.dimensions;
      // A shift is the same for every hex, so it is measured from one of them.
      const [start = { x: 0, y: 0 }] = points;
      const from = grid.getCube(start);
      const to = grid.getCube({
        x: start.x + width / 2 - middle("x"),
        y: start.y + height / 2 - middle("y"),
      });
      return { q: to.q - from.q, r: to.r - from.r };
    },
  };
}

/** Adds to an outcome the shift that brings its ships back onto the canvas, so that one undo takes back both. */
export function keepOnCanvas(
  { scene, vessels }: BattleDocuments,
  battle: Battle,
  outcome: Outcome,
): WorldOutcome {
  const grid = hexGrid(scene);
  if (!scene || !grid) return outcome;
  const { shift, ...recentred } = recentre(boundsOf(scene, grid), battle, outcome);
  if (!shift) return recentred;
  const ships = new Set(Object.keys(battle.ships).map((id) => vessels.get(id)?.token));
  const others = scene.tokens.filter((token) => !ships.has(token));
  return { ...recentred, documents: [...shiftScenery(scene, grid, shift), ...shiftTokens(others, shift)] };
}
