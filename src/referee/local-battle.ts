// A battle file opened in memory, and played on through the referee by one person who is its GM.
import * as v from "valibot";
import type { BattleFile } from "../engine/battle-file.ts";
import type { Command } from "../engine/command.ts";
import type { Dice } from "../engine/dice/dice.ts";
import { facesOf } from "../engine/dice/faces.ts";
import { seededDice } from "../engine/dice/seeded.ts";
import type { BattleEvent } from "../engine/events.ts";
import { applyChanges } from "../engine/history/changes.ts";
import { type Answer, type Refusal, refusal } from "../engine/refusal.ts";
import type { BattleContext } from "../engine/ruleset.ts";
import type { SavedEntry } from "../engine/saved-entries.ts";
import { playScript } from "../engine/script.ts";
import type { Battle } from "../engine/state/battle.ts";
import { BATTLE_FILES } from "../formats/battle-files.ts";
import { CARDS, RULESETS } from "../rulesets/index.ts";
import { allSeeing, outsider } from "../ui/cards/line.ts";
import { cardText } from "../ui/cards/text.ts";
import { t } from "../ui/english.ts";
import { explain } from "../ui/i18n.ts";
import { History, type HistoryEntry } from "./history.ts";
import { MEMORY_COMBAT, MemoryStore, NO_CARDS } from "./memory-store.ts";
import type { RefereeOrder } from "./messages.ts";
import type { Session } from "./ports.ts";
import { Referee } from "./referee.ts";
import { Queue } from "./waiting.ts";

const SENDER = { id: "gm", isGM: true };

/** Spreads seeds apart, so that one battle's dice are not the next seed's, an order later. */
const SEED_SPREAD = 0x9e3779b1;

export interface Played extends SavedEntry {
  /** Its place among all the entries, counted from 0. As text, that is also its id in the history. */
  index: number;
  /** The battle just after it. */
  battle: Battle;
}

/** The command of an entry that can be amended: one that rolled dice, and that today's rules still have. */
export function amendableCommand({ command, events }: SavedEntry): Command | undefined {
  const known = "dice" in command && v.is(RULESETS.commandSchema, command);
  return known && facesOf(command as Command).length > 0 && CARDS.areNews(events)
    ? (command as Command)
    : undefined;
}

/** Events have no schema, so those from a file are checked by putting them into words. */
function hasWords({ events }: SavedEntry): boolean {
  try {
    for (const reader of [allSeeing(t), outsider(t)]) cardText(CARDS.sections(reader, events));
    return events.every(({ type }) => CARDS.eventTypes.includes(type));
  } catch {
    return false;
  }
}

function historyEntryOf(played: Played): HistoryEntry {
  const { index, command, changes, events, amends, undoes = [] } = played;
  const id = String(index);
  return {
    id,
    type: command.type as HistoryEntry["type"],
    user: SENDER.id,
    mode: "public",
    scope: { combat: MEMORY_COMBAT, scene: null, actors: [] },
    changes,
    amends: amends?.toString(),
    undoes: undoes.map(String),
    undone: false,
    command: amendableCommand(played),
    // Nothing here changes without an entry, so the history alone tells how a command found the battle.
    snapshot: [],
    report: { id, events, dice: [], typed: [], unseen: [] },
  };
}

export class LocalBattle {
  /** The battle before any entry. */
  readonly opening: BattleContext;
  /** Every entry in order, with undos, amendments and all that they replaced. */
  readonly entries: Played[] = [];
  readonly #file: BattleFile;
  readonly #store: MemoryStore;
  readonly #referee: Referee;
  readonly #queue = new Queue();
  /** The file's faces that are still to be drawn. */
  #faces: number[];
  #standing: Played[] | undefined;
  /** The dice of the order in hand, and its events once it is carried out. */
  #current: { dice: Dice; events: BattleEvent[] } = { dice: seededDice(0), events: [] };

  private constructor(file: BattleFile, entries: readonly SavedEntry[]) {
    this.#file = file;
    this.#faces = file.dice;
    this.opening = BATTLE_FILES.opening(file);
    for (const [index, entry] of entries.entries())
      this.entries.push({ ...entry, index, battle: applyChanges(this.battle, entry.changes) });
    this.#store = new MemoryStore(this.battle, this.entries.map(historyEntryOf));
    this.#referee = new Referee({ store: this.#store, cards: NO_CARDS, session: this.#session() });
  }

  /** Follows a checked file's entries, which runs no rule, and then plays its commands, if it has any. */
  static open(file: BattleFile): LocalBattle | Refusal {
    const { entries = [] } = file;
    const index = entries.findIndex((entry) => !hasWords(entry));
    if (index >= 0) return refusal("File.badEvent", { index });
    const saved = new LocalBattle(file, entries);
    if (file.commands.length === 0) return saved;
    const script = playScript(saved.context, file);
    if ("entries" in script)
      return new LocalBattle({ ...file, dice: script.unused }, [...entries, ...script.entries]);
    const { number, refusal: refused } = script;
    return number === undefined
      ? refused
      : refusal("File.brokenCommand", { number, reason: explain(t, refused) });
  }

  get battle(): Battle {
    return this.entries.at(-1)?.battle ?? this.opening.battle;
  }

  get context(): BattleContext {
    return { ...this.opening, battle: this.battle };
  }

  /** The entries whose cards tell how things stand: those that are neither undone nor amended. */
  get history(): readonly Played[] {
    this.#standing ??= new History(this.#store.entries().slice(0, this.entries.length)).current.flatMap(
      ({ id }) => this.entries[Number(id)] ?? [],
    );
    return this.#standing;
  }

  /** Gives an order to the referee, once those before it are done. With `amends`, it corrects the entry at that place. */
  async send(order: RefereeOrder, amends?: number): Promise<Answer | null> {
    return (await this.#queue.add(() => this.#send(order, amends))) ?? null;
  }

  toFile(): BattleFile {
    const entries = this.entries.map(({ index, battle, ...entry }) => entry);
    return { ...this.#file, dice: this.#faces, commands: [], entries };
  }

  async #send(order: RefereeOrder, amends: number | undefined): Promise<Answer | null> {
    const index = this.entries.length;
    // Each order has dice of its own, so a battle goes on the same way whether or not it was saved and loaded.
    const seeded = seededDice((Math.imul(this.#file.seed, SEED_SPREAD) + index) | 0);
    const faces = [...this.#faces];
    this.#current = { dice: (sides, purpose) => faces.shift() ?? seeded(sides, purpose), events: [] };
    const refused = await this.#referee.handle(
      {
        kind: "request",
        id: String(index),
        sent: 0,
        mode: "public",
        combat: MEMORY_COMBAT,
        scene: null,
        amends: amends?.toString(),
        action: order,
      },
      SENDER,
    );
    const entry = this.#store.entries()[index];
    if (!entry) return refused ?? null;
    const { events } = this.#current;
    const undoes = entry.type === "undo" ? entry.undoes.map(Number) : undefined;
    const command = undoes ? { type: "undo" } : (entry.command ?? order);
    this.entries.push({
      command,
      changes: entry.changes,
      events,
      amends,
      undoes,
      index,
      battle: this.#store.battle,
    });
    [this.#faces, this.#standing] = [faces, undefined];
    return refused ?? null;
  }

  #session(): Session {
    return {
      isReferee: () => true,
      isConnected: () => true,
      isPaused: () => false,
      now: () => 0,
      worldTime: () => 0,
      typedDice: () => "any",
      dice: (sides, purpose) => this.#current.dice(sides, purpose),
      newId: () => String(this.entries.length),
      onResolved: (_order, events) => (this.#current.events = events),
    };
  }
}
