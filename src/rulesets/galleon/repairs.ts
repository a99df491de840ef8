import * as v from "valibot";
import { diceOf, gmRefusal, overridable, record } from "../../engine/context.ts";
import { itemise, type Modifier, sum } from "../../engine/dice/d20.ts";
import { crewRef } from "../../engine/events.ts";
import { orRefuse, type Refusal, refusal } from "../../engine/refusal.ts";
import { type BattleContext, type CommandContext, defineCommand } from "../../engine/ruleset.ts";
import { type Battle, isUnderWay } from "../../engine/state/battle.ts";
import { Id, VesselId, whole } from "../../engine/state/fields.ts";
import type { CrewActionOf } from "./combat-state.ts";
import { doerOf, skillOf } from "./crew.ts";
import { galleonNamed } from "./lookup.ts";
import {
  type Compartment,
  compartment,
  compartments,
  hasWorking,
  repairLeft,
  repairSkill,
  setHitPoints,
  stateOf,
} from "./modules.ts";
import type { Galleon } from "./state.ts";
import { GALLEON_BOUNDS, REPAIR_DC } from "./tables.ts";

type Work = CrewActionOf<"repair" | "douse">;

export function workModifiers(
  battle: Battle,
  ship: Galleon,
  work: Work,
  part: Compartment,
  situational = 0,
): Modifier[] {
  return itemise(skillOf(ship, doerOf(battle, work), repairSkill(part)), {
    label: "situational",
    value: situational,
  });
}

/** A Craft Shop helps with repairs, and not with fires. */
export function hasAdvantage(ship: Galleon, { kind }: Work): boolean {
  return kind === "repair" && hasWorking(ship, "craft-shop");
}

function restore(context: CommandContext, ship: Galleon, part: Compartment, points: number): void {
  if (part.value < part.max) setHitPoints(context, ship, part, Math.min(part.max, part.value + points));
}

export function work(context: CommandContext, ship: Galleon, action: Work, situational: number): void {
  const part = orRefuse(compartment(ship, action.module));
  const modifiers = workModifiers(context.battle, ship, action, part, situational);
  const dice = diceOf(context, ship);
  const faces = Array.from({ length: hasAdvantage(ship, action) ? 2 : 1 }, () => dice(20, "check"));
  const total = Math.max(...faces) + sum(modifiers);
  const passed = total >= REPAIR_DC;
  record(context, "damageControl", ship, {
    task: action.kind,
    module: part.module.name,
    roll: { by: crewRef(ship, "deck", doerOf(context.battle, action)), faces, modifiers, total },
    passed,
    left: action.kind === "repair" ? Math.max(0, repairLeft(part) - Number(passed)) : null,
  });
  if (!passed) return;
  if (action.kind === "douse") return void (stateOf(ship, part.id).burning = false);
  stateOf(ship, part.id).repaired++;
  restore(context, ship, part, 1);
}

export function needsRefit({ value, max, state }: Compartment): boolean {
  return value < max || state.burning || state.exploded;
}

export function refitRefusal(context: BattleContext, ship: Galleon): Refusal | null {
  const values = { ship: ship.name };
  if (!context.viewer.gm) return gmRefusal(context);
  const fighting =
    ship.slot && isUnderWay(context.battle) && overridable(context, refusal("dockInBattle", values));
  if (fighting) return fighting;
  return compartments(ship).some(needsRefit) ? null : refusal("nothingToRepair", values);
}

/** Repair in safety: of one module or of all, by so many points each or in full. */
export const refit = defineCommand(
  "refit",
  { ship: VesselId, module: v.optional(Id), points: v.optional(whole(GALLEON_BOUNDS.hitPoints)) },
  (context, command) => {
    const ship = orRefuse(galleonNamed(context, command.ship));
    orRefuse(refitRefusal(context, ship));
    const parts =
      command.module === undefined ? compartments(ship) : [orRefuse(compartment(ship, command.module))];
    record(context, "refitted", ship, {});
    for (const part of parts.filter(needsRefit)) {
      restore(context, ship, part, command.points ?? part.max);
      Object.assign(stateOf(ship, part.id), { burning: false, exploded: false });
    }
  },
);
