// Reads and edits the Actor of a ship, for the code that serves only ships.
import { editWithout, namedCrewOf } from "../../engine/state/vessel.ts";
import type { ShipRules } from "../../rulesets/3e/state/ship-rules.ts";
import type { Ship } from "../../rulesets/3e/state/ship.ts";
import { actorAt, isShip, type VesselActor } from "../store/actors.ts";
import { changeVessel, queueEdit } from "../store/edit.ts";
import { commandWritten } from "../store/history.ts";
import { type ShownVessel, shownVessel, viewContext } from "../store/view-context.ts";

export function shownShip(id: string, read = viewContext): ShownVessel<ShipRules, Ship> | null {
  return isShip(actorAt(id)) ? (shownVessel(id, read) as ShownVessel<ShipRules, Ship> | null) : null;
}

/** Changes a ship in its turn among this user's edits. Missing crew stay listed, but fill no place. */
export function editShip(actor: VesselActor, edit: (ship: Ship, rules: ShipRules) => void): Promise<void> {
  return queueEdit(async () => {
    await commandWritten(actor.uuid);
    await changeVessel<Ship, ShipRules>(actor, (ship, rules) => {
      const missing = namedCrewOf(ship).filter((id) => !actorAt(id));
      editWithout(ship, missing, missing, () => edit(ship, rules));
    });
  });
}
