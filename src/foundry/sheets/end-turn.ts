// Asks before a turn is ended under a player who has not had their action.
import type { Person } from "../../engine/state/person.ts";
import type { RefereeOrder } from "../../referee/messages.ts";
import { viewsOf } from "../../rulesets/views.ts";
import { counted } from "../../ui/i18n.ts";
import { t } from "../i18n.ts";
import { viewerFor } from "../store/read.ts";
import { shownVessel } from "../store/view-context.ts";

/** The named crew whom another connected player plays, and who have yet to act. */
function awaited(shipId: string): Person[] {
  const shown = shownVessel(shipId);
  const others = game.users.filter((user) => user.active && !user.isGM && user !== game.user).map(viewerFor);
  const isOthers = ({ id }: Person): boolean =>
    others.some(({ owns }) => owns(id)) && (game.user.isGM || !viewerFor(game.user).owns(id));
  return (shown && viewsOf(shown.context.rules).yetToAct?.(shown.context, shown.ship).filter(isOthers)) ?? [];
}

/** The ships whose question is on screen. */
const asking = new Set<string>();

export async function mayEndTurn(order: RefereeOrder): Promise<boolean> {
  const ship = order.type === "endTurn" && order.who === undefined ? order.ship : undefined;
  const names = ship ? awaited(ship).map(({ name }) => name) : [];
  if (!ship || names.length === 0) return true;
  if (asking.has(ship)) return false;
  asking.add(ship);
  const question = counted(t, "CrewAction.endAnyway", names.length, {
    names: game.i18n.getListFormatter().format(names),
  });
  const agreed = await foundry.applications.api.DialogV2.confirm({
    window: { title: "WILDSPACE.Helm.endTurn" },
    content: `<p>${foundry.utils.escapeHTML(question)}</p>`,
  });
  asking.delete(ship);
  return agreed === true;
}
