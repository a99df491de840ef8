import type { Facing } from "../hexes/arcs.ts";
import { turned } from "../../../engine/hex.ts";

/** Where a rammer comes from, as its target sees it. */
export const APPROACHES = ["astern", "rear-quarter", "forward-quarter", "bow"] as const;
export type Approach = (typeof APPROACHES)[number];

export function approachBy(rammerHeading: number, targetHeading: number): Approach {
  const sides = turned(rammerHeading, -targetHeading);
  return APPROACHES[Math.min(sides, 6 - sides)] ?? "bow";
}

const SHARE_OF_TARGET_SPEED: Record<Approach, number> = {
  bow: 1,
  "forward-quarter": 0.5,
  "rear-quarter": -0.5,
  astern: -1,
};

export function closingSpeed(own: number, target: number, approach: Approach): number {
  return own + Math.trunc(target * SHARE_OF_TARGET_SPEED[approach]);
}

/** Against over three times its tonnage, a ram is only a crash. */
export function tooLargeToRam(rammerTons: number, targetTons: number): boolean {
  return targetTons > 3 * rammerTons;
}

export function linesToHold(tons: number, otherTons: number): number {
  return Math.ceil(Math.min(tons, otherTons) / 10);
}

export function facingRammed(approach: Approach): Facing {
  return approach === "bow" || approach === "astern" ? "end" : "half";
}
