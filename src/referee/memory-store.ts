// The referee's ports in memory, for a battle that is played outside Foundry.
import { applyChanges, type Change } from "../engine/history/changes.ts";
import type { Refusal } from "../engine/refusal.ts";
import type { BattleContext } from "../engine/ruleset.ts";
import type { Battle } from "../engine/state/battle.ts";
import { GM, type Viewer } from "../engine/viewer.ts";
import { RULESETS } from "../rulesets/index.ts";
import type { BattleScope, HistoryEntry } from "./history.ts";
import type { BattleStore, CardLog, OpenBattle } from "./ports.ts";

/** The id of the store's one combat. */
export const MEMORY_COMBAT = "combat";

/** For a host that draws its cards from the history, and so has none to post. */
export const NO_CARDS: CardLog = {
  post: () => ({ posted: Promise.resolve(), landed: Promise.resolve() }),
  remove: () => Promise.resolve(),
  mark: () => Promise.resolve(),
};

/** One battle and all of its history. Its map has no edge, and no write fails. */
export class MemoryStore implements BattleStore {
  battle: Battle;
  #entries: readonly HistoryEntry[];
  #settled: string;
  readonly #viewerOf: (userId: string) => Viewer;

  /** `entries` are those that led to the battle as it is given. */
  constructor(
    battle: Battle,
    entries: readonly HistoryEntry[] = [],
    viewerOf: (userId: string) => Viewer = () => GM,
  ) {
    this.battle = battle;
    this.#entries = entries;
    this.#settled = entries.at(-1)?.id ?? "";
    this.#viewerOf = viewerOf;
  }

  entries(): readonly HistoryEntry[] {
    return this.#entries;
  }

  storeEntry(entry: HistoryEntry): Promise<void> {
    this.#entries = [...this.#entries.filter(({ id }) => id !== entry.id), entry];
    return Promise.resolve();
  }

  settled(): string {
    return this.#settled;
  }

  markSettled(id: string): void {
    this.#settled = id;
  }

  scopeOf(vessels: string[]): BattleScope {
    return { combat: MEMORY_COMBAT, scene: null, actors: vessels };
  }

  open(_scope: BattleScope, userId: string): Promise<OpenBattle> {
    return Promise.resolve({
      context: RULESETS.context(this.battle, this.#viewerOf(userId)),
      hasCombat: true,
      digests: false,
      withinMap: (_before, outcome) => outcome,
      asStored: (changes) => [...changes],
    });
  }

  read(): BattleContext {
    return RULESETS.context(this.battle, GM);
  }

  write(_scope: BattleScope, _after: Battle, changes: readonly Change[]): Promise<void> {
    this.battle = applyChanges(this.battle, changes);
    return Promise.resolve();
  }

  writeRefusal(): Refusal | null {
    return null;
  }
}
