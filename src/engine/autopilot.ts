import type { Command } from "./command.ts";
import { ownerRefusal, vesselsOf, visibleVessel } from "./context.ts";
import type { EncounterRules } from "./encounter-rules.ts";
import { orRefuse } from "./refusal.ts";
import type { Registry } from "./registry.ts";
import type { CommandSource } from "./resolve.ts";
import type { BattleContext, Ruleset, VesselKind } from "./ruleset.ts";
import type { Battle } from "./state/battle.ts";
import type { Vessel } from "./state/vessel.ts";
import { sidesLeft } from "./status.ts";

/** Before a vessel that flies itself takes its turn: long enough to see whose turn it is. */
export const AUTOPILOT_PAUSE_MS = 600;

/** Where it has paused for an enemy's answer: long enough to click on one. */
const REACTION_MS = 8000;

/** Asks the autopilot to play one turn. A ruleset may add what it needs to be told. */
export interface AutopilotOrder {
  type: "autopilot";
  ship: string;
}

/** A command, or a turn left to the autopilot. */
export type Instruction = Command | AutopilotOrder;

/** Commands that are chosen one by one, each once the last is carried out. */
export type Commands = Generator<Command, void>;

/** How one kind of vessel plays by itself. */
export interface Autopilot<Rules extends Ruleset = Ruleset, Kind extends Vessel = Vessel> {
  /** What the encounter builder needs to know of its vessels. */
  encounters?: EncounterRules;
  /** A whole turn, as ordinary commands. Each is carried out on `context` before the next is asked for. */
  turn(context: BattleContext<Rules>, vessel: Kind, order: AutopilotOrder): Iterable<Command>;
  /** The vessels that the battle is waiting for, the most pressing first. */
  due(context: BattleContext<Rules>): string[];
  /** Whether the active vessel has stopped in mid-turn, so that an enemy can answer it. */
  awaitsReaction?(battle: Battle): boolean;
  /** Whether it leaves people's spells uncast under these options, so that a forecast does not count them. */
  omitsSpells?(options: Battle["options"]): boolean;
  /** Takes out of a copy of the battle whatever the autopilot cannot play alone. */
  prepareForecast(battle: Battle): void;
}

/** Plays each battle with the autopilot of its kind of vessel. */
export class Autopilots {
  readonly #rulesets: Registry;
  readonly #byKind: ReadonlyMap<VesselKind, Autopilot>;

  constructor(rulesets: Registry, byKind: ReadonlyMap<VesselKind, Autopilot>) {
    this.#rulesets = rulesets;
    this.#byKind = byKind;
  }

  of({ ruleset }: Pick<Battle, "ruleset">): Autopilot {
    const autopilot = this.#byKind.get(this.#rulesets.get(ruleset).vessel);
    if (!autopilot) throw new RangeError(`There is no autopilot for the vessels of "${ruleset}".`);
    return autopilot;
  }

  turn(context: BattleContext, order: AutopilotOrder): Iterable<Command> {
    const vessel = orRefuse(visibleVessel(vesselsOf(context), context.viewer, order.ship));
    orRefuse(ownerRefusal(context, vessel));
    return this.of(context.battle).turn(context, vessel, order);
  }

  commandsFor(order: Instruction): CommandSource {
    return order.type === "autopilot" ? (context) => this.turn(context, order) : order;
  }

  due(context: BattleContext): string[] {
    return this.of(context.battle).due(context);
  }

  /** How many milliseconds a vessel that flies itself waits before it goes on. */
  pauseFor(battle: Battle, id: string): number {
    return id === battle.order.active && this.of(battle).awaitsReaction?.(battle)
      ? REACTION_MS
      : AUTOPILOT_PAUSE_MS;
  }

  /** The next vessel to play that flies itself, while there is still a battle to fight. */
  selfFlyingDue(context: BattleContext): string | undefined {
    const due = this.due(context).find(
      (id) => context.battle.selfFlying.includes(id) && !vesselsOf(context)[id]?.slot?.held,
    );
    return sidesLeft(context).length > 1 ? due : undefined;
  }

  /** The turn of whichever vessel is next. */
  nextTurn(context: BattleContext): Iterable<Command> {
    const [ship] = this.due(context);
    return ship === undefined ? [{ type: "endTurn" }] : this.turn(context, { type: "autopilot", ship });
  }
}
