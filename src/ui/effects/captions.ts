// The words and numbers that rulesets float over a vessel.
import type { VesselRef } from "../../engine/events.ts";
import { type Gauge, hullState } from "../../engine/state/vessel.ts";
import type { Reader } from "../cards/line.ts";
import type { Cue, Spot, Tone } from "./cue.ts";

export function captionOn({ id }: VesselRef, tone: Tone, text: string): Cue {
  return { kind: "caption", on: { ship: id }, tone, text };
}

/** A change to a hull or a module. One who does not know its figures is told only of a change in how it looks. */
export function gaugeCue(
  { t, knowsFigures }: Reader,
  on: Spot,
  { before, after }: { before: number; after: Gauge },
  isRepair: boolean,
): Cue {
  const [tone, amount] = [isRepair ? "good" : "hull", Math.abs(after.value - before)] as const;
  if (knowsFigures(on.ship) && amount > 0) return { kind: "amount", on, tone, amount };
  if (isRepair) return { kind: "caption", on, tone, text: t("Effects.mended") };
  if (knowsFigures(on.ship)) return { kind: "caption", on, tone, text: t("Effects.unharmed") };
  const state = hullState(after);
  const isWorse =
    (state === "battered" || state === "crippled") && state !== hullState({ ...after, value: before });
  return { kind: "caption", on, tone, text: t(isWorse ? `Hull.${state}` : "Card.hit") };
}
