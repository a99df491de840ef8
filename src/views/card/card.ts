import type { BattleEvent, EventDetails } from "../../battle/events.ts";
import { DECK_TELLERS } from "../deck/card.ts";
import { GALLEON_TELLERS } from "../galleon/card.ts";
import { SKILL_TELLERS } from "../skill-based/card.ts";
import { outsider, type Reader, type Section, type Teller, type Tellers } from "./line.ts";
import { MAP_TELLERS } from "./map-events.ts";
import { SHIP_TELLERS } from "./ship-events.ts";

const TELLERS: Tellers<EventDetails> = {
  ...SHIP_TELLERS,
  ...SKILL_TELLERS,
  ...DECK_TELLERS,
  ...GALLEON_TELLERS,
  ...MAP_TELLERS,
};

export const EVENT_TYPES = Object.keys(TELLERS);

function tellerOf({ type }: BattleEvent): Teller<BattleEvent> {
  return TELLERS[type] as Teller<BattleEvent>;
}

export function isNews(event: BattleEvent): boolean {
  return !tellerOf(event).routine;
}

/** Whether some players may not know that it happened, even if they see its ships. */
export function isSecret(event: BattleEvent): boolean {
  return tellerOf(event).shownTo?.(outsider(String), event) === false;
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
    const { shownTo, describesOtherShip } = tellerOf(event);
    return isSeen(event) && shownTo?.(reader, event) !== false && !(metHidden && describesOtherShip);
  });
  // Routine events alone get no card, so a card with only those would show that something was left out.
  return events.some(isNews) && !shown.some(isNews) ? [] : shown;
}

/** One action as this reader may know it. Empty if none of it is theirs to see. */
export function cardSections(reader: Reader, events: readonly BattleEvent[]): Section[] {
  const sections: Section[] = [];
  let shared: string | undefined;
  for (const event of readable(reader, events)) {
    const { heading, under, lines, verdict } = tellerOf(event);
    if (heading) sections.push({ ...heading(reader, event), lines: [] });
    else if (under !== shared || sections.length === 0)
      sections.push({ title: under ? reader.say(under) : "", lines: [] });
    shared = under;
    const section = sections.at(-1) as Section;
    if (verdict) section.verdict = verdict(reader, event);
    section.lines.push(...[lines?.(reader, event) ?? []].flat());
  }
  return sections.filter(({ title, lines }) => title !== "" || lines.length > 0);
}
