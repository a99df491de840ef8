import * as v from "valibot";
import { record } from "../../engine/context.ts";
import { type Refusal, refusal } from "../../engine/refusal.ts";
import type { CommandContext } from "../../engine/ruleset.ts";
import type { Gauge } from "../../engine/state/vessel.ts";
import { adjoin } from "./cells.ts";
import { type Galleon, type Module, type ModuleState, ModuleStateSchema } from "./state.ts";
import { fullHitPoints, type ModuleKind, repairLimit, type RepairSkill, usualSkill } from "./tables.ts";

const INTACT = v.parse(ModuleStateSchema, {});

/** A module as built and as it is now, with its hit points. A snapshot: changing it changes nothing. */
export interface Compartment extends Gauge {
  id: string;
  module: Module;
  state: Readonly<ModuleState>;
}

function snapshot({ states }: Galleon, id: string, module: Module): Compartment {
  const state = states[id] ?? INTACT;
  const max = fullHitPoints(module);
  return { id, module, state, max, value: Math.max(0, max - state.damage) };
}

export function compartments(ship: Galleon): Compartment[] {
  return Object.entries(ship.modules).map(([id, module]) => snapshot(ship, id, module));
}

export function compartment(ship: Galleon, id: string): Compartment | Refusal {
  const module = ship.modules[id];
  return module ? snapshot(ship, id, module) : refusal("Galleon.noSuchModule", { ship: ship.name });
}

/** For changing a module. */
export function stateOf(ship: Galleon, id: string): ModuleState {
  ship.states[id] ??= { ...INTACT };
  return ship.states[id];
}

/** Sets a module's hit points, and records the change. */
export function setHitPoints(context: CommandContext, ship: Galleon, part: Compartment, value: number): void {
  const { id, module, value: before, max } = part;
  stateOf(ship, id).damage = max - value;
  const change = { before, after: { value, max }, ...(value > before && { mended: true as const }) };
  record(context, "moduleChanged", ship, { module: module.name, moduleId: id, img: module.img, ...change });
}

export function works({ value }: Compartment): boolean {
  return value > 0;
}

export function hasWorking(ship: Galleon, kind: ModuleKind): boolean {
  return compartments(ship).some((one) => one.module.kind === kind && works(one));
}

export function isAdrift(ship: Galleon): boolean {
  return !hasWorking(ship, "helm");
}

/** No rule destroys a galleon. This is as near as it comes. */
export function isDisabled(ship: Galleon): boolean {
  return isAdrift(ship) && !hasWorking(ship, "weapons-deck");
}

export function neighbours(ship: Galleon, { module }: Compartment): Compartment[] {
  return compartments(ship).filter((other) => adjoin(module, other.module));
}

/** What an enemy can hit, in the order that the die numbers them. */
export function exposed(ship: Galleon): Compartment[] {
  return compartments(ship).filter((one) => works(one) && !one.state.sheltered);
}

export function deckOf(ship: Galleon, weaponId: string): Compartment | undefined {
  return compartments(ship).find(({ module }) => module.weapon === weaponId);
}

export function repairLeft({ max, state }: Compartment): number {
  return Math.max(0, repairLimit(max) - state.repaired);
}

export function repairSkill({ module, state }: Compartment): RepairSkill {
  return state.skill ?? usualSkill(module.kind);
}

/** A galleon is disabled when all of these are out. */
export function isVital({ module }: Compartment): boolean {
  return module.kind === "helm" || module.kind === "weapons-deck";
}
