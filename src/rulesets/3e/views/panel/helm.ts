import { isRefusal } from "../../../../engine/refusal.ts";
import { isUnderWay } from "../../../../engine/state/battle.ts";
import { blockedBy, counted, crewName, percent } from "../../../../ui/i18n.ts";
import { vacantStep } from "../../crew/fighters.ts";
import { postRefusal } from "../../crew/permissions.ts";
import { helmsman } from "../../crew/posts.ts";
import { handlingOf } from "../../helm/handling.ts";
import { risksAt } from "../../helm/hazards.ts";
import { intendedStep, pointRange, type Step, wayOf } from "../../helm/movement.ts";
import { readiedAgainst } from "../../helm/readied.ts";
import { collisionRefusal, ownMoveRefusal, stepRefusal, underway } from "../../helm/steering.ts";
import { speedsOpen } from "../../helm/throttle.ts";
import type { Ship } from "../../state/ship.ts";
import { leavingRefusal } from "../../turns/leaving.ts";
import { endTurnRefusal } from "../../turns/turns.ts";
import type { ShipViewContext } from "../common/context.ts";

const BUTTONS = [
  ["port", "rotate-left"],
  ["ahead", "arrow-up"],
  ["starboard", "rotate-right"],
  ["astern", "arrow-down"],
] as const;

export interface HelmView {
  helmsman: string;
  steps: { step: (typeof BUTTONS)[number][0]; icon: string; label: string; blocked: string; free: boolean }[];
  /** Offered only while the same turn could also be paid for. */
  freeTurns: { step: Step; label: string }[];
  points: { spent: boolean; owed: boolean }[];
  status: string;
  /** With no hex map, the speeds that it may take. */
  speeds: number[];
  /** Of the enemy's readied actions, and of what terrain will do if the turn ends here. */
  warnings: string[];
  canEndTurn: boolean;
  canLeave: boolean;
  /** Only Foundry sets this: the practice table has one Undo for everything. */
  canUndoMove?: boolean;
}

function steering(
  context: ShipViewContext,
  ship: Ship,
): Pick<HelmView, "steps" | "freeTurns" | "points" | "status"> {
  const { t, battle } = context;
  const now = underway(context, ship);
  if (isRefusal(now)) return { steps: [], freeTurns: [], points: [], status: t("Helm.offMap") };
  const handling = handlingOf(battle, ship);
  const notMine = postRefusal(context, ship, "helm");
  const enforced = battle.options.movement === "enforce";
  const steps = BUTTONS.map(([step, icon]) => ({
    step,
    icon,
    label: t(`Step.${step}`),
    blocked: blockedBy(
      t,
      notMine ??
        (enforced ? stepRefusal(context, ship, step) : null) ??
        collisionRefusal(context, ship, step),
    ),
    free: isUnderWay(battle) && intendedStep(handling, now.move, step) !== step,
  }));
  const idle = isUnderWay(battle) ? blockedBy(t, ownMoveRefusal(context, ship)) : t("Helm.noBattle");
  if (idle) return { steps, freeTurns: [], points: [], status: idle };

  const { spent, over } = now.move;
  const { least, most } = pointRange(handling, wayOf(handling, now.move));
  const freeTurns = (["port", "starboard"] as const)
    .filter(
      (side) =>
        !notMine &&
        !stepRefusal(context, ship, `free-${side}`) &&
        intendedStep(handling, now.move, side) === side,
    )
    .map((side) => ({ step: `free-${side}` as const, label: t(`Step.free-${side}`) }));
  return {
    steps,
    freeTurns: handling.maneuverClass === "A" ? [] : freeTurns,
    points: Array.from({ length: most }, (_, point) => ({ spent: point < spent, owed: point < least })),
    status: over
      ? t("Helm.over")
      : spent < least
        ? t("Helm.owes", { spent, least, most })
        : counted(t, "Helm.spent", most, { spent }),
  };
}

function terrainWarnings(context: ShipViewContext, ship: Ship): string[] {
  const { t, battle } = context;
  const now = underway(context, ship);
  if (isRefusal(now) || battle.order.active !== ship.id || ownMoveRefusal(context, ship)) return [];
  return Object.entries(risksAt(context, ship, now)).flatMap(([kind, chance]) =>
    chance > 0 ? t(`Helm.risk.${kind}`, { chance: percent(t, chance) }) : [],
  );
}

export function helmView(context: ShipViewContext, ship: Ship): HelmView {
  const atHelm = helmsman(context.battle, ship);
  const speeds = speedsOpen(context, ship);
  return {
    ...steering(context, ship),
    speeds: isRefusal(speeds) ? [] : speeds,
    helmsman: atHelm ? crewName(context.t, atHelm.ref) : context.t("Helm.nobody"),
    canEndTurn:
      (!context.battle.order.step || !!vacantStep(context.battle)) && !endTurnRefusal(context, ship),
    warnings: [
      ...readiedAgainst(context, ship).map(({ fighter: { person, aboard }, hexes }) =>
        counted(context.t, "Deck.beware", hexes, { name: person?.name ?? "", ship: aboard.name }),
      ),
      ...terrainWarnings(context, ship),
    ],
    canLeave: !leavingRefusal(context, ship),
  };
}
