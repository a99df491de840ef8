import type { Position } from "../../../engine/hex.ts";
import { RULESETS } from "../../../rulesets/index.ts";
import { asset } from "../../../ui/assets.ts";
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
    ...sceneBackground(asset("starfield"), "#070b16"),
    active: false,
    padding: 0,
    tokenVision: false,
    // The ships lie a little up and to the left, clear of the sidebar and the action bar.
    initial: { x: MIDDLE.x + 100, y: MIDDLE.y + 110, scale: 0.8 },
    grid: {
      type: layout,
      size: 100,
      color: "#9db4e0",
      // A ruleset with no map still needs somewhere to put its tokens.
      ...(hexFeet ? { distance: hexFeet, units: t("QuickStart.feet"), alpha: 0.2 } : { alpha: 0 }),
    },
  };
}

export function hexesOf(scene: Scene.Implementation | null): foundry.grid.HexagonalGrid {
  return hexGrid(scene) ?? failWith("noHexes");
}

/** Puts a token that is not yet saved in the middle of a hex. */
export function placeToken(token: TokenDocument.Implementation, position: Position): void {
  const centre = centreOf(hexesOf(token.parent), position);
  token.updateSource({ ...cornerFor(token, centre), rotation: rotationFor(token, position.heading) });
}
