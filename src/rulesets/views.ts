import {
  type EventFormatter,
  type EventFormatters,
  outsider,
  type Reader,
  type Section,
} from "../ui/cards/line.ts";
import type { BattleEvent, EventDetails } from "./3e/events.ts";
import { BOARDING_FORMATTERS } from "./3e/views/cards/boarding.ts";
import { MAP_FORMATTERS } from "./3e/views/cards/map.ts";
import { SHIP_FORMATTERS } from "./3e/views/cards/ships.ts";
import { GALLEON_FORMATTERS } from "./galleon/views/cards.ts";
import { SKILL_FORMATTERS } from "./skill-based/views/cards.ts";

const FORMATTERS: EventFormatters<EventDetails> = {
  ...SHIP_FORMATTERS,
  ...SKILL_FORMATTERS,
  ...BOARDING_FORMATTERS,
  ...GALLEON_FORMATTERS,
  ...MAP_FORMATTERS,
};

export const EVENT_TYPES = Object.keys(FORMATTERS);

function formatterOf({ type }: BattleEvent): EventFormatter<BattleEvent> {
  return FORMATTERS[type] as EventFormatter<BattleEvent>;
}

export function needsCard(event: BattleEvent): boolean {
  return !formatterOf(event).routine;
}

/** Whether some players may not know that it happened, even if they see its ships. */
export function isSecret(event: BattleEvent): boolean {
  return formatterOf(event).shownTo?.(outsider(String), event) === false;
}

/** The ships that an event names. */
export function shipsIn(event: BattleEvent): string[] {
  return "target" in event ? [event.ship.id, event.target.id] : [event.ship.id];
}

/**
 * The events that the reader may know of. Where a ship that they see met one that they do not, they get the
 * results without the rolls, which would describe the hidden ship's weapon and crew.
 */
function readable(reader: Reader, events: readonly BattleEvent[]): BattleEvent[] {
  const isSeen = (event: BattleEvent): boolean => shipsIn(event).every(reader.sees);
  const metHidden = events.some((event) => !isSeen(event) && shipsIn(event).some(reader.sees));
  const shown = events.filter((event) => {
    const { shownTo, describesOtherShip } = formatterOf(event);
    return isSeen(event) && shownTo?.(reader, event) !== false && !(metHidden && describesOtherShip);
  });
  // Routine events alone get no card, so a card with only those would show that something was left out.
  return events.some(needsCard) && !shown.some(needsCard) ? [] : shown;
}

/** One action as this reader may know it. Empty if none of it is theirs to see. */
export function cardSections(reader: Reader, events: readonly BattleEvent[]): Section[] {
  const sections: Section[] = [];
  let shared: string | undefined;
  for (const event of readable(reader, events)) {
    const { heading, under, lines, verdict } = formatterOf(event);
    if (heading) sections.push({ ...heading(reader, event), lines: [] });
    else if (under !== shared || sections.length === 0)
      sections.push({ title: under ? reader.t(under) : "", lines: [] });
    shared = under;
    const section = sections.at(-1) as Section;
    if (verdict) section.verdict = verdict(reader, event);
    section.lines.push(...[lines?.(reader, event) ?? []].flat());
  }
  return sections.filter(({ title, lines }) => title !== "" || lines.length > 0);
}
