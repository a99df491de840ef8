import { clamp } from "es-toolkit";
import type { Position } from "../../../engine/hex.ts";
import { RULESETS } from "../../../rulesets/index.ts";
import { asset } from "../../../ui/assets.ts";
import { fittingScale, viewAround } from "../../canvas/clear-view.ts";
import { sceneBackground } from "../../compat.ts";
import { t } from "../../i18n.ts";
import { centreOf, cornerFor, hexGrid, rotationFor } from "../../store/placement.ts";
import { failWith } from "../failure.ts";

/** Twice the picture's size: 55 hexes by 36. */
const SIZE = { width: 4800, height: 3600 };
export const MIDDLE = { x: SIZE.width / 2, y: SIZE.height / 2 };

export function sampleScene(
  name: string,
  ruleset: string,
  layout: number = CONST.GRID_TYPES.HEXODDQ,
): object {
  const { hexFeet } = RULESETS.get(ruleset);
  return {
    name,
    ...SIZE,
    ...sceneBackground(name, asset("starfield"), "#070b16"),
    active: false,
    padding: 0,
    tokenVision: false,
    grid: {
      type: layout,
      size: 100,
      color: "#9db4e0",
      // A ruleset with no map still needs somewhere to put its tokens.
      ...(hexFeet ? { distance: hexFeet, units: t("QuickStart.feet"), alpha: 0.2 } : { alpha: 0 }),
    },
  };
}

const CLOSEST_SCALE = 0.9;

/** The view in which a scene opens, which shows all of these tokens. */
export function openingView(scene: Scene.Implementation, places: readonly Position[]): object {
  const grid = hexesOf(scene);
  const centres = places.map((place) => centreOf(grid, place));
  const span = (axis: "x" | "y"): { middle: number; length: number } => {
    const all = centres.map((centre) => centre[axis]);
    const [low, high] = [Math.min(...all), Math.max(...all)];
    return { middle: (low + high) / 2, length: high - low + 1.5 * grid.size };
  };
  const [across, down] = [span("x"), span("y")];
  const scale = clamp(fittingScale(across.length, down.length), 0.25, CLOSEST_SCALE);
  return viewAround({ x: across.middle, y: down.middle }, scale);
}

export function hexesOf(scene: Scene.Implementation | null): foundry.grid.HexagonalGrid {
  return hexGrid(scene) ?? failWith("noHexes");
}

/** Puts a token that is not yet saved in the middle of a hex. */
export function placeToken(token: TokenDocument.Implementation, position: Position): void {
  const centre = centreOf(hexesOf(token.parent), position);
  token.updateSource({ ...cornerFor(token, centre), rotation: rotationFor(token, position.heading) });
}
