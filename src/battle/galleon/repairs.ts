import { itemise, type Modifier, sum } from "../../rules/d20.ts";
import { REPAIR_DC } from "../../rules/galleon/modules.ts";
import { gmRefusal } from "../authority.ts";
import type { CommandOf } from "../commands.ts";
import { byTheRules, type Play, record, type Situation } from "../play.ts";
import { insist, type Refusal, refusal } from "../refusal.ts";
import { type Battle, isUnderWay } from "../state/battle.ts";
import { crewRef, doerOf, skillOf } from "./crew.ts";
import { galleonNamed } from "./fleet.ts";
import {
  type Compartment,
  compartment,
  compartments,
  hasWorking,
  repairLeft,
  repairSkill,
  stateOf,
} from "./modules.ts";
import type { ActionOf } from "./slot.ts";
import type { Galleon } from "./state.ts";

type Work = ActionOf<"repair" | "douse">;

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

function restore(play: Play, ship: Galleon, { id, module, value, max }: Compartment, points: number): void {
  const after = Math.min(max, value + points);
  if (after === value) return;
  stateOf(ship, id).damage = max - after;
  record(play, "moduleChanged", ship, {
    module: module.name,
    img: module.img,
    before: value,
    after: { value: after, max },
  });
}

export function work(play: Play, ship: Galleon, action: Work, situational: number): void {
  const part = insist(compartment(ship, action.module));
  const modifiers = workModifiers(play.battle, ship, action, part, situational);
  const faces = Array.from({ length: hasAdvantage(ship, action) ? 2 : 1 }, () => play.dice(20, "check"));
  const total = Math.max(...faces) + sum(modifiers);
  const passed = total >= REPAIR_DC;
  record(play, "damageControl", ship, {
    task: action.kind,
    module: part.module.name,
    roll: { by: crewRef(ship, "deck", doerOf(play.battle, action)), faces, modifiers, total },
    passed,
    left: action.kind === "repair" ? Math.max(0, repairLeft(part) - Number(passed)) : null,
  });
  if (!passed) return;
  if (action.kind === "douse") return void (stateOf(ship, part.id).burning = false);
  stateOf(ship, part.id).repaired++;
  restore(play, ship, part, 1);
}

export function needsRefit({ value, max, state }: Compartment): boolean {
  return value < max || state.burning || state.exploded;
}

export function refitRefusal(situation: Situation, ship: Galleon): Refusal | null {
  const values = { ship: ship.name };
  if (!situation.viewer.gm) return gmRefusal(situation);
  const fighting =
    ship.slot && isUnderWay(situation.battle) && byTheRules(situation, refusal("dockInBattle", values));
  if (fighting) return fighting;
  return compartments(ship).some(needsRefit) ? null : refusal("nothingToRepair", values);
}

/** Repair in safety: of one module or of all, by so many points each or in full. */
export function refit(play: Play, command: CommandOf<"refit">): void {
  const ship = insist(galleonNamed(play, command.ship));
  insist(refitRefusal(play, ship));
  const parts =
    command.module === undefined ? compartments(ship) : [insist(compartment(ship, command.module))];
  record(play, "refitted", ship, {});
  for (const part of parts.filter(needsRefit)) {
    restore(play, ship, part, command.points ?? part.max);
    Object.assign(stateOf(ship, part.id), { burning: false, exploded: false });
  }
}
