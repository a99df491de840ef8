import { isUnderWay } from "../../../engine/state/battle.ts";
import { sees } from "../../../engine/viewer.ts";
import { counted, type ViewContext } from "../../../ui/i18n.ts";
import { bearingBetween } from "../../3e/gunnery/bearing.ts";
import { postRefusal } from "../../3e/permissions.ts";
import type { Ship } from "../../3e/state/ship.ts";
import { blockedBy } from "../../3e/views/panel/selection.ts";
import { taskRefusal } from "../piloting.ts";
import { chasersOf, fleeRefusal, pursuitRefusal, quarryOf } from "../pursuit.ts";

/** The helmsman's orders that go by skill rolls. */
export interface PilotingView {
  pursue: { target: string; label: string; blocked: string } | null;
  chases: string[];
  canFlee: boolean;
  canBreakOff: boolean;
  piloting: { blocked: string };
  canRollEncounter: boolean;
  canReveal: boolean;
}

function chaseLine({ t, viewer }: ViewContext, chaser: Ship, quarry: Ship): string {
  if (!sees(viewer, quarry)) return t("Pursuit.chasing");
  const hexes = bearingBetween(chaser, quarry)?.hexes ?? 0;
  return counted(t, "Pursuit.standing", hexes, { ship: chaser.name, target: quarry.name });
}

export function pilotingView(context: ViewContext, ship: Ship, target: Ship | null): PilotingView | null {
  const { t, battle, rules, viewer } = context;
  if (!rules.commands.pilot) return null;
  const quarry = quarryOf(battle, ship);
  const chasers = chasersOf(battle, ship).filter((chaser) => sees(viewer, chaser));
  const chased = quarry ?? (chasers.length > 0 || !isUnderWay(battle) ? null : target);
  const chases = quarry
    ? [chaseLine(context, ship, quarry)]
    : chasers.map((chaser) => chaseLine(context, chaser, ship));
  return {
    pursue: chased && {
      target: chased.id,
      label: t(quarry ? "Pursuit.run" : "Pursuit.pursue"),
      blocked: blockedBy(t, pursuitRefusal(context, ship, chased)),
    },
    chases,
    canFlee: !fleeRefusal(context, ship),
    canBreakOff: (chases.length > 0 || !!ship.slot?.fleeing) && !postRefusal(context, ship, "helm"),
    piloting: { blocked: blockedBy(t, taskRefusal(context, ship, "activate")) },
    canRollEncounter: viewer.gm && ship.slot !== null && !isUnderWay(battle),
    canReveal: viewer.gm && !!ship.slot?.unseenBy.length,
  };
}
