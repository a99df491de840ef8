import type { BattleEvent } from "../engine/events.ts";
import type { Played } from "../engine/local-battle.ts";
import { CARDS } from "../rulesets/views.ts";
import { allSeeing } from "../ui/cards/line.ts";
import { t } from "../ui/english.ts";
import { part, render } from "./templates.ts";

/** A battle file may hold thousands of commands; a saved file keeps them all, but the page need not. */
const MOST_SHOWN = 300;

const entries = new Map<Played, HTMLElement>();

/** A command's events as cards, with a rule across the log where a turn begins. Steering shows on the map alone. */
function entryOf({ events }: Played): HTMLElement {
  const parts: { turn?: string; events: BattleEvent[] }[] = [{ events: [] }];
  for (const event of events) {
    if (event.type === "turnBegan")
      parts.push({ turn: t("Card.turnBegan", { round: event.round, ship: event.ship.name }), events: [] });
    else if (event.type !== "steered") parts.at(-1)?.events.push(event);
  }
  const entry = document.createElement("div");
  const views = parts.map(({ turn, events: told }) => ({
    turn,
    sections: CARDS.sections(allSeeing(t), told),
  }));
  entry.innerHTML = render("practice/entry", views).trim();
  return entry;
}

/** Adds and removes only what changed, so that a screen reader hears each card once. */
export function drawLog(history: readonly Played[]): void {
  const log = part("log");
  const shown = new Set(history.slice(-MOST_SHOWN));
  for (const [played, entry] of entries) {
    if (shown.has(played)) continue;
    entry.remove();
    entries.delete(played);
  }
  const fresh = [...shown].filter((played) => !entries.has(played));
  for (const played of fresh) entries.set(played, log.appendChild(entryOf(played)));
  if (fresh.length > 0) log.scrollTop = log.scrollHeight;
}
