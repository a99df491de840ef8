// While the module is off, nothing keeps characters out of a battle that was left open. They are moved out when it is on again.
import { t } from "../i18n.ts";
import { isVessel } from "../store/actors.ts";
import { queued } from "../store/edit.ts";

/** The ships keep the Combat, since the battle's history names it. */
async function split(battle: Combat.Implementation): Promise<void> {
  // One with neither an Actor nor a token is a buff, and goes with the characters.
  const leaving = battle.turns.filter(({ actor, tokenId }) => (actor ? !isVessel(actor) : !tokenId));
  if (!leaving.some(({ actor }) => !!actor) || !battle.combatants.some(({ actor }) => isVessel(actor)))
    return;
  const isUnderWay = battle.started && leaving.some(({ initiative }) => initiative !== null);
  // Their order is then the host's, which is by initiative.
  const order = leaving.toSorted((a, b) => (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || 0);
  const turn = Math.max(
    0,
    order.findIndex((one) => one === battle.combatant),
  );
  const fight = await Combat.implementation.create({
    scene: battle.scene?.id ?? null,
    active: false,
    combatants: order.map((one) => one.toObject()),
    ...(isUnderWay && { round: battle.round, turn }),
  });
  if (!fight) return;
  await battle.deleteEmbeddedDocuments(
    "Combatant",
    leaving.map(({ id }) => id ?? ""),
  );
  const names = leaving.map(({ name }) => name).join(", ");
  ui.notifications?.warn(foundry.utils.escapeHTML(t("Guest.split", { names })), { permanent: true });
}

export function splitMixedCombats(): void {
  if (game.user.isActiveGM) for (const combat of game.combats.contents) void queued(() => split(combat));
}
