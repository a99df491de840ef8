// A world in memory for the referee, whose writes can be rejected, lost or left unanswered.
import { setImmediate as realTask } from "node:timers/promises";
import { onTestFinished, vi } from "vitest";
import type { Dice } from "../../src/engine/dice/dice.ts";
import type { TypedDice } from "../../src/engine/dice/faces.ts";
import { applyChanges, type Change } from "../../src/engine/history/changes.ts";
import { isRefusal } from "../../src/engine/refusal.ts";
import type { Battle } from "../../src/engine/state/battle.ts";
import { GM } from "../../src/engine/viewer.ts";
import type { BattleScope, HistoryEntry } from "../../src/referee/history.ts";
import type { RefereeRequest } from "../../src/referee/messages.ts";
import type { BattleStore, CardLog, Session } from "../../src/referee/ports.ts";
import { Referee } from "../../src/referee/referee.ts";
import { allWritten } from "../../src/referee/waiting.ts";
import { contextOf } from "../support/engine.ts";
import { player } from "../support/fleet.ts";

export type Fault = "reject" | "lose" | "loseAnswer" | "die";

const SCOPE = { combat: "combat", scene: null, actors: [] };
const NEVER = new Promise<never>(() => undefined);

export class MemoryWorld {
  battle: Battle;
  entries: HistoryEntry[] = [];
  settled = "";
  /** Whether each entry's card is struck out. */
  readonly cards = new Map<string, boolean>();
  faces: number[] = [];
  dice: Dice = () => this.faces.shift() ?? 1;
  typedDice: TypedDice = "any";
  paused = false;
  /** How many writes have been asked for. */
  writes = 0;
  /** Says what befalls a write, from its number and what it is to. */
  faultAt: (number: number, subject: string) => Fault | undefined = () => undefined;
  referee: Referee;
  #tab = 0;
  #ids = 0;

  constructor(battle: Battle) {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
    onTestFinished(() => void vi.useRealTimers());
    this.battle = battle;
    this.referee = this.#newReferee();
  }

  viewerOf(user: string) {
    return user === "gm" ? GM : player(user);
  }

  scopeOf(actors: string[], _combat: string | null): BattleScope {
    return { ...SCOPE, actors };
  }

  battleIn(_scope: BattleScope) {
    return this.battle;
  }

  hasCombat(_scope: BattleScope) {
    return true;
  }

  /** Runs the clock until the work is over, or for a minute if it never is. */
  async finished<Result>(work: Promise<Result>): Promise<Result | "never"> {
    let result: Result | "never" = "never";
    const over = work.then((value) => ((result = value), true));
    for (let waited = 0; waited < 60_000; waited += 1000) {
      for (let task = 0; task < 4; task++) if (await Promise.race([over, realTask(false)])) return result;
      await vi.advanceTimersByTimeAsync(1000);
    }
    return result;
  }

  request(action: unknown, more: Partial<RefereeRequest> = {}): RefereeRequest {
    const id = `request${++this.#ids}`;
    return {
      kind: "request",
      id,
      sent: Date.now(),
      mode: "public",
      combat: "combat",
      scene: null,
      action,
      ...more,
    };
  }

  handle(request: RefereeRequest, user = "gm") {
    return this.finished(this.referee.handle(request, { id: user, isGM: user === "gm" }));
  }

  /** A player is named after the ship that they own. Gives the request's id, and the code of any refusal. */
  async order(action: unknown, faces: number[] = [], user = "gm", more: Partial<RefereeRequest> = {}) {
    const request = this.request(action, more);
    this.faces = [...faces];
    const answer = await this.handle(request, user);
    return { id: request.id, refused: isRefusal(answer) ? answer.refused : answer };
  }

  /** Another tab becomes the referee. */
  async takeOver() {
    this.referee = this.#newReferee();
    await this.finished(this.referee.takeOver());
  }

  #newReferee() {
    const tab = ++this.#tab;
    let dead = false;
    const write = async (subject: string, apply: () => unknown) => {
      if (dead) return NEVER;
      const fault = this.faultAt(++this.writes, subject);
      if (fault === "reject") throw new Error("The disk is full.");
      if (fault !== "lose") apply();
      dead = fault === "die";
      if (fault) await NEVER;
    };
    const session: Session = {
      isReferee: () => !dead && tab === this.#tab,
      isConnected: () => true,
      isPaused: () => this.paused,
      now: () => Date.now(),
      worldTime: () => 0,
      typedDice: () => this.typedDice,
      dice: (sides, purpose) => this.dice(sides, purpose),
      newId: () => `card${++this.#ids}`,
      onResolved: () => undefined,
    };
    return new Referee({ store: this.#store(write), cards: this.#cardLog(write), session });
  }

  #store(write): BattleStore {
    return {
      entries: () => this.entries,
      storeEntry: (entry) =>
        write(
          "history",
          () =>
            (this.entries = [
              ...this.entries.filter(({ id }) => id !== entry.id),
              JSON.parse(JSON.stringify(entry)),
            ]),
        ),
      settled: () => this.settled,
      markSettled: (id) => write("settled", () => (this.settled = id)).catch(() => undefined),
      scopeOf: (actors, combat) => this.scopeOf(actors, combat),
      open: async (scope, user) => ({
        context: contextOf(this.battleIn(scope), this.viewerOf(user)),
        hasCombat: this.hasCombat(scope),
        withinMap: (_before, outcome) => outcome,
        asStored: (changes) => [...changes],
      }),
      read: (scope) => contextOf(this.battleIn(scope)),
      // Each ship and each person is a document of its own, and so is the turn order.
      write: (_scope, _after, changes) => {
        const documentOf = ({ path: [part, id] }: Change) => (part === "order" ? part : (id ?? part));
        const own = (name: string) => changes.filter((change) => documentOf(change) === name);
        const names = [...new Set(changes.map(documentOf))];
        return allWritten(
          names.map((name) => write(name, () => (this.battle = applyChanges(this.battle, own(name))))),
        );
      },
      writeRefusal: () => null,
    };
  }

  #cardLog(write): CardLog {
    const { cards } = this;
    return {
      post: ({ id, report }) => ({
        posted: report && !cards.has(id) ? write("card", () => cards.set(id, false)) : Promise.resolve(),
        landed: Promise.resolve(),
      }),
      remove: async ({ id }) => cards.has(id) && write("card", () => cards.delete(id)),
      async mark(entries) {
        const stale = entries.filter(({ id, undone }) => cards.get(id) === !undone);
        if (stale.length > 0)
          await write("card", () => stale.forEach(({ id, undone }) => cards.set(id, undone)));
      },
    };
  }
}
