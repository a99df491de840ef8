import { cloneDeep, groupBy, partition, pick } from "es-toolkit";
import { type BattleEvent, type EventDetails, vesselsIn } from "../../engine/events.ts";
import type { Cue } from "../effects/cue.ts";
import { counted, joined } from "../i18n.ts";
import { COMMON_FORMATTERS } from "./common.ts";
import {
  type CardView,
  type EventFormatter,
  type EventFormatters,
  type Line,
  outsider,
  type Reader,
  type Section,
  type Verdict,
} from "./line.ts";

/** From this many attacks on one card, each miss shows only its heading. */
const VOLLEY = 3;

function isBareMiss({ title, verdict, lines }: Section): boolean {
  return title !== "" && verdict?.tone === "plain" && lines.length === 1;
}

/** An attack roll's line, and how it turned out. */
type Attempt = [line: Line, verdict: Verdict];

/** A heading over several attacks tells of the best of them, so the misses among them are marked on their lines. */
function judgeTogether(section: Section, attempts: readonly Attempt[]): void {
  const struck = attempts.map(([, verdict]) => verdict).filter(({ tone }) => tone !== "plain");
  const best = struck.find(({ tone }) => tone === "grave") ?? struck[0];
  if (!best || attempts.length < 2) return;
  section.verdict = best;
  for (const [line, verdict] of attempts) if (verdict.tone === "plain") line.verdict = verdict;
}

/** A breath or a blast fells many hands at once, who would otherwise fill the chat with a line each. */
function withCrowdsJoined({ t }: Reader, section: Section): Section {
  const alike = groupBy(section.lines, (line, at) => (line.isOfCrowd ? JSON.stringify(line) : `line ${at}`));
  const lines = Object.values(alike).flatMap(([first, ...others]) =>
    first && others.length > 0
      ? { ...first, text: counted(t, "Card.andOthers", others.length, { text: first.text }) }
      : (first ?? []),
  );
  return { ...section, lines };
}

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

  /** Whether this reader has more to read of an action than bookkeeping. */
  isEventful(reader: Reader, events: readonly BattleEvent[]): boolean {
    return this.areNews(this.#readable(reader, events).filter((event) => !this.#isBookkeeping(event)));
  }

  /** The whole of one action as this reader may know it. Empty if none of it is theirs to see. */
  sections(reader: Reader, events: readonly BattleEvent[]): Section[] {
    return this.#sectionsOf(reader, this.#readable(reader, events));
  }

  /** The same for the screen, with its bookkeeping and a volley's misses folded away. */
  card(reader: Reader, events: readonly BattleEvent[]): CardView {
    const shown = this.#readable(reader, events);
    const [minor, major] = partition(shown, (event) => this.#isBookkeeping(event));
    // One such deed with no heading beside it is the order that was given, and its result is what the reader wants.
    const deeds = minor.filter((event) => !this.#formatterOf(event).routine);
    const isOrder = deeds.length === 1 && !major.some((event) => this.#formatterOf(event).heading);
    const folded = isOrder ? minor.filter((event) => event !== deeds[0]) : minor;
    const sections = this.#sectionsOf(reader, shown, folded).map((one) => withCrowdsJoined(reader, one));
    const isVolley = major.filter((event) => this.has("isAttack", event)).length >= VOLLEY;
    // The tracker says whose turn it is.
    const lines = folded
      .filter(({ type }) => type !== "turnBegan")
      .flatMap((event) => this.#formatterOf(event).lines?.(reader, event) ?? []);
    const title = joined([
      sections.length === 0 && deeds[0]?.ship.name,
      counted(reader.t, "Card.bookkeeping", lines.length),
    ]);
    return {
      // The first stays open, since its heading names the ships.
      sections: sections.map((one, at) =>
        at > 0 && isVolley && isBareMiss(one) ? { ...one, folded: true } : one,
      ),
      bookkeeping: lines.length > 0 ? { title, lines } : null,
    };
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

  #isBookkeeping(event: BattleEvent): boolean {
    const { bookkeeping = false } = this.#formatterOf(event);
    return typeof bookkeeping === "boolean" ? bookkeeping : bookkeeping(event);
  }

  /** The `omitted` events give no lines, but still end the section before them if they would have. */
  #sectionsOf(
    reader: Reader,
    events: readonly BattleEvent[],
    omitted: readonly BattleEvent[] = [],
  ): Section[] {
    const sections: Section[] = [];
    const attempts = new Map<Section, Attempt[]>();
    let shared: string | undefined;
    for (const event of events) {
      const { heading, under, lines, verdict, omitsShip, isAttack } = this.#formatterOf(event);
      const opened = heading?.(reader, event);
      if (opened) sections.push({ ...opened, lines: [] });
      else if (under !== shared || sections.length === 0)
        sections.push({ title: under ? reader.t(under) : "", lines: [] });
      shared = under;
      if (omitted.includes(event)) continue;

      const section = sections.at(-1) as Section;
      if (omitsShip && section.lines.length === 0) section[under ? "subtitle" : "title"] ||= event.ship.name;
      if (verdict) section.verdict = verdict(reader, event);
      const own = [lines?.(reader, event) ?? []].flat();
      section.lines.push(...own);
      if (isAttack && own[0] && section.verdict)
        attempts.set(section, [...(attempts.get(section) ?? []), [own[0], section.verdict]]);
    }
    for (const [section, made] of attempts) judgeTogether(section, made);
    const emptied = omitted
      .flatMap((event) => this.#formatterOf(event).under ?? [])
      .map((key) => reader.t(key));
    return sections.filter(
      ({ title, lines }) => lines.length > 0 || (title !== "" && !emptied.includes(title)),
    );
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
