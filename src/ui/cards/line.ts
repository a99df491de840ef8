import type { Die } from "../../engine/dice/dice.ts";
import type { BattleEvent, EventDetails, EventOf } from "../../engine/events.ts";
import type { Gauge } from "../../engine/state/vessel.ts";
import type { Cue } from "../effects/cue.ts";
import type { ModifierView, Translate } from "../i18n.ts";

/** Who is reading a card. */
export interface Reader {
  t: Translate;
  gm: boolean;
  knowsFigures(shipId: string): boolean;
  /** Whether the reader is one of the ship's own, who know its cargo. */
  isInsider(shipId: string): boolean;
  sees(shipId: string): boolean;
  /** Whether the reader can still decide what becomes of a prize. Only then does a card offer to. */
  mayDisposeOf?(shipId: string): boolean;
}

export function allSeeing(t: Translate): Reader {
  return { t, gm: true, knowsFigures: () => true, isInsider: () => true, sees: () => true };
}

/** A player who knows no ship's figures, and does not see the ships listed. */
export function outsider(t: Translate, unseen: readonly string[] = []): Reader {
  return {
    t,
    gm: false,
    knowsFigures: () => false,
    isInsider: () => false,
    sees: (id) => !unseen.includes(id),
  };
}

export function gmOnly({ gm }: Reader): boolean {
  return gm;
}

export interface Line {
  text: string;
  /** The name of a Font Awesome icon, or the path of a picture. */
  icon?: string;
  img?: string;
  /** In small print, beneath. */
  note?: string;
  dice?: Die[];
  modifiers?: ModifierView[];
  total?: number;
  verdict?: Verdict;
  /** What is left of a hull and what it has just lost, in percent. */
  bar?: { left: number; lost: number };
  /** Folded away, for a crowd's rolls. */
  details?: Line[];
  /** It tells of one of a nameless crowd, so a card joins it with the lines that say the same. */
  isOfCrowd?: boolean;
}

/** The `lines` of an event that is told in one sentence, which may name its vessels and its other fields. */
export function sentence(
  icon: string,
  key: string,
  noteKey?: string,
): (reader: Reader, event: BattleEvent) => Line {
  return ({ t }, event) => {
    const target = ("target" in event && event.target?.name) || "";
    const text = t(key, { ...(event as object), ship: event.ship.name, target });
    return { icon, text, ...(noteKey && { note: t(noteKey) }) };
  };
}

/** The bar of a hull or a module whose points have changed from `before`. */
export function gaugeBar(before: number, { value, max }: Gauge): Line["bar"] {
  const percent = (points: number): number => Math.max(0, Math.round((100 * points) / max));
  return { left: percent(value), lost: percent(before - value) };
}

export interface Verdict {
  text: string;
  tone: "good" | "bad" | "grave" | "plain";
  /** The vessel that it befalls, for a digest, which shows it beside the name of the one that acted. */
  of?: string;
}

export interface Section {
  title: string;
  img?: string;
  subtitle?: string;
  verdict?: Verdict;
  lines: Line[];
  buttons?: CardButton[];
  /** Only its heading is shown, until the reader opens it. */
  folded?: boolean;
}

/** One action as it is put on screen. */
export interface CardView {
  sections: Section[];
  /** What is folded away at its foot, beneath one line. */
  bookkeeping: { title: string; lines: Line[] } | null;
}

/** Opens a form about a ship, and `other` is the ship that it suggests with it. */
export interface CardButton {
  label: string;
  form: string;
  ship: string;
  other: string;
}

/** How one type of event reads on a card. */
export interface EventFormatter<Event> {
  /** Opens a section, and all that follows goes beneath it. Null opens none. */
  heading?(reader: Reader, event: Event): Omit<Section, "lines"> | null;
  /** The title of the section that it shares with others of its kind. */
  under?: string;
  lines?(reader: Reader, event: Event): Line | Line[];
  verdict?(reader: Reader, event: Event): Verdict;
  /** What it shows on the map, which must tell the reader no more than its lines do. */
  effect?(reader: Reader, event: Event): Cue | Cue[];
  /** The fields that other modules are given, beside its type and its vessels: those that any reader's card tells. */
  open?: readonly (keyof Event)[];
  /** The fields that are also given where the reader knows the figures of its target, or with no target of its ship. */
  figures?: readonly (keyof Event)[];
  /** The map, the sheet or the tracker already shows it. Alone, it earns no chat card. */
  routine?: true;
  /** Nobody has to read it to play on, so a card folds it away, and a digest drops a turn that has nothing else. */
  bookkeeping?: true | ((event: Event) => boolean);
  /** Its lines do not say whose it is, so a section that it opens is given its ship's name. */
  omitsShip?: true;
  /** The map shows all of it, so a log leaves it out. */
  shownOnMap?: true;
  /** Someone may answer it, so vessels that fly themselves wait for the next order. */
  pausesAutopilot?: true;
  /** The tracker links to each ship's latest card that has one. */
  isAttack?: true;
  /** Who may know that it happened. Left out, everyone who sees its ships. */
  shownTo?(reader: Reader, event: Event): boolean;
  /** Its dice or figures come from the other ship in the action, so it is left out where that ship is hidden. */
  describesOtherShip?: true;
}

export type EventFormatters<Events> = {
  [Type in keyof Events & keyof EventDetails]: EventFormatter<EventOf<Type>>;
};
