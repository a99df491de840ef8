import { cloneDeep, pick } from "es-toolkit";
import { type BattleEvent, type EventDetails, vesselsIn } from "../../engine/events.ts";
import type { Cue } from "../effects/cue.ts";
import { COMMON_FORMATTERS } from "./common.ts";
import { type EventFormatter, type EventFormatters, outsider, type Reader, type Section } from "./line.ts";

/** Puts events into words, with the formatters of some rulesets. */
export class Cards {
  readonly #formatters: Partial<EventFormatters<EventDetails>>;

  constructor(formatters: readonly Partial<EventFormatters<EventDetails>>[]) {
    this.#formatters = Object.assign({}, COMMON_FORMATTERS, ...formatters) as object;
  }

  get eventTypes(): string[] {
    return Object.keys(this.#formatters);
  }

  /** Whether anything happened that the map, the sheet or the tracker does not show. */
  areNews(events: readonly BattleEvent[]): boolean {
    return events.some((event) => !this.#formatterOf(event).routine);
  }

  /** Whether an event's formatter gives it this trait. */
  has(trait: "isAttack" | "shownOnMap" | "pausesAutopilot", event: BattleEvent): boolean {
    return this.#formatterOf(event)[trait] === true;
  }

  /** Whether some players may not know that one of them happened, even if they see its vessels. */
  holdSecret(events: readonly BattleEvent[]): boolean {
    return events.some((event) => this.#formatterOf(event).shownTo?.(outsider(String), event) === false);
  }

  /** One action as this reader may know it. Empty if none of it is theirs to see. */
  sections(reader: Reader, events: readonly BattleEvent[]): Section[] {
    const sections: Section[] = [];
    let shared: string | undefined;
    for (const event of this.#readable(reader, events)) {
      const { heading, under, lines, verdict } = this.#formatterOf(event);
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

  /** What one action shows this reader on the map. */
  cues(reader: Reader, events: readonly BattleEvent[]): Cue[] {
    return this.#readable(reader, events).flatMap(
      (event) => this.#formatterOf(event).effect?.(reader, event) ?? [],
    );
  }

  /** Copies of the events that this reader may know of. A player's have only the fields that their card tells. */
  known(reader: Reader, events: readonly BattleEvent[]): Pick<BattleEvent, "type" | "ship">[] {
    const known = this.#readable(reader, events).flatMap((event) => {
      if (reader.gm) return event;
      const { heading, lines, open = [], figures = [] } = this.#formatterOf(event);
      // A formatter may keep an event from a reader by giving it no lines.
      if (!heading && [lines?.(reader, event) ?? []].flat().length === 0) return [];
      const isKnown = reader.knowsFigures(vesselsIn(event).at(-1) as string);
      return pick(event, ["type", "ship", "target" as never, ...open, ...(isKnown ? figures : [])]);
    });
    return cloneDeep(known);
  }

  #formatterOf({ type }: BattleEvent): EventFormatter<BattleEvent> {
    return this.#formatters[type] as EventFormatter<BattleEvent>;
  }

  /**
   * The events that the reader may know of. Where a vessel that they see met one that they do not, they get the
   * results without the rolls, which would describe the hidden vessel's weapon and crew.
   */
  #readable(reader: Reader, events: readonly BattleEvent[]): BattleEvent[] {
    const isSeen = (event: BattleEvent): boolean => vesselsIn(event).every(reader.sees);
    const metHidden = events.some((event) => !isSeen(event) && vesselsIn(event).some(reader.sees));
    const shown = events.filter((event) => {
      const { shownTo, describesOtherShip } = this.#formatterOf(event);
      return isSeen(event) && shownTo?.(reader, event) !== false && !(metHidden && describesOtherShip);
    });
    // Routine events alone get no card, so a card with only those would show that something was left out.
    return this.areNews(events) && !this.areNews(shown) ? [] : shown;
  }
}
