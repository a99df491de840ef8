import { type Hex, type Position, seenFrom } from "./hex.ts";

export const ARCS = ["fore", "port", "starboard", "aft"] as const;
export type Arc = (typeof ARCS)[number];

/**
 * Fore is up to 30° off the bow, the sides 30° to 150°, aft beyond.
 * A hex on a line is in both arcs, and the ship's own hex is in all.
 */
export function arcsToward(from: Position, hex: Hex): Arc[] {
  const { q, r } = seenFrom(from, hex);
  // Scaled so that the two are equal in size on the 30° lines.
  const ahead = q + 2 * r;
  const toPort = 3 * q;
  const covers: Record<Arc, boolean> = {
    fore: ahead >= Math.abs(toPort),
    port: toPort >= Math.abs(ahead),
    starboard: -toPort >= Math.abs(ahead),
    aft: -ahead >= Math.abs(toPort),
  };
  return ARCS.filter((arc) => covers[arc]);
}
