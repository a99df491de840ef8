import type { Instruction } from "../engine/autopilot.ts";
import type { Command } from "../engine/command.ts";
import type { Die } from "../engine/dice/dice.ts";
import type { Face } from "../engine/dice/faces.ts";
import type { BattleEvent } from "../engine/events.ts";
import type { Snapshot } from "../engine/history/amend.ts";
import { type Entry, sinceAdvance } from "../engine/history/history.ts";
import { same } from "../engine/plain-data.ts";
import type { Refusal } from "../engine/refusal.ts";
import { RULESETS } from "../rulesets/index.ts";
import type { DocumentChange } from "./documents.ts";

/** Where a command takes place, as ids that any client can look up. */
export interface BattleScope {
  combat: string | null;
  scene: string | null;
  /** Vessels and people who are concerned, wherever they are. */
  actors: string[];
}

export const CHAT_MODES = ["public", "gm", "blind", "self"] as const;
export type ChatMode = (typeof CHAT_MODES)[number];

/** Tells the GM what an operation did: a key under `WILDSPACE.Operation`, and its values. */
export interface Notice {
  key: string;
  values: Record<string, string | number>;
}

/** All that is needed to post a card. */
export interface Report {
  /** The card's, so that posting it twice leaves one. */
  id: string;
  events: BattleEvent[];
  /** Those that everyone may see thrown. */
  dice: Die[];
  typed: Face[];
  unseen: string[];
  notice?: Notice | undefined;
  /** Set for a self-flown turn that shares its card with the others of that key. */
  digest?: { key: string; side: string; round: number; ship: string } | undefined;
}

export interface HistoryEntry extends Entry {
  type: Instruction["type"] | "operation" | "undo";
  user: string;
  mode: ChatMode;
  scope: BattleScope;
  documents?: DocumentChange[] | undefined;
  /** The entries that it takes back. */
  undoes: string[];
  undone: boolean;
  /** With the faces that it rolled, if it rolled any, so that it can be amended. */
  command?: Command | undefined;
  /** How that command found the battle. */
  snapshot: Snapshot;
  report?: Report | undefined;
  /** The events of a turn of the autopilot that earned no card, from which its course is shown. */
  routine?: Pick<Report, "events" | "unseen"> | undefined;
  /** Why its writes could not be made. They are then taken back, and it counts as never given. */
  failure?: string | undefined;
}

/** A user, as far as the referee is concerned. */
export interface Sender {
  id: string;
  isGM: boolean;
}

function isMove({ type }: HistoryEntry): boolean {
  return RULESETS.traitsOf(type).isMove === true;
}

export function isPayment({ type }: HistoryEntry): boolean {
  return RULESETS.traitsOf(type).isPayment === true;
}

/** A refused undo, with the id of the later entry that must be undone first. */
export function inTheWay({ id }: HistoryEntry, { refused, values }: Refusal): Refusal {
  return { refused, values: { ...values, laterEntry: id } };
}

/** What some stored entries say of the commands so far. */
export class History {
  /** Without those that failed, and marked where a later one has undone them. */
  readonly entries: HistoryEntry[];
  /** The commands whose effects still stand. */
  readonly live: HistoryEntry[];

  constructor(stored: readonly HistoryEntry[]) {
    const done = stored.filter(({ failure }) => failure === undefined);
    const undone = new Set(done.flatMap(({ undoes }) => undoes));
    this.entries = done.map((entry) => (undone.has(entry.id) ? { ...entry, undone: true } : entry));
    this.live = this.entries.filter((entry) => entry.type !== "undo" && !entry.undone);
  }

  /** The entries whose cards tell how things stand. */
  get current(): HistoryEntry[] {
    const amended = new Set(this.live.map(({ amends }) => amends));
    return this.live.filter(({ id }) => !amended.has(id));
  }

  /** Whether an entry's card tells how things stand: it is neither undone nor amended. */
  isCurrent(id: string): boolean {
    return this.current.some((entry) => entry.id === id);
  }

  /** The entries behind a current card: a command, then its amendments. Empty if any is undone or forgotten. */
  actionOf(id: string): HistoryEntry[] {
    const upTo = (last: string): HistoryEntry[] => {
      const entry = this.live.find((one) => one.id === last);
      if (!entry?.amends) return entry ? [entry] : [];
      const earlier = upTo(entry.amends);
      return earlier.length > 0 ? [...earlier, entry] : [];
    };
    return this.isCurrent(id) ? upTo(id) : [];
  }

  /** The other commands since the first of these, if they still stand. */
  since(own: readonly HistoryEntry[]): HistoryEntry[] {
    const isOwn = ({ id }: HistoryEntry): boolean => own.some((entry) => entry.id === id);
    return this.live.slice(this.live.findIndex(isOwn)).filter((entry) => !isOwn(entry));
  }

  /**
   * Whether a command that came after the entry `after` has already recorded this very change. Two seats that spend
   * one spell slot at the same moment both store the same number, and so both claim the same change.
   */
  hasRecordedSince(after: string | undefined, change: DocumentChange): boolean {
    const later = this.entries.slice(this.entries.findIndex(({ id }) => id === after) + 1);
    return later.some(
      ({ undone, documents = [] }) =>
        !undone && documents.some((one) => one.uuid === change.uuid && same(one.after, change.after)),
    );
  }

  /** What stepping the tracker back would undo. A marker that was only moved back has no turn behind it. */
  rewindable(combatId: string | null, wholeRound: boolean): HistoryEntry[] {
    const since = sinceAdvance(
      this.live.filter(({ scope }) => scope.combat === combatId),
      wholeRound,
    );
    return since[0] && RULESETS.traitsOf(since[0].type).movesMarkerBack ? [] : since;
  }

  /** Of these combats, the one in which a command was last given. */
  lastPlayed<Played extends { id: string | null }>(combats: Played[]): Played | undefined {
    const playedIn = ({ scope }: HistoryEntry): Played | undefined =>
      combats.find(({ id }) => id === scope.combat);
    const entry = this.live.findLast((one) => !one.amends && playedIn(one));
    return entry && playedIn(entry);
  }

  /** A player may take back their own move until anything else happens in that battle. */
  mayUndo(user: Sender, entry: HistoryEntry): boolean {
    const latest = this.live.findLast(({ scope }) => scope.combat === entry.scope.combat);
    return user.isGM || (isMove(entry) && entry.user === user.id && entry.id === latest?.id);
  }

  /**
   * How the GM takes back an entry that has no card: as its ship's last move, by stepping the tracker back, by first
   * undoing the ending of its battle, or not at all.
   */
  wayBack(
    entry: HistoryEntry,
    isUnderWay: (combat: string) => boolean,
  ): "move" | "tracker" | "ending" | "none" {
    const { combat, actors } = entry.scope;
    const hasEnded = this.live.some(({ documents }) =>
      documents?.some(({ uuid, after }) => uuid === `Combat.${combat}` && !after),
    );
    if (combat !== null && !isUnderWay(combat)) return hasEnded ? "ending" : "none";
    if (this.undoableMove({ id: "", isGM: true }, actors[0] ?? "") === entry.id) return "move";
    return combat === null ? "none" : "tracker";
  }

  /** The move that a user could take back, if it is the last thing that the ship did. An autopilot's turn may have no card. */
  undoableMove(user: Sender, shipId: string): string | null {
    const entry = this.live.findLast(({ scope }) => scope.actors.includes(shipId));
    // An order names its own ship first. Those after it were only its targets, or had the turn passed to them.
    if (entry?.scope.actors[0] !== shipId) return null;
    const onlySailed = isMove(entry) || (entry.type === "autopilot" && !entry.report);
    return onlySailed && this.mayUndo(user, entry) ? entry.id : null;
  }
}
