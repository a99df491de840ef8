import { pointRange } from "../../rules/movement.ts";
import { postRefusal } from "../authority.ts";
import type { CommandOf } from "../commands.ts";
import { hasTried, noteAttempt } from "../crew/actions.ts";
import { byTheRules, type Play, record, shipNamed, type Situation } from "../play.ts";
import { insist, isRefusal, type Refusal, refusal } from "../refusal.ts";
import { isUnderWay } from "../state/battle.ts";
import type { Ship } from "../state/ship.ts";
import { handlingOf } from "./handling.ts";
import { ownMoveRefusal } from "./steering.ts";

/** With no hex map a move is only a speed, which changes once a turn by as much as the class allows. */
export function speedsOpen(situation: Situation, ship: Ship): number[] | Refusal {
  const values = { ship: ship.name };
  const halted = isUnderWay(situation.battle) && ship.slot?.turn.move.over;
  const refused =
    postRefusal(situation, ship, "helm") ??
    ownMoveRefusal(situation, ship) ??
    (ship.position && refusal("steerOnMap", values)) ??
    (hasTried(situation, ship, "throttle") || halted ? refusal("moveOver", values) : null);
  if (refused) return refused;
  const handling = handlingOf(situation.battle, ship);
  const { least, most } = isUnderWay(situation.battle)
    ? pointRange(handling, 1)
    : { least: 0, most: handling.rating };
  return Array.from({ length: most - least + 1 }, (_, step) => least + step);
}

export function throttle(play: Play, { ship: id, speed }: CommandOf<"throttle">): void {
  const ship = shipNamed(play, id);
  const open = speedsOpen(play, ship);
  if (isRefusal(open)) insist(byTheRules(play, open));
  else if (!open.includes(speed))
    insist(byTheRules(play, refusal("speedOutOfReach", { ship: ship.name, speeds: open.join(", ") })));
  noteAttempt(play, ship, "throttle");
  ship.speed = speed;
  record(play, "throttled", ship, { speed });
}
