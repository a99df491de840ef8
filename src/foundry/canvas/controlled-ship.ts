import { postRefusal } from "../../rulesets/3e/permissions.ts";
import { isShip } from "../store/actors.ts";
import { type VesselInContext, vesselInContext } from "../store/view-context.ts";

/** The ship whose token is selected; failing that, the active ship if this user holds its helm. */
export function controlledShip(): VesselInContext | null {
  const selected = canvas.tokens?.controlled.map(({ actor }) => actor).find(isShip);
  if (selected) return vesselInContext(selected.uuid);
  const active = game.combat?.started ? vesselInContext(game.combat.combatant?.actor?.uuid ?? "") : null;
  return active && !postRefusal(active.context, active.ship, "helm") ? active : null;
}
