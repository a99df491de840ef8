// What ends with a battle.
import type { CommandOf } from "../../../engine/command.ts";
import { requireGm } from "../../../engine/context.ts";
import { recallParties } from "../boarding/crossing.ts";
import { recordSpoils } from "../campaign/spoils.ts";
import { lift } from "../damage/conditions.ts";
import { loadEverything } from "../gunnery/loading.ts";
import { shipNamed } from "../lookup.ts";
import type { ShipCommandContext } from "../ship-rules.ts";
import type { Ship } from "../state/ship.ts";

/** Damage outlasts a battle. Speed, loading, boarding parties and what was counted in turns do not. */
function standDownOne(context: ShipCommandContext, ship: Ship): void {
  ship.speed = null;
  loadEverything(ship);
  recallParties(ship);
  for (const [id, condition] of Object.entries(ship.conditions)) {
    condition.fresh = false;
    if (condition.turns !== null) lift(context, ship, id);
  }
}

export function standDown(context: ShipCommandContext, command: CommandOf<"standDown">): void {
  requireGm(context);
  if (command.ending) recordSpoils(context, command.ending);
  for (const id of command.ships) standDownOne(context, shipNamed(context, id));
}
