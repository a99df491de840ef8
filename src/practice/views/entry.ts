// One entry of the history as the log shows it.
import { vesselsOf } from "../../engine/context.ts";
import type { BattleEvent } from "../../engine/events.ts";
import type { Vessel } from "../../engine/state/vessel.ts";
import { isInsider, knowsFigures, sees, type Viewer } from "../../engine/viewer.ts";
import { amendableCommand, type Played } from "../../referee/local-battle.ts";
import { CARDS } from "../../rulesets/index.ts";
import type { CardView, Reader } from "../../ui/cards/line.ts";
import { t } from "../words.ts";
import type { Table } from "../battle/table.ts";

export interface EntryPart extends CardView {
  /** The heading of the turn that begins here. */
  turn: string;
  canAmend: boolean;
}

/** The player as they were when the entry was made, so that a ship's sighting does not tell what it did unseen. */
export function readerOf(table: Table, { battle }: Played): Reader {
  const viewer = table.viewerIn(battle);
  const vessels = vesselsOf({ ...table.local.opening, battle });
  const asking =
    (question: (viewer: Viewer, vessel: Vessel) => boolean) =>
    (id: string): boolean => {
      const vessel = vessels[id];
      return !!vessel && question(viewer, vessel);
    };
  return {
    t,
    gm: viewer.gm,
    knowsFigures: asking(knowsFigures),
    isInsider: asking(isInsider),
    sees: asking(sees),
  };
}

/** An entry's events as cards, split where a turn begins. Steering shows on the map alone, and routine earns no card. */
export function entryOf(table: Table, played: Played): EntryPart[] {
  const reader = readerOf(table, played);
  const parts: { turn: string; events: BattleEvent[] }[] = [{ turn: "", events: [] }];
  for (const event of played.events) {
    if (event.type === "turnBegan") {
      const turn = t("Card.turnBegan", { round: event.round, ship: event.ship.name });
      parts.push({ turn: reader.sees(event.ship.id) ? turn : "", events: [] });
    } else if (!CARDS.has("shownOnMap", event)) parts.at(-1)?.events.push(event);
  }
  const views = parts.map(({ turn, events }) => ({
    turn,
    ...CARDS.card(reader, CARDS.areNews(events) ? events : []),
  }));
  const amendable = played.index >= table.setting.setUp && amendableCommand(played) !== undefined;
  const last = views.findLast(({ sections, bookkeeping }) => sections.length > 0 || bookkeeping);
  return views.map((view) => ({ ...view, canAmend: amendable && view === last }));
}
