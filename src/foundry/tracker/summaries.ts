// What is added to a vessel's row in the tracker: one line beside its name, and a summary that opens beneath it.
import { CARDS, viewsOf } from "../../rulesets/index.ts";
import { standingOf } from "../../ui/autopilot.ts";
import { clickOn } from "../../ui/dom/controls.ts";
import { sidesOf } from "../../ui/sides.ts";
import { type OpenRows, rowLine } from "../../ui/tracker-row.ts";
import { cardOf, turnsOf } from "../data/models.ts";
import { sendOrWarn } from "../referee/send.ts";
import { SheetPanel } from "../sheets/panel.ts";
import { documentsOf, scopeOfCombat } from "../store/battle-documents.ts";
import { viewContext, withinBattle } from "../store/view-context.ts";
import { renderHtml } from "../templates.ts";

/** For each ship, the latest card of an attack that this user may read. */
function latestAttacks(): Map<string, string> {
  const latest = new Map<string, string>();
  for (const message of game.messages) {
    const card = cardOf(message);
    if (!card || !message.visible || !message.isContentVisible) continue;
    for (const event of turnsOf(card).flatMap(({ undone, events }) => (undone ? [] : events)))
      if (CARDS.has("isAttack", event)) latest.set(event.ship.id, message.id);
  }
  return latest;
}

/** Sets the name apart from its number, so that the styles cut a long one short and keep the number. */
function writeName(element: HTMLElement | null, given: string | null): void {
  if (!element) return;
  const name = given ?? element.textContent.trim();
  const [, stem, number = ""] = /^(.+)( \(\d+\))$/.exec(name) ?? [];
  const span = Object.assign(document.createElement("span"), { className: "ws-stem", textContent: stem });
  element.replaceChildren(...(stem ? [span, number] : [name]));
  element.title = name;
}

export function onRowClick(
  event: MouseEvent,
  button: HTMLElement,
  combat: Combat.Implementation,
  rows: OpenRows,
): void {
  const combatantId = button.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId ?? "";
  const shipId = combat.combatants.get(combatantId)?.actor?.uuid ?? "";
  // A click on the row itself selects the token.
  event.stopPropagation();
  // The styles show the summary by this attribute.
  if ("opensRow" in button.dataset)
    return button.setAttribute("aria-expanded", String(rows.toggle(combatantId)));
  const message = game.messages.get(button.dataset.card ?? "");
  if (message)
    return void new foundry.applications.sidebar.apps.ChatPopout({ message } as never).render({
      force: true,
    });
  // A host may roll for its own die in a way that no ship can.
  if ([button.dataset.order, button.dataset.action].includes("rollInitiative"))
    return void sendOrWarn({ type: "rollInitiative", ships: [shipId] }, combat);
  void new SheetPanel(() => shipId).order(clickOn(button, event));
}

export async function addSummaries(
  list: HTMLElement,
  combat: Combat.Implementation,
  rows: OpenRows,
): Promise<void> {
  const documents = documentsOf(scopeOfCombat(combat));
  const context = viewContext(documents);
  const attacks = latestAttacks();
  const sides = sidesOf(context);
  for (const [id, { actor, combatant }] of documents.vessels) {
    const shown = withinBattle(context, actor);
    const row = combatant && list.querySelector(`.combatant[data-combatant-id="${combatant.id}"]`);
    if (!shown || !row) continue;
    const { ship } = shown;
    // A Combatant with no name of its own may still hold the one that its token had.
    writeName(row.querySelector(".name"), combatant._source.name ? null : ship.name);
    const views = viewsOf(shown.context.rules);
    const summary = views.summary(shown.context, ship);
    const standing = standingOf(shown.context, ship, sides);
    const due = context.battle.order.active === id || summary.glance.waitsForViewer;
    const open = rows.isOpen(combatant.id ?? "", due);
    const extras = { standing, latestAttack: attacks.get(id), inTracker: true, gm: game.user.isGM };
    const html = await Promise.all([
      renderHtml("sheets/tracker-row", { ...rowLine(summary.glance, standing), name: ship.name, open }),
      renderHtml(views.templates.summary, { ...summary, ...extras }),
    ]);
    row.insertAdjacentHTML("beforeend", html.join(""));
  }
}
