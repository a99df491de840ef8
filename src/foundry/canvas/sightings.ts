// Placing a token is no command, so nothing else would check whether it brings an unseen ship into sight.
import type { ShipCombatState } from "../../rulesets/3e/state/combat-state.ts";
import { isReferee } from "../referee/election.ts";
import { send } from "../referee/send.ts";
import { combatStateOf } from "../store/battle-documents.ts";
import { isRuled } from "../store/ruled.ts";

function checkSightings(token: TokenDocument.Implementation, changes: object, operation: object): void {
  const placed = ["x", "y", "rotation"].some((key) => key in changes);
  if (!placed || isRuled(operation) || !isReferee()) return;
  for (const combat of game.combats) {
    const hasToken = combat.combatants.some((combatant) => combatant.token === token);
    const hasUnseen = combat.combatants.some(
      (one) => combatStateOf<ShipCombatState>(one).unseenBy.length > 0,
    );
    // A refusal is not shown: the GM gave no order, and the ruleset may have been changed to one with no sightings.
    if (hasToken && hasUnseen) void send({ type: "reveal", ships: [] }, combat);
  }
}

export function watchSightings(): void {
  Hooks.on("updateToken", checkSightings);
}
