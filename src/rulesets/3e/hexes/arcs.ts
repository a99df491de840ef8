import { type Arc, ARCS } from "../../../engine/state/weapon.ts";
import { type Hex, type Position, seenFrom } from "../../../engine/hex.ts";

/** Arcs as the bits of a number, in the order of `ARCS`, for the autopilot to test thousands at a time. */
export function arcBits(arcs: readonly Arc[]): number {
  return arcs.reduce((bits, arc) => bits | (1 << ARCS.indexOf(arc)), 0);
}

/**
 * Fore is up to 30° off the bow, the sides 30° to 150°, aft beyond.
 * A hex on a line is in both arcs, and the ship's own hex is in all.
 */
export function arcBitsToward(from: Position, hex: Hex): number {
  const { q, r } = seenFrom(from, hex);
  // Scaled so that the two are equal in size on the 30° lines.
  const ahead = q + 2 * r;
  const toPort = 3 * q;
  const fore = ahead >= Math.abs(toPort);
  const port = toPort >= Math.abs(ahead);
  const starboard = -toPort >= Math.abs(ahead);
  const aft = -ahead >= Math.abs(toPort);
  return +fore + 2 * +port + 4 * +starboard + 8 * +aft;
}

export function arcsToward(from: Position, hex: Hex): Arc[] {
  const bits = arcBitsToward(from, hex);
  return ARCS.filter((_, index) => bits & (1 << index));
}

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
