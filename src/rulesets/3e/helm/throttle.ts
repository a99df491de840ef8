import { range } from "es-toolkit";
import { overridable, record } from "../../../engine/context.ts";
import { isRefusal, orRefuse, type Refusal, refusal } from "../../../engine/refusal.ts";
import { isUnderWay } from "../../../engine/state/battle.ts";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import { VesselId, whole } from "../../../engine/state/fields.ts";
import { hasTried, noteAttempt } from "../crew/actions.ts";
import { postRefusal } from "../crew/permissions.ts";
import { shipNamed } from "../state/lookup.ts";
import { shipCommand, type ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { handlingOf } from "./handling.ts";
import { pointRange } from "./movement.ts";
import { ownMoveRefusal } from "./steering.ts";

/** With no hex map a move is only a speed, which changes once a turn by as much as the class allows. */
export function speedsOpen(context: ShipContext, ship: Ship): number[] | Refusal {
  const values = { ship: ship.name };
  const halted = isUnderWay(context.battle) && ship.slot?.turn.move.over;
  const refused =
    postRefusal(context, ship, "helm") ??
    ownMoveRefusal(context, ship) ??
    (ship.position && refusal("steerOnMap", values)) ??
    (hasTried(context, ship, "throttle") || halted ? refusal("moveOver", values) : null);
  if (refused) return refused;
  const handling = handlingOf(context.battle, ship);
  const { least, most } = isUnderWay(context.battle)
    ? pointRange(handling, 1)
    : { least: 0, most: handling.rating };
  return range(least, most + 1);
}

export const throttle = shipCommand(
  "throttle",
  { ship: VesselId, speed: whole(BOUNDS.speed) },
  (context, { ship: id, speed }) => {
    const ship = shipNamed(context, id);
    const open = speedsOpen(context, ship);
    if (isRefusal(open)) orRefuse(overridable(context, open));
    else if (!open.includes(speed))
      orRefuse(
        overridable(context, refusal("speedOutOfReach", { ship: ship.name, speeds: open.join(", ") })),
      );
    noteAttempt(context, ship, "throttle");
    ship.speed = speed;
    record(context, "throttled", ship, { speed });
  },
);
