import type { BattleEvent, EventDetails } from "../../battle/events.ts";
import { DECK_TELLERS } from "../deck/card.ts";
import { GALLEON_TELLERS } from "../galleon/card.ts";
import { SKILL_TELLERS } from "../skill-based/card.ts";
import type { Reader, Section, Teller, Tellers } from "./line.ts";
import { SHIP_TELLERS } from "./ship-events.ts";

const TELLERS: Tellers<EventDetails> = {
  ...SHIP_TELLERS,
  ...SKILL_TELLERS,
  ...DECK_TELLERS,
  ...GALLEON_TELLERS,
};

function tellerOf({ type }: BattleEvent): Teller<BattleEvent> {
  return TELLERS[type] as Teller<BattleEvent>;
}

export function isNews(event: BattleEvent): boolean {
  return !tellerOf(event).routine;
}

export function isSecret(event: BattleEvent): boolean {
  return tellerOf(event).secret === true;
}

/** The ships that an event names. */
export function shipsIn(event: BattleEvent): string[] {
  return "target" in event ? [event.ship.id, event.target.id] : [event.ship.id];
}

/** One action as this reader may know it. Empty if none of it is theirs to see. */
export function cardSections(reader: Reader, events: readonly BattleEvent[]): Section[] {
  const sections: Section[] = [];
  let shared: string | undefined;
  for (const event of events) {
    const { heading, under, lines, verdict, secret } = tellerOf(event);
    if ((secret && !reader.gm) || !shipsIn(event).every(reader.sees)) continue;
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
