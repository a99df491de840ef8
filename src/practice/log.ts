import type { Played } from "../referee/local-battle.ts";
import type { Table } from "./battle/table.ts";
import { part, render } from "./templates.ts";
import { entryOf } from "./views/entry.ts";

/** A battle file may hold thousands of entries; a saved file keeps them all, but the page need not. */
const MOST_SHOWN = 300;

const entries = new Map<Played, HTMLElement>();
let drawnAgainstComputer = false;

function elementOf(table: Table, played: Played): HTMLElement {
  const entry = document.createElement("div");
  entry.dataset.entry = String(played.index);
  entry.innerHTML = render("practice/entry", entryOf(table, played)).trim();
  return entry;
}

/** Adds and removes only what changed, so that a screen reader hears each card once. */
export function drawLog(table: Table): void {
  const { local, againstComputer } = table;
  const log = part("log");
  const shown = new Set(local.history.slice(-MOST_SHOWN));
  // A change of reader changes every card, and an Undo may bring back entries older than those on the page.
  const newest = [...entries.keys()].findLast((played) => shown.has(played))?.index ?? -1;
  const stale =
    againstComputer !== drawnAgainstComputer ||
    [...shown].some((played) => played.index < newest && !entries.has(played));
  drawnAgainstComputer = againstComputer;
  for (const [played, entry] of entries) {
    if (shown.has(played) && !stale) continue;
    entry.remove();
    entries.delete(played);
  }
  const fresh = [...shown].filter((played) => !entries.has(played));
  for (const played of fresh) entries.set(played, log.appendChild(elementOf(table, played)));
  if (fresh.length > 0) log.scrollTop = log.scrollHeight;
}
