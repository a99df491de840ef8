import { expect } from "vitest";
import type { Command } from "../../src/engine/command.ts";
import type { BattleEvent, EventOf } from "../../src/engine/events.ts";
import { isRefusal } from "../../src/engine/refusal.ts";
import { type Battle, NOT_STARTED, type Options } from "../../src/engine/state/battle.ts";
import type { Person } from "../../src/engine/state/person.ts";
import { validate } from "../../src/engine/validate.ts";
import { GM, type Viewer } from "../../src/engine/viewer.ts";
import { handlingOf } from "../../src/rulesets/3e/helm/handling.ts";
import type { Ship } from "../../src/rulesets/3e/state/ship.ts";
import type { Galleon } from "../../src/rulesets/galleon/state.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { DEFAULT_OPTIONS, resolve } from "./engine.ts";

export interface Setting {
  ruleset?: Battle["ruleset"];
  galleons?: Galleon[];
  people?: Person[];
  options?: Partial<Options>;
  criticalTable?: Battle["criticalTable"];
  terrain?: Battle["terrain"];
}

/** Plays commands with scripted dice, and fails the test if a die is missing or left over. */
export class Table {
  battle: Battle;
  /** What the latest command caused. */
  events: BattleEvent[] = [];

  constructor(
    ships: Ship[],
    {
      ruleset = "classic",
      galleons = [],
      people = [],
      options,
      criticalTable = null,
      terrain = [],
    }: Setting = {},
  ) {
    this.battle = {
      ruleset,
      options: { ...DEFAULT_OPTIONS, ...options },
      criticalTable,
      epoch: 0,
      order: NOT_STARTED,
      selfFlying: [],
      terrain,
      ships: Object.fromEntries(ships.map((one) => [one.id, one])),
      galleons: Object.fromEntries(galleons.map((one) => [one.id, one])),
      people: Object.fromEntries(people.map((one) => [one.id, one])),
    };
  }

  #resolve(command: Command, faces: number[], viewer: Viewer) {
    expect(validate(RULESETS.commandSchema, command)).toEqual(command);
    const left = [...faces];
    const dice = (sides: number, purpose: string) =>
      left.shift() ?? expect.unreachable(`No face is left for a d${sides} (${purpose})`);
    const outcome = resolve(this.battle, command, dice, viewer);
    if (!isRefusal(outcome)) expect(left, "faces left over").toEqual([]);
    return outcome;
  }

  play(command: Command, faces: number[] = [], viewer = GM) {
    const outcome = this.#resolve(command, faces, viewer);
    if (isRefusal(outcome)) expect.unreachable(`Refused: ${JSON.stringify(outcome)}`);
    this.battle = outcome.battle;
    this.events = outcome.events;
    return outcome;
  }

  refusal(command: Command, viewer = GM, faces: number[] = []) {
    const outcome = this.#resolve(command, faces, viewer);
    return isRefusal(outcome) ? outcome : expect.unreachable(`Not refused: ${JSON.stringify(command)}`);
  }

  refused(command: Command, viewer = GM) {
    return this.refusal(command, viewer).refused;
  }

  endTurn(faces: number[] = []) {
    this.play({ type: "endTurn" }, faces);
  }

  endRounds(count = 1) {
    for (let round = 0; round < count; round++) this.play({ type: "endRound" });
  }

  /** As a GM does on a sheet. */
  edit(change: (battle: Battle) => void) {
    this.battle = structuredClone(this.battle);
    change(this.battle);
  }

  ship(id: string, battle = this.battle) {
    return battle.ships[id] ?? expect.unreachable(`No ship ${id}`);
  }

  hull(id: string) {
    return this.ship(id).hull.value;
  }

  hitPoints(id: string) {
    return this.battle.people[id]?.hitPoints.value;
  }

  handling(id: string) {
    return handlingOf(this.battle, this.ship(id));
  }

  conditions(id: string) {
    return Object.values(this.ship(id).conditions).map(({ kind }) => kind);
  }

  all<Type extends BattleEvent["type"]>(type: Type) {
    return this.events.filter((event) => event.type === type) as unknown as EventOf<Type>[];
  }

  the<Type extends BattleEvent["type"]>(type: Type) {
    expect(this.all(type), `events of type ${type}`).toHaveLength(1);
    return this.all(type)[0] as EventOf<Type>;
  }
}

/** A battle in its first turn, with the ships acting in the order given. */
export function fight(ships: Ship[], setting?: Setting) {
  const table = new Table(ships, setting);
  table.play(
    { type: "start" },
    ships.map((_, index) => 20 - index),
  );
  return table;
}
