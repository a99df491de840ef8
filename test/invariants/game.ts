// One seeded game: several battles in a row and the time between them, with every order sent to the referee.
import { vi } from "vitest";
import { trimmed } from "../../src/engine/history/history.ts";
import { isRefusal } from "../../src/engine/refusal.ts";
import { validate } from "../../src/engine/validate.ts";
import { History } from "../../src/referee/history.ts";
import { RefereeOrderSchema, vesselsNamedIn } from "../../src/referee/messages.ts";
import { AUTOPILOTS } from "../../src/rulesets/autopilots.ts";
import type { Fault } from "../referee/memory-world.ts";
import { resolve } from "../support/engine.ts";
import { Chance, diceOf } from "./chance.ts";
import { CHECKS, type Step } from "./checks.ts";
import { sound } from "./sound.ts";
import { anyCommand, commandsOf } from "./commands.ts";
import { Ledger } from "./ledger.ts";
import { anyOpening, anyPosition } from "./opening.ts";
import { World } from "./world.ts";

const BATTLES = 3;
const STEPS = { battle: 60, between: 20 };
/** How many commands are thought of, at most, to find one that the rules allow. */
const TRIES = 8;
const TRACE = 14;
const FAULTS: Fault[] = ["reject", "lose", "loseAnswer", "die"];

const BUSINESS =
  `adjust voyage provision dock transfer stow sell refitHull keepPrize sellPrize stripPrize buy rebuild
  loadItem takeItem payIn payOut moveWeapon jettison`.split(/\s+/);
/** How often each is tried in a battle. Any other has 3. */
const WEIGHTS = {
  ...Object.fromEntries(
    [...BUSINESS, "standDown", "leave", "surrender", "stepBack"].map((type) => [type, 1]),
  ),
  ...{ endTurn: 30, autopilot: 10, declare: 24, carryOut: 12, crewAction: 14, cross: 14, strike: 8 },
  ...{ fire: 8, grapple: 6, addCondition: 6 },
};
const WEIGHTS_BETWEEN = { ...Object.fromEntries(BUSINESS.map((type) => [type, 12])), transfer: 50, sell: 25 };

export class Game {
  /** How many orders were sent, and how many of each type were carried out. */
  steps = 0;
  readonly played = new Map<string, number>();
  readonly #name: string;
  readonly #chance: Chance;
  readonly #world: World;
  readonly #ledger = new Ledger();
  readonly #types: string[];
  readonly #wanted: string[];
  readonly #trace: string[] = [];
  #last: Step | undefined;

  /** A game with `wanted` commands looks hard for a chance to play each, and ends once it has. */
  constructor(ruleset: string, seed: number, wanted: string[] = []) {
    this.#name = `${ruleset}, SEED=${seed}${wanted.length > 0 ? ` WANTED=${wanted.join()}` : ""}`;
    this.#wanted = wanted;
    this.#chance = new Chance(seed);
    this.#world = new World(anyOpening(this.#chance, ruleset));
    this.#types = [...commandsOf(ruleset), "autopilot"];
    for (const vessel of Object.values(this.#world.vessels)) this.#ledger.open(vessel);
    for (const person of Object.values(this.#world.battle.people)) this.#ledger.openPerson(person);
  }

  async play() {
    const [world, chance] = [this.#world, this.#chance];
    try {
      for (let battle = 0; battle < BATTLES && !this.#hasPlayedWanted(); battle++) {
        const fleet = Object.values(world.vessels).filter(
          (one) => one.disposal !== "sold" && chance.percent(90),
        );
        world.openCombat(Object.fromEntries(fleet.map(({ id }) => [id, anyPosition(chance)])));
        this.#byHand(`opens a combat of ${fleet.map(({ id }) => id).join()}`);
        for (let step = 0; step < STEPS.battle; step++) await this.#step(step < 2);
        this.#byHand("ends the combat");
        await this.#send(world.closeCombat());
        const between = this.#types.includes("voyage") ? STEPS.between : 4;
        for (let step = 0; step < between; step++) await this.#step(true);
      }
    } catch (error) {
      const trace = this.#trace.slice(-Number(process.env.TRACE ?? TRACE)).join("\n");
      throw new Error(`${error.message}\nat step ${this.steps} of ${this.#name}, after:\n${trace}`, {
        cause: error,
      });
    }
  }

  #hasPlayedWanted() {
    return this.#wanted.length > 0 && this.#wanted.every((type) => this.played.has(type));
  }

  #byHand(what: string) {
    this.#trace.push(`   the GM ${what}`);
    this.#last = undefined;
  }

  async #step(mayWait: boolean) {
    const [world, chance] = [this.#world, this.#chance];
    const ids = Object.keys(world.vessels);
    const roll = chance.between(1, 200);
    if (roll === 1 && ids.length > 3) return this.#delete(chance.oneOf(ids));
    if (roll === 2 && ids.length < 6) return this.#copy(chance.oneOf(ids));
    if (roll <= 5) return this.#send({ type: "rewind", wholeRound: chance.percent(30) });
    if (roll <= (world.combat ? 45 : 70)) return this.#correct();
    if (!mayWait && world.battle.order.round === 0 && chance.percent(70))
      return this.#send({ type: "start" });
    return this.#command();
  }

  // After a change by hand, the referee's tab sends what `foundry/referee/ties.ts` and `triggers.ts` send.
  // These orders are not spoiled: if one is refused, the GM is told, and the ship is freed as its next battle begins.

  async #delete(id: string) {
    const world = this.#world;
    const fought = world.vessels[id].slot && world.battle.order.round > 0;
    world.delete(id);
    this.#byHand(`deletes ${id}`);
    const orders = [
      ...Object.keys(world.vessels).map((ship) => ({ type: "castOff", ship })),
      ...(fought ? [{ type: "resume" }] : []),
    ];
    for (const order of orders) await this.#send(order, { checked: order === orders.at(-1), spoils: false });
  }

  async #copy(original: string) {
    const id = this.#world.copy(original);
    this.#ledger.open(this.#world.vessels[id]);
    this.#byHand(`copies ${original} as ${id}`);
    await this.#send({ type: "standDown", ships: [id] }, { spoils: false });
  }

  /** Undoes or amends a card: most often a recent one, but any in the history. */
  async #correct() {
    const chance = this.#chance;
    const { live } = new History(this.#world.entries);
    const amends = chance.percent(35);
    const cards = amends ? live.filter(({ command }) => command) : live;
    const entry = chance.oneOf(cards.slice(-chance.oneOf([1, 3, 6, 12, 100])));
    if (!entry) return;
    if (!amends)
      return this.#send(
        { type: "undo", entry: entry.id, ...(entry.amends && { alone: chance.percent(30) }) },
        { user: chance.percent(90) ? "gm" : entry.user },
      );
    const d20s = ["attack", "check", "save", "initiative"].filter((purpose) => entry.command.dice[purpose]);
    const faces = d20s.map((purpose) => [
      purpose,
      entry.command.dice[purpose].map((face) => (face > 10 ? 1 : 20)),
    ]);
    return this.#send(
      { ...entry.command, dice: { ...entry.command.dice, ...Object.fromEntries(faces) } },
      { amends: entry.id },
    );
  }

  /** Looks for a command that the rules allow, with a liking for those not yet played. A few are sent unchecked. */
  #command() {
    const [world, chance] = [this.#world, this.#chance];
    const weights = world.combat ? WEIGHTS : WEIGHTS_BETWEEN;
    const weightOf = (type: string) =>
      (weights[type] ?? (world.combat ? 3 : 1)) +
      (this.played.has(type) ? 0 : this.#wanted.length > 0 ? 10 : 2);
    const seed = chance.between(1, 1e9);
    for (const wanted of this.#wanted.filter((one) => !this.played.has(one) && this.#types.includes(one)))
      for (let tries = 0; tries < TRIES; tries++) {
        const { action, user } = anyCommand(chance, world, wanted);
        if (!isRefusal(this.#foresee(action, user, seed))) return this.#send(action, { user, seed });
      }
    let type;
    for (let tries = chance.percent(15) ? 1 : TRIES; ; tries--) {
      if (tries % 2 === 0 || !type) type = chance.weighted(this.#types, weightOf);
      const { action, user } = anyCommand(chance, world, type);
      if (tries === 1) return this.#send(action, { user, seed });
      const foreseen = this.#foresee(action, user, seed);
      if (!isRefusal(foreseen)) return this.#send(action, { user, seed, foreseen });
    }
  }

  #opened(action) {
    const world = this.#world;
    return world.battleIn(world.scopeOf(vesselsNamedIn(action), this.#combatFor(action)));
  }

  /** Only the tracker names its combat. */
  #combatFor({ type, ship }) {
    return type === "standDown" || (ship && type !== "endTurn") ? null : this.#world.combat;
  }

  #foresee(action, user: string, seed: number) {
    const order = validate(RefereeOrderSchema, action);
    if (isRefusal(order)) return order;
    const source = AUTOPILOTS.commandsFor(user === "gm" || !action.dice ? action : { ...action, dice: {} });
    return resolve(this.#opened(action), source, diceOf(seed), this.#world.viewerOf(user));
  }

  /** Spoils some of an order's writes. A new referee then takes over, and the sender repeats an unanswered request. */
  async #deliver(request, user: string, seed: number, spoils: boolean) {
    const [world, chance] = [this.#world, this.#chance];
    const faults = Array.from({ length: 8 }, () => (chance.percent(30) ? chance.oneOf(FAULTS) : undefined));
    const first = world.writes + 1;
    world.faulted = spoils && chance.percent(6);
    // A lost entry is stored again by the referee that sent it, so the history is spoiled only on its own.
    if (world.faulted && chance.percent(25))
      world.faultAt = (number) => (number === first ? chance.oneOf(FAULTS) : undefined);
    else if (world.faulted)
      world.faultAt = (number, subject) => (subject === "history" ? undefined : faults[number - first]);
    world.dice = diceOf(seed);
    const answer = await world.handle(request, user);
    world.faultAt = () => undefined;
    if (world.faulted || chance.percent(1)) await world.takeOver();
    vi.clearAllTimers();
    if (answer !== "never" && answer !== undefined) return answer;
    world.dice = diceOf(seed);
    return world.handle({ ...request, sent: Date.now() }, user);
  }

  async #send(action, options = {}) {
    const world = this.#world;
    const {
      user = "gm",
      seed = this.#chance.between(1, 1e9),
      amends,
      foreseen,
      checked = true,
      spoils = true,
    } = options;
    const request = world.request(action, { combat: this.#combatFor(action), amends });
    const [before, opened] = [world.battle, this.#opened(action)];
    this.steps++;
    this.#trace.push(`${request.id} ${user}${amends ? ` amends ${amends}` : ""} ${JSON.stringify(action)}`);
    const answer = await this.#deliver(request, user, seed, spoils);
    this.#trace.push(
      `${this.#trace.pop()}${world.faulted ? " with faults" : ""} → ${answer?.refused ?? "done"}`,
    );

    const entry = world.entries.find(({ id, failure }) => id === request.id && failure === undefined);
    const last = this.#last;
    // What casting off forgot of a deleted ship does not come back.
    const undoesLast =
      last && !last.amends && last.action.type !== "castOff" && entry?.undoes.join() === last.entry.id;
    const step = {
      ...{
        world,
        ledger: this.#ledger,
        action,
        viewer: world.viewerOf(user),
        amends,
        seed,
        foreseen,
        followsEdit: !last,
      },
      ...{ before, opened, answer, entry, restores: undoesLast ? last.before : undefined },
    };
    if (entry) this.#ledger.post(entry, opened.ships, before.options.ammunition);
    if (entry) this.#last = step;
    const type = amends ? "amend" : action.type;
    if (!answer) this.played.set(type, (this.played.get(type) ?? 0) + 1);
    for (const [name, check] of checked ? Object.entries({ ...CHECKS, sound }) : [])
      for (const fault of check(step)) throw new Error(`Not ${name}: ${fault}`);
    world.entries = trimmed(world.entries);
  }
}
