import { serves } from "../../engine/viewer.ts";
import { postRefusal } from "../../rulesets/3e/crew/permissions.ts";
import type { ShipRules } from "../../rulesets/3e/state/ship-rules.ts";
import type { Ship } from "../../rulesets/3e/state/ship.ts";
import { shownShip } from "../ship/actors.ts";
import { isShip } from "../store/actors.ts";
import type { ShownVessel } from "../store/view-context.ts";

/** The ship whose token is selected; failing that, the active ship if this user holds its helm. */
export function controlledShip(): ShownVessel<ShipRules, Ship> | null {
  const selected = canvas.tokens?.controlled.map(({ actor }) => actor).find(isShip);
  if (selected) return shownShip(selected.uuid);
  const active = game.combat?.started ? shownShip(game.combat.combatant?.actor?.uuid ?? "") : null;
  return active && !postRefusal(active.context, active.ship, "helm") ? active : null;
}

/** A ship in the battle that this user serves on, the active one first. An order to it is refused with a reason. */
export function servedShip(): ShownVessel<ShipRules, Ship> | null {
  const { combat } = game;
  if (!combat?.started) return null;
  for (const combatant of [combat.combatant, ...combat.combatants]) {
    const seen = shownShip(combatant?.actor?.uuid ?? "");
    if (seen && serves(seen.context.viewer, seen.ship)) return seen;
  }
  return null;
}
