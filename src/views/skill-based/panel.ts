import { postRefusal } from "../../battle/authority.ts";
import { bearingBetween } from "../../battle/gunnery/bearing.ts";
import { taskRefusal } from "../../battle/skill-based/piloting.ts";
import { chasersOf, fleeRefusal, pursuitRefusal, quarryOf } from "../../battle/skill-based/pursuit.ts";
import { isUnderWay } from "../../battle/state/battle.ts";
import type { Ship } from "../../battle/state/ship.ts";
import { sees } from "../../battle/viewer.ts";
import { blockedBy } from "../panel/selection.ts";
import { counted, type Look } from "../words.ts";

/** The helmsman's orders that go by skill rolls. */
export interface Seamanship {
  pursue: { target: string; label: string; blocked: string } | null;
  chases: string[];
  canFlee: boolean;
  canBreakOff: boolean;
  piloting: { blocked: string };
  canRollEncounter: boolean;
  canReveal: boolean;
}

function chaseLine({ say, viewer }: Look, chaser: Ship, quarry: Ship): string {
  if (!sees(viewer, quarry)) return say("Pursuit.chasing");
  const hexes = bearingBetween(chaser, quarry)?.hexes ?? 0;
  return counted(say, "Pursuit.standing", hexes, { ship: chaser.name, target: quarry.name });
}

export function seamanshipOf(look: Look, ship: Ship, target: Ship | null): Seamanship | null {
  const { say, battle, rules, viewer } = look;
  if (!rules.rulings.pilot) return null;
  const quarry = quarryOf(battle, ship);
  const chasers = chasersOf(battle, ship).filter((chaser) => sees(viewer, chaser));
  const chased = quarry ?? (chasers.length > 0 || !isUnderWay(battle) ? null : target);
  const chases = quarry
    ? [chaseLine(look, ship, quarry)]
    : chasers.map((chaser) => chaseLine(look, chaser, ship));
  return {
    pursue: chased && {
      target: chased.id,
      label: say(quarry ? "Pursuit.run" : "Pursuit.pursue"),
      blocked: blockedBy(say, pursuitRefusal(look, ship, chased)),
    },
    chases,
    canFlee: !fleeRefusal(look, ship),
    canBreakOff: (chases.length > 0 || !!ship.slot?.fleeing) && !postRefusal(look, ship, "helm"),
    piloting: { blocked: blockedBy(say, taskRefusal(look, ship, "activate")) },
    canRollEncounter: viewer.gm && ship.slot !== null && !isUnderWay(battle),
    canReveal: viewer.gm && !!ship.slot?.unseenBy.length,
  };
}
