import { TRACK } from "../../rules/galleon/chase.ts";
import { PLAN } from "../../rules/galleon/plan.ts";
import { between, BOUNDS } from "../state/bounds.ts";

export const GALLEON_BOUNDS = {
  size: between(1, 5, 3),
  quality: between(1, 3, 1),
  speedRating: between(-10, 10, 0),
  defence: between(0, 100, 12),
  handAttack: { ...BOUNDS.bonus, initial: 1 },
  handSkill: { ...BOUNDS.bonus, initial: 3 },
  hitPoints: between(1, 1000, 6),
  damage: between(0, 1000, 0),
  row: between(0, PLAN.rows - 1, 1),
  column: between(0, PLAN.columns - 1, 0),
  distance: between(TRACK.caught, TRACK.escaped, TRACK.start),
};
