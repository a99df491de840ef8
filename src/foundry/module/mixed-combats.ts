// While the module is off, nothing keeps characters out of a battle that was left open. They are moved out when it is on again.
import { Id } from "../../engine/state/fields.ts";
import { t, warn } from "../i18n.ts";
import { operation, sendOperation } from "../referee/operation.ts";
import { isVessel } from "../store/actors.ts";
import { outsideBattle } from "../store/battle-documents.ts";
import { creation, deletion, newUuid } from "../store/documents.ts";

/** The Combatants who do not belong in a battle, in turn order. Empty unless it holds both ships and characters. */
function strangersIn(battle: Combat.Implementation): Combatant.Implementation[] {
  // One with neither an Actor nor a token is a buff, and goes with the characters.
  const strangers = battle.turns.filter(({ actor, tokenId }) => (actor ? !isVessel(actor) : !tokenId));
  const isMixed =
    strangers.some(({ actor }) => !!actor) && battle.combatants.some(({ actor }) => isVessel(actor));
  return isMixed ? strangers : [];
}

/** The ships keep the Combat, since the battle's history names it. */
export const SPLIT_COMBAT = operation("splitCombat", { combat: Id }, (input) => {
  const battle = game.combats.get(input.combat);
  const leaving = battle ? strangersIn(battle) : [];
  if (!battle || leaving.length === 0) return null;
  const isUnderWay = battle.started && leaving.some(({ initiative }) => initiative !== null);
  // Their order is then the host's, which is by initiative.
  const order = leaving.toSorted((a, b) => (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || 0);
  const turn = Math.max(
    0,
    order.findIndex((one) => one === battle.combatant),
  );
  const fight = creation(newUuid("Combat"), {
    scene: battle.scene?.id ?? null,
    active: false,
    combatants: order.map((one) => one.toObject()),
    ...(isUnderWay && { round: battle.round, turn }),
  });
  return { scope: outsideBattle(), documents: [fight, ...leaving.map(deletion)] };
});

async function split(battle: Combat.Implementation): Promise<void> {
  const names = strangersIn(battle).map(({ name }) => name);
  if (names.length === 0) return;
  const refused = await sendOperation<typeof SPLIT_COMBAT>("splitCombat", { combat: battle.id ?? "" });
  if (refused) return warn(refused);
  const notice = t("Guest.split", { names: names.join(", ") });
  ui.notifications?.warn(foundry.utils.escapeHTML(notice), { permanent: true });
}

export function splitMixedCombats(): void {
  if (game.user.isActiveGM) for (const combat of game.combats.contents) void split(combat);
}
