// What happens when a command would take a ship off the scene's canvas.
import type { Change } from "../../battle/changes.ts";
import type { Outcome } from "../../battle/resolve.ts";
import type { Battle } from "../../battle/state/battle.ts";
import type { Position } from "../../rules/hex.ts";
import { landing } from "./placement.ts";
import type { Stage } from "./stage.ts";

/** Stops each token at the edge. The history must hold where it really stops, or the move could not be undone. */
export function keepOnCanvas({ berths }: Stage, _battle: Battle, outcome: Outcome): Outcome {
  const landed = (change: Change): Change => {
    const [, id = "", field] = change.path;
    const token = field === "position" && berths.get(id)?.token;
    return token ? { ...change, after: landing(token, change.after as Position) } : change;
  };
  return { ...outcome, changes: outcome.changes.map(landed) };
}
