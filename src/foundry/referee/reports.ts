import type { Purpose } from "../../engine/dice/dice.ts";
import type { Outcome } from "../../engine/resolve.ts";
import { needsCard, shipsIn } from "../../rulesets/views.ts";
import type { Report } from "./entry.ts";

/** Everyone sees the dice tumble, and these would tell of an enemy's cargo, or how long its condition lasts. */
const UNSHOWN: readonly Purpose[] = ["cargo", "duration"];

/** What an outcome's card holds, if it is worth one. `typed` and `thrown` are among the outcome's dice. */
export function reportOf(
  { battle, events }: Outcome,
  { typed, thrown }: Record<"typed" | "thrown", Outcome["dice"]>,
): Report | undefined {
  if (!events.some(needsCard)) return undefined;
  const concerned = new Set(events.flatMap(shipsIn));
  return {
    id: foundry.utils.randomID(),
    events,
    dice: thrown.flatMap(({ sides, face, purpose }) => (UNSHOWN.includes(purpose) ? [] : { sides, face })),
    typed: typed.map(({ purpose, face }) => ({ purpose, face })),
    unseen: [...concerned].filter((id) => (battle.ships[id] ?? battle.galleons[id])?.hidden),
  };
}
