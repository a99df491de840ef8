import { postRefusal } from "../../battle/authority.ts";
import { isShip } from "../state/actors.ts";
import { sight, type Sighting } from "../state/look.ts";

/** The ship whose token is selected; failing that, the active ship if this user holds its helm. */
export function shipInHand(): Sighting | null {
  const selected = canvas.tokens?.controlled.map(({ actor }) => actor).find(isShip);
  if (selected) return sight(selected.uuid);
  const active = game.combat?.started ? sight(game.combat.combatant?.actor?.uuid ?? "") : null;
  return active && !postRefusal(active.look, active.ship, "helm") ? active : null;
}
