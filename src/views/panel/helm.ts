import { postRefusal } from "../../battle/authority.ts";
import { helmsman } from "../../battle/crew/posts.ts";
import { readiedAgainst } from "../../battle/deck/waylaying.ts";
import { handlingOf } from "../../battle/helm/handling.ts";
import { leavingRefusal } from "../../battle/helm/leaving.ts";
import { ownMoveRefusal, stepRefusal, underway } from "../../battle/helm/steering.ts";
import { speedsOpen } from "../../battle/helm/throttle.ts";
import { isRefusal } from "../../battle/refusal.ts";
import { isUnderWay } from "../../battle/state/battle.ts";
import type { Ship } from "../../battle/state/ship.ts";
import { endTurnRefusal } from "../../battle/turns/turns.ts";
import { intendedStep, pointRange, type Step, wayOf } from "../../rules/movement.ts";
import { counted, crewName, type Look } from "../words.ts";
import { blockedBy } from "./selection.ts";

const BUTTONS = [
  ["port", "rotate-left"],
  ["ahead", "arrow-up"],
  ["starboard", "rotate-right"],
  ["astern", "arrow-down"],
] as const;

export interface HelmView {
  helmsman: string;
  steps: { step: Step; icon: string; label: string; blocked: string; free: boolean }[];
  /** Offered only while the same turn could also be paid for. */
  freeTurns: { step: Step; label: string }[];
  points: { spent: boolean; owed: boolean }[];
  status: string;
  /** With no hex map, the speeds that it may take. */
  speeds: number[];
  /** Warnings of the enemy's readied actions. */
  readied: string[];
  canEndTurn: boolean;
  canLeave: boolean;
  /** Only Foundry sets this: the practice table has one Undo for everything. */
  canUndoMove?: boolean;
}

function steering(look: Look, ship: Ship): Pick<HelmView, "steps" | "freeTurns" | "points" | "status"> {
  const { say, battle } = look;
  const now = underway(look, ship);
  if (isRefusal(now)) return { steps: [], freeTurns: [], points: [], status: say("Helm.offMap") };
  const handling = handlingOf(battle, ship);
  const notMine = postRefusal(look, ship, "helm");
  const enforced = battle.options.movement === "enforce";
  const steps = BUTTONS.map(([step, icon]) => ({
    step,
    icon,
    label: say(`Step.${step}`),
    blocked: blockedBy(say, notMine ?? (enforced ? stepRefusal(look, ship, step) : null)),
    free: isUnderWay(battle) && intendedStep(handling, now.move, step) !== step,
  }));
  const idle = isUnderWay(battle) ? blockedBy(say, ownMoveRefusal(look, ship)) : say("Helm.noBattle");
  if (idle) return { steps, freeTurns: [], points: [], status: idle };

  const { spent, over } = now.move;
  const { least, most } = pointRange(handling, wayOf(handling, now.move));
  const freeTurns = (["port", "starboard"] as const)
    .filter(
      (side) =>
        !notMine &&
        !stepRefusal(look, ship, `free-${side}`) &&
        intendedStep(handling, now.move, side) === side,
    )
    .map((side) => ({ step: `free-${side}` as const, label: say(`Step.free-${side}`) }));
  return {
    steps,
    freeTurns: handling.maneuverClass === "A" ? [] : freeTurns,
    points: Array.from({ length: most }, (_, point) => ({ spent: point < spent, owed: point < least })),
    status: over ? say("Helm.over") : say(spent < least ? "Helm.owes" : "Helm.spent", { spent, least, most }),
  };
}

export function helmView(look: Look, ship: Ship): HelmView {
  const atHelm = helmsman(look.battle, ship);
  const speeds = speedsOpen(look, ship);
  return {
    ...steering(look, ship),
    speeds: isRefusal(speeds) ? [] : speeds,
    helmsman: atHelm ? crewName(look.say, atHelm.ref) : look.say("Helm.nobody"),
    canEndTurn: !look.battle.order.step && !endTurnRefusal(look, ship),
    readied: readiedAgainst(look, ship).map(({ fighter: { person, aboard }, hexes }) =>
      counted(look.say, "Deck.beware", hexes, { name: person?.name ?? "", ship: aboard.name }),
    ),
    canLeave: !leavingRefusal(look, ship),
  };
}
