// Asks before a turn is ended under a player who has not had their action, or with weapons that nobody has fired.
import { uniq } from "es-toolkit";
import type { Person } from "../../engine/state/person.ts";
import type { RefereeOrder } from "../../referee/messages.ts";
import { viewsOf } from "../../rulesets/index.ts";
import { counted } from "../../ui/i18n.ts";
import { t } from "../i18n.ts";
import { combatOf } from "../store/battle-documents.ts";
import { viewerFor } from "../store/read.ts";
import { shownVessel } from "../store/view-context.ts";
import { inCurrentWindow } from "./base/browser-windows.ts";
import { oneAtATime } from "./base/one-at-a-time.ts";

/** The named crew whom another connected player plays, and who have yet to act. */
function awaited(shipId: string): Person[] {
  const shown = shownVessel(shipId);
  const others = game.users
    .filter((user) => user.active && !user.isGM && user !== game.user)
    .map((user) => viewerFor(user));
  const isOthers = ({ id }: Person): boolean =>
    others.some(({ owns }) => owns(id)) && (game.user.isGM || !viewerFor(game.user).owns(id));
  return (shown && viewsOf(shown.context.rules).yetToAct?.(shown.context, shown.ship).filter(isOthers)) ?? [];
}

/** The weapons that could still fire. A ship's owner has them all on the Bridge, and so is not asked for them alone. */
function unfired(shipId: string, askedAnyway: boolean): string[] {
  const shown = shownVessel(shipId);
  if (!shown || (shown.context.viewer.owns(shipId) && !askedAnyway)) return [];
  return uniq(viewsOf(shown.context.rules).unfired?.(shown.context, shown.ship) ?? []);
}

function turnOf(shipId: string): string {
  const combat = combatOf(shipId);
  return [combat?.id, combat?.round, combat?.combatant?.id].join();
}

/** The question is withdrawn once its turn is over, so that a late Yes cannot end another. */
async function confirmed(shipId: string, question: string): Promise<boolean> {
  const turn = turnOf(shipId);
  let shown: { close(): unknown } | undefined;
  const withdraw = (): void => void (turnOf(shipId) !== turn && shown?.close());
  const hooks = (["updateCombat", "deleteCombat"] as const).map(
    (name) => [name, Hooks.on(name, withdraw)] as const,
  );
  const agreed = await foundry.applications.api.DialogV2.confirm({
    ...inCurrentWindow(),
    window: { title: "WILDSPACE.Helm.endTurn" },
    content: `<p>${foundry.utils.escapeHTML(question)}</p>`,
    render: (_event: Event, dialog: { close(): unknown }) => void (shown = dialog),
  });
  for (const [name, id] of hooks) Hooks.off(name, id);
  return agreed === true && turnOf(shipId) === turn;
}

const once = oneAtATime();

export async function mayEndTurn(order: RefereeOrder): Promise<boolean> {
  const ship = order.type === "endTurn" && order.who === undefined ? order.ship : undefined;
  const names = ship ? awaited(ship).map(({ name }) => name) : [];
  const weapons = ship ? unfired(ship, names.length > 0) : [];
  if (!ship || names.length + weapons.length === 0) return true;
  const sentence = (key: string, listed: string[]): string =>
    listed.length > 0
      ? counted(t, key, listed.length, { names: game.i18n.getListFormatter().format(listed) })
      : "";
  const question = [
    sentence("CrewAction.notActed", names),
    sentence("Gunnery.notFired", weapons),
    t("CrewAction.endAnyway"),
  ]
    .filter(Boolean)
    .join(" ");
  return (await once(ship, () => confirmed(ship, question))) ?? false;
}
