// What is added to a vessel's row in the tracker: one line beside its name, and a summary that opens beneath it.
import { memoizeByContent } from "../../engine/memoize.ts";
import { CARDS, viewsOf } from "../../rulesets/index.ts";
import { standingOf } from "../../ui/autopilot.ts";
import { clickOn } from "../../ui/dom/controls.ts";
import { sidesOf } from "../../ui/sides.ts";
import { OpenRows, rowLine } from "../../ui/tracker-row.ts";
import { cardOf, turnsOf } from "../data/models.ts";
import { sendOrWarn } from "../referee/send.ts";
import { SheetPanel } from "../sheets/panel.ts";
import { documentsOfCombat } from "../store/battle-documents.ts";
import { drawnContext, withinBattle } from "../store/view-context.ts";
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

const knownLines = memoizeByContent<Promise<DocumentFragment>>();

async function markupOf(template: string, model: object): Promise<DocumentFragment> {
  const html = await renderHtml(template, model);
  return document.createRange().createContextualFragment(html.trim());
}

/** A row's line is rendered and parsed again only when it says something else. */
async function lineOf(combatant: Combatant.Implementation, model: object): Promise<Node> {
  const markup = await knownLines(combatant, model, () => markupOf("sheets/tracker-row", model));
  return markup.cloneNode(true);
}

/** One tracker's rows. A closed row has no summary on the page, since a fleet's would take long to draw. */
export class TrackerRows {
  readonly #open = new OpenRows();
  /** For each Combatant's id, what gives its summary as of the last draw. */
  #summaryOf = new Map<string, () => Promise<Node>>();

  async addTo(list: HTMLElement, combat: Combat.Implementation): Promise<void> {
    const documents = documentsOfCombat(combat);
    const context = drawnContext(documents);
    const attacks = latestAttacks();
    const sides = sidesOf(context);
    const elements = list.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]");
    const rows = new Map([...elements].map((row) => [row.dataset.combatantId, row]));
    this.#summaryOf = new Map();
    for (const [id, { actor, combatant }] of documents.vessels) {
      const [rowId, shown] = [combatant?.id ?? "", withinBattle(context, actor)];
      const row = rows.get(rowId);
      if (!combatant || !shown || !row) continue;
      const { ship } = shown;
      // A Combatant with no name of its own may still hold the one that its token had.
      writeName(row.querySelector(".name"), combatant._source.name ? null : ship.name);
      const views = viewsOf(shown.context.rules);
      const summary = views.summary(shown.context, ship);
      const standing = standingOf(shown.context, ship, sides);
      const open = this.#open.isOpen(
        rowId,
        context.battle.order.active === id || summary.glance.waitsForViewer,
      );
      const extras = { standing, latestAttack: attacks.get(id), inTracker: true, gm: game.user.isGM };
      const drawSummary = (): Promise<Node> => markupOf(views.templates.summary, { ...summary, ...extras });
      this.#summaryOf.set(rowId, drawSummary);
      const line = { ...rowLine(summary.glance, standing), name: ship.name, open };
      row.append(await lineOf(combatant, line));
      if (open) row.append(await drawSummary());
    }
  }

  async #toggle(button: HTMLElement, row: HTMLElement, rowId: string): Promise<void> {
    // The styles show the summary by this attribute.
    button.setAttribute("aria-expanded", String(this.#open.toggle(rowId)));
    const summary = await this.#summaryOf.get(rowId)?.();
    if (summary && !row.querySelector(".ws-summary")) row.append(summary);
  }

  onClick(event: MouseEvent, button: HTMLElement, combat: Combat.Implementation): void {
    const row = button.closest<HTMLElement>("[data-combatant-id]");
    const combatantId = row?.dataset.combatantId ?? "";
    const shipId = combat.combatants.get(combatantId)?.actor?.uuid ?? "";
    // A click on the row itself selects the token.
    event.stopPropagation();
    if (row && "opensRow" in button.dataset) return void this.#toggle(button, row, combatantId);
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
}
