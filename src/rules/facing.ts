import type { Approach } from "./contact.ts";
import { type Hex, type Position, seenFrom } from "./hex.ts";

/** The face that a ship shows to another, from the broadest to the narrowest. */
export const FACINGS = ["beam", "half", "end"] as const;
export type Facing = (typeof FACINGS)[number];

const TAN_22_5 = Math.SQRT2 - 1;

/** Bow or stern within 22.5° of the keel line, beam beyond 67.5°. No hex centre lies on those lines. */
export function facingToward(ship: Position, hex: Hex): Facing {
  const { q, r } = seenFrom(ship, hex);
  const along = Math.abs(q + 2 * r);
  const across = Math.sqrt(3) * Math.abs(q);
  if (across < along * TAN_22_5) return "end";
  return along < across * TAN_22_5 ? "beam" : "half";
}

export function facingRammed(approach: Approach): Facing {
  return approach === "bow" || approach === "astern" ? "end" : "half";
}
