import type { Material } from "../ships.ts";

/** Ships are stored with the old, descending rating that their sources print. */
export function armourClass(oldRating: number): number {
  return 20 - oldRating;
}

export const FORTITUDE: Record<Material, number> = {
  bone: 2,
  ceramic: 5,
  crystal: 6,
  leather: 4,
  metal: 10,
  stone: 8,
  "thick-wood": 4,
  "thin-wood": 3,
};
