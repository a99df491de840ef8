// Keeps ships and the host's characters in Combats of their own, whichever the tracker is showing.
import { refusal } from "../../engine/refusal.ts";
import { mayJoinBattle } from "../documents/defaults.ts";
import { isBattle, ownType } from "../host.ts";
import { warn } from "../i18n.ts";
import { isVessel } from "../store/actors.ts";
import { queued } from "../store/edit.ts";

/** Whether the first to ask to join an empty Combat was a vessel. Several may ask before any of them is in it. */
const claims = new WeakMap<Combat.Implementation, boolean>();

/** Undefined for a Combat that is still open to either. */
function isForVessels(combat: Combat.Implementation): boolean | undefined {
  return combat.combatants.some(({ actor }) => !!actor) ? isBattle(combat) : claims.get(combat);
}

async function joinOther(
  data: Combatant.CreateData,
  from: Combat.Implementation,
  vessel: boolean,
): Promise<void> {
  const scene = from.scene?.id ?? null;
  const fitting = game.combats.find(
    (one) => (one.scene?.id ?? null) === scene && isForVessels(one) === vessel,
  );
  const combat = fitting ?? (await Combat.implementation.create({ scene, active: false }));
  if (!combat || combat.combatants.some(({ tokenId }) => !!tokenId && tokenId === data.tokenId)) return;
  await combat.createEmbeddedDocuments("Combatant", [data]);
  await combat.activate();
}

/** Sends a newcomer to a Combat of its own sort, and gives whether it may join this one. */
export function sortCombatant(combatant: Combatant.Implementation): boolean {
  const { parent: combat, actor } = combatant;
  if (!combat) return true;
  const vessel = isVessel(actor);
  if (isForVessels(combat) === undefined) {
    claims.set(combat, vessel);
    setTimeout(() => claims.delete(combat));
  }
  if (!vessel && actor && ownType(actor)) warn(refusal("onlyShips", { name: combatant.name ?? "" }));
  else if (isForVessels(combat) === vessel) return !vessel || mayJoinBattle(combatant);
  else if (game.user.isGM) void queued(() => joinOther(combatant.toObject(), combat, vessel));
  else warn(refusal(vessel ? "notABattle" : "onlyShips", { name: combatant.name ?? "" }));
  return false;
}
