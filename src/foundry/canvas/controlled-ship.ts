import { serves } from "../../engine/viewer.ts";
import { postRefusal } from "../../rulesets/3e/crew/permissions.ts";
import type { ShipRules } from "../../rulesets/3e/state/ship-rules.ts";
import type { Ship } from "../../rulesets/3e/state/ship.ts";
import { shownShip } from "../ship/actors.ts";
import { crewed, isShip } from "../store/actors.ts";
import { viewerFor } from "../store/read.ts";
import { type ShownVessel, viewContext } from "../store/view-context.ts";

/** The ship whose token is selected; failing that, the active ship if this user holds its helm. */
export function controlledShip(read = viewContext): ShownVessel<ShipRules, Ship> | null {
  const selected = canvas.tokens?.controlled.map(({ actor }) => actor).find(isShip);
  if (selected) return shownShip(selected.uuid, read);
  const active = game.combat?.started ? shownShip(game.combat.combatant?.actor?.uuid ?? "", read) : null;
  return active && !postRefusal(active.context, active.ship, "helm") ? active : null;
}

/** A ship in the battle that this user serves on, the active one first. An order to it is refused with a reason. */
export function servedShip(): ShownVessel<ShipRules, Ship> | null {
  const { combat } = game;
  if (!combat?.started) return null;
  const viewer = viewerFor(game.user);
  const served = [combat.combatant, ...combat.combatants]
    .map((combatant) => combatant?.actor)
    .find((actor) => isShip(actor) && serves(viewer, crewed(actor)));
  return served ? shownShip(served.uuid) : null;
}
