import type { Terrain, TerrainKind } from "../../../engine/state/terrain.ts";
import { asset } from "../../../ui/assets.ts";
import type { Hex } from "../../../engine/hex.ts";
import { hexKey } from "../terrain/terrain-map.ts";

export interface TerrainPicture extends Hex {
  kind: TerrainKind;
  img: string;
  /** In degrees, and as a share of a hex's width. */
  angle: number;
  size: number;
}

/** From the bottom up. Clouds are drawn wider than their hexes, so that they run together. */
const SIZES: Record<TerrainKind, number> = { nebula: 1.5, "dead-magic": 1.05, rubble: 1, asteroid: 1.1 };

const ROCK_PICTURES = 3;

/** A picture for each hex. Its place picks which and how it is turned, so that everyone sees the same. */
export function terrainPictures(terrain: Terrain): TerrainPicture[] {
  return Object.entries(SIZES).flatMap(([kind, size]) =>
    terrain
      .filter((patch) => patch.kind === kind)
      .flatMap((patch) =>
        patch.hexes.map(({ q, r }) => {
          const mixed = Math.imul(hexKey(q, r) + 1, 0x9e3779b1) >>> 8;
          const picture = kind === "asteroid" ? `asteroid-${1 + (mixed % ROCK_PICTURES)}` : kind;
          return {
            q,
            r,
            kind: patch.kind,
            img: asset(`terrain/${picture}`),
            angle: 60 * ((mixed >> 4) % 6),
            size,
          };
        }),
      ),
  );
}
