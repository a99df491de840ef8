import { sees } from "../../battle/viewer.ts";
import { clickOn, closest } from "../../views/dom/controls.ts";
import { galleonSummary } from "../../views/galleon/summary.ts";
import { NOTHING_SELECTED } from "../../views/panel/selection.ts";
import { summaryOf } from "../../views/summary.ts";
import { cardOf } from "../data/card.ts";
import { order } from "../referee/send.ts";
import { lookAt } from "../state/look.ts";
import { stageAt, venueOfCombat } from "../state/stage.ts";
import { renderHtml } from "../templates.ts";
import { passOrder } from "./dialogs.ts";
import { CombatTracker, type Context } from "./mixins.ts";

/** For each ship, the latest card of an attack that this user may read. */
function latestAttacks(): Map<string, string> {
  const latest = new Map<string, string>();
  for (const message of game.messages) {
    const card = cardOf(message);
    if (!card || card.undone || !message.visible || !message.isContentVisible) continue;
    for (const { type, ship } of card.events)
      if (type === "attack" || type === "gunfire") latest.set(ship.id, message.id);
  }
  return latest;
}

function onSummaryClick(event: MouseEvent, combat: Combat.Implementation, shipId: string): void {
  const button = closest(event, "button");
  if (!button) return;
  // A click on the row itself selects the token.
  event.stopPropagation();
  const message = game.messages.get(button.dataset.card ?? "");
  if (message)
    return void new foundry.applications.sidebar.apps.ChatPopout({ message } as never).render({
      force: true,
    });
  if (button.dataset.order === "rollInitiative")
    return void order({ type: "rollInitiative", ships: [shipId] }, combat);
  const look = lookAt(stageAt(venueOfCombat(combat)));
  const ship = look.battle.ships[shipId];
  if (ship) void passOrder({ ...clickOn(button, event), look, ship, selection: NOTHING_SELECTED }, combat);
}

/** Foundry's own tracker, with a summary of the ship under each name. */
export class WildspaceTracker extends CombatTracker {
  declare readonly viewed: Combat.Implementation | null;

  protected override async _onRender(context: Context, options: object): Promise<void> {
    const combat = this.viewed;
    // Foundry's tracker throws when it is told only of a combat that it is not showing.
    const { renderData } = options as { renderData?: unknown };
    const padded = Array.isArray(renderData) && {
      renderData: [...(renderData as unknown[]), { _id: combat?.id }],
    };
    await super._onRender(context, { ...options, ...padded });
    if (!combat) return this.element.querySelector(".ws-battle")?.remove();
    const stage = stageAt(venueOfCombat(combat));
    const look = lookAt(stage);
    if (look.viewer.gm)
      await (await import("./battle-controls.ts")).drawBattleControls(this.element, combat, stage, look);
    const attacks = latestAttacks();
    for (const [id, { combatant }] of stage.berths) {
      const ship = look.battle.ships[id] ?? look.battle.galleons[id];
      const row = combatant && this.element.querySelector(`.combatant[data-combatant-id="${combatant.id}"]`);
      if (!ship || !row) continue;
      // Foundry lists a combatant whose token alone is hidden.
      if (!sees(look.viewer, ship)) row.remove();
      const latestAttack = attacks.get(id);
      const html = await ("modules" in ship
        ? renderHtml("galleon/summary", { ...galleonSummary(look, ship), latestAttack })
        : renderHtml("panel/summary", {
            ...summaryOf(look, ship),
            latestAttack,
            canGroup: look.viewer.gm,
          }));
      row.querySelector(".ws-summary")?.remove();
      row.insertAdjacentHTML("beforeend", html);
      row
        .querySelector<HTMLElement>(".ws-summary")
        ?.addEventListener("click", (event) => onSummaryClick(event, combat, id));
    }
  }
}
