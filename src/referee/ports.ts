// What the referee needs of the world that it runs in.
import type { Command } from "../engine/command.ts";
import type { Dice } from "../engine/dice/dice.ts";
import type { TypedDice } from "../engine/dice/faces.ts";
import type { BattleEvent } from "../engine/events.ts";
import type { Change } from "../engine/history/changes.ts";
import type { Refusal } from "../engine/refusal.ts";
import type { Outcome } from "../engine/resolve.ts";
import type { BattleContext } from "../engine/ruleset.ts";
import type { Battle } from "../engine/state/battle.ts";
import type { DocumentChange } from "./documents.ts";
import type { BattleScope, HistoryEntry, Notice } from "./history.ts";
import type { RefereeOrder } from "./messages.ts";

/** One try at writing a command's changes. */
export interface Attempt {
  /** Aborted once the referee has given up on this try. */
  signal: AbortSignal;
  /** The world time before the command, if an earlier try may have advanced it unheard. */
  startTime: number | undefined;
}

/** An outcome, with the whole documents that the host must write for it. */
export type WorldOutcome = Outcome & { documents?: DocumentChange[] };

/** What an operation is to write, and what its card is to say. */
export interface Plan {
  scope: BattleScope;
  documents: DocumentChange[];
  changes?: Change[];
  /** What the rules made of it, for the card. */
  outcome?: Outcome;
  /** The command that it carries out, if it stands for one. */
  command?: Command;
  notice?: Notice;
}

/** A job of the GM's that writes several documents. */
export interface Operation {
  name: string;
  /** Checks the input and works out what to write, or gives null where there is nothing to do. It writes nothing. */
  plan(input: unknown, dice: Dice): Plan | Refusal | null | Promise<Plan | Refusal | null>;
}

/** The part of a store that handles whole documents. A store that holds one battle and nothing else has none. */
export interface DocumentStore {
  operations(): readonly Operation[];
  /** Adds to a command's outcome whatever documents it calls for. */
  complete(outcome: WorldOutcome): WorldOutcome | Refusal;
  /** Of the changes that a sender says the game system has made for their command, those that really are made. */
  spent?(claims: readonly DocumentChange[], userId: string): DocumentChange[];
  /** The changes that take back those of some entries, or the reason that they cannot be taken back. */
  undoing(entries: readonly HistoryEntry[]): DocumentChange[] | Refusal;
  /** These two skip what is already done. */
  createAndUpdate(changes: readonly DocumentChange[], signal: AbortSignal): Promise<void>;
  delete(changes: readonly DocumentChange[], signal: AbortSignal): Promise<void>;
}

/** A battle as one user finds it. */
export interface OpenBattle {
  context: BattleContext;
  /** False once its combat has been deleted, or if it has none. */
  hasCombat: boolean;
  /** Whether each side's self-flown turns share one card a round. */
  digests: boolean;
  /** Adds to an outcome whatever the host's map calls for. */
  withinMap(before: Battle, outcome: Outcome): WorldOutcome;
  /** Makes changes start from the values that are stored, where the battle was read with others. */
  asStored(changes: readonly Change[]): Change[];
}

/** Where battles and their history are kept. Any write may fail, or never be answered. */
export interface BattleStore {
  /** Oldest first. */
  entries(): readonly HistoryEntry[];
  /** Adds an entry, or replaces the one with its id. */
  storeEntry(entry: HistoryEntry): Promise<void>;
  /** The latest entry whose writes have all been made. */
  settled(): string;
  markSettled(id: string): unknown;

  /** The battle of a combat, or else of the first of the vessels. */
  scopeOf(vessels: string[], combat: string | null, viewedScene: string | null): BattleScope;
  /** `order` is what is about to be ruled on, for whatever is read only when it is needed. */
  open(scope: BattleScope, userId: string, order?: RefereeOrder): Promise<OpenBattle | Refusal>;
  /**
   * The battle exactly as it is stored. Changes are written and undone against this.
   * With `only`, a host may leave out the vessels that it does not list.
   */
  read(scope: BattleScope, only?: readonly string[]): BattleContext;
  write(scope: BattleScope, after: Battle, changes: readonly Change[], attempt: Attempt): Promise<void>;
  /** Why the world must not be written to, or this entry must not be written. */
  writeRefusal(entry?: HistoryEntry): Refusal | null;
  documents?: DocumentStore;
  /** For a store that reads from a copy: starts again from the original. The next referee goes on with the work. */
  reload?(): Promise<never>;
}

export interface CardLog {
  /** Posts an entry's card unless it is there. Gives a wait for its dice to be seen to land. */
  post(entry: HistoryEntry): { posted: Promise<unknown>; landed: Promise<unknown> };
  remove(entry: HistoryEntry): Promise<void>;
  /** Strikes the cards of these entries out, or restores them. */
  mark(entries: { id: string; undone: boolean }[]): Promise<void>;
}

export interface Session {
  isReferee(): boolean;
  isConnected(): boolean;
  isPaused(): boolean;
  /** By the server's clock, in milliseconds. */
  now(): number;
  worldTime(): number;
  /** Which dice players may type. */
  typedDice(): TypedDice;
  dice: Dice;
  newId(): string;
  onResolved(order: RefereeOrder, events: BattleEvent[]): void;
}

export interface RefereePorts {
  store: BattleStore;
  cards: CardLog;
  session: Session;
}
