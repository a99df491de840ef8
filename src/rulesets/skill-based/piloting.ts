import { maxBy, uniq } from "es-toolkit";
import * as v from "valibot";
import { type Command, list, modifier } from "../../engine/command.ts";
import { overridable, record } from "../../engine/context.ts";
import { situational } from "../../engine/dice/d20.ts";
import { vesselRef } from "../../engine/events.ts";
import { orRefuse, refusal, type Refusal, refuse } from "../../engine/refusal.ts";
import { isUnderWay } from "../../engine/state/battle.ts";
import { Id, VesselId } from "../../engine/state/fields.ts";
import { areEnemies, isInBattle } from "../../engine/state/vessel.ts";
import { hasTried, noteAttempt } from "../3e/crew/actions.ts";
import { outRefusal, postRefusal, targetRefusal, turnRefusal } from "../3e/crew/permissions.ts";
import { helmsman } from "../3e/crew/posts.ts";
import { gunNamed } from "../3e/gunnery/guns.ts";
import { adriftRefusal } from "../3e/helm/handling.ts";
import { rollPiloting, rollSkill, skillRoll } from "../3e/rolls/checks.ts";
import { combatants, type ShipInBattle, shipNamed } from "../3e/state/lookup.ts";
import {
  type Gun,
  type PilotingRules,
  shipCommand,
  type ShipCommandContext,
  type ShipContext,
} from "../3e/state/ship-rules.ts";
import type { Ship } from "../3e/state/ship.ts";
import { facingWon, OVERHEAD_PENALTY, type Task, TASK_DC, TASKS, WEAPONS_BORNE } from "./tables.ts";

/** Weapons are brought to bear once a turn, on the ship's own. */
export function taskRefusal(context: ShipContext, ship: Ship, task: Task): Refusal | null {
  const values = { ship: ship.name };
  const refused =
    postRefusal(context, ship, "helm") ??
    outRefusal(ship) ??
    (helmsman(context.battle, ship) ? null : refusal("noHelmsman", values));
  if (refused || !WEAPONS_BORNE[task]) return refused;
  return turnRefusal(context, ship) ?? (hasTried(context, ship, "bear") ? refusal("triedAlready") : null);
}

/** The enemy whose helmsman would oppose a roll for position: the one named, or else the best pilot in sight. */
function rivalOf({ battle }: ShipContext, ship: Ship, named: Ship | null): Ship | null {
  const skill = (enemy: Ship): number =>
    adriftRefusal(battle, enemy) ? -Infinity : (helmsman(battle, enemy)?.bonuses.pilot ?? 0);
  const enemies = combatants(battle).filter(
    (other) => areEnemies(ship, other) && !other.hidden && !targetRefusal(ship, other),
  );
  return named ?? maxBy(enemies, (enemy) => skill(enemy)) ?? null;
}

/** Whether an enemy's helmsman would oppose a roll to bring weapons to bear, which then has no DC. */
export function isOpposed(context: ShipContext, ship: Ship, target: Ship | null): boolean {
  const rival = rivalOf(context, ship, target);
  return !!rival && !adriftRefusal(context.battle, rival);
}

/** The command that brings the first of these weapons to bear, and against a helmsman the second too, since that costs nothing. */
export function bringToBear(
  context: ShipContext,
  ship: Ship,
  weaponIds: string[],
  target: Ship | null,
): Command | null {
  if (taskRefusal(context, ship, "bear-one")) return null;
  const weapons = weaponIds.slice(0, isOpposed(context, ship, target) ? 2 : 1);
  return {
    type: "pilot",
    ship: ship.id,
    task: weapons.length > 1 ? "bear-two" : "bear-one",
    weapons,
    ...(target && { target: target.id }),
  };
}

/** The opposed roll for position. Its margin decides how many weapons bear, and on which face. */
function jockey(
  context: ShipCommandContext,
  ship: ShipInBattle,
  target: Ship,
  guns: Gun[],
  modifier?: number,
): void {
  const dogfight = context.battle.options.offMap === "dogfight";
  const theirs = target.slot?.vantage;
  const overhead = dogfight && theirs?.target === ship.id && theirs.facing === "beam";
  const own = rollPiloting(
    context,
    ship,
    "check",
    { label: "overhead", value: overhead ? OVERHEAD_PENALTY : 0 },
    ...situational(modifier),
  );
  const other = rollPiloting(context, target, "opposed");
  const facing = facingWon(own.total - other.total);
  const borne = facing ? guns.slice(0, facing === "beam" ? 2 : 1) : [];
  record(context, "jockeyed", ship, {
    target: vesselRef(target),
    own,
    other,
    facing,
    dogfight,
    weapons: borne.map(({ weapon }) => weapon.name),
  });
  ship.slot.turn.borne = borne.map(({ id }) => id);
  ship.slot.vantage = facing && { target: target.id, facing };
  if (facing && overhead && target.slot) target.slot.vantage = { target: ship.id, facing: "half" };
}

/** A task has its printed DC only where no helmsman opposes it. */
export const pilot = shipCommand(
  "pilot",
  {
    ship: VesselId,
    task: v.picklist(TASKS),
    take: v.optional(v.picklist([10, 20])),
    weapons: v.optional(list(Id)),
    /** The enemy that weapons are brought to bear on. Left out, the one with the best pilot. */
    target: v.optional(VesselId),
    modifier,
  },
  (context, command) => {
    const { battle } = context;
    const { task, take } = command;
    const ship = shipNamed(context, command.ship);
    orRefuse(overridable(context, taskRefusal(context, ship, task)));
    if (take && isUnderWay(battle) && !context.viewer.gm) refuse("underPressure", { take });
    const count = WEAPONS_BORNE[task] ?? 0;
    const guns = count > 0 ? uniq(command.weapons ?? []).map((id) => gunNamed(context, ship, id)) : [];
    if (guns.length !== count) refuse(count === 1 ? "chooseWeapons.bear-one" : "chooseWeapons.bear-two");
    const fighting = count > 0 && isUnderWay(battle) && isInBattle(ship) ? ship : null;
    const named = fighting && command.target !== undefined ? shipNamed(context, command.target) : null;
    if (named) orRefuse(targetRefusal(ship, named));
    const rival = fighting ? rivalOf(context, ship, named) : null;
    if (fighting) noteAttempt(context, ship, "bear");
    if (fighting && rival && !take && !adriftRefusal(battle, rival))
      return jockey(context, fighting, rival, guns, command.modifier);

    const piloting = skillRoll(helmsman(battle, ship), "pilot", "helm", ...situational(command.modifier));
    const roll = rollSkill(context, ship, piloting, "check", take);
    const dc = TASK_DC[task];
    const passed = roll.total >= dc;
    record(context, "piloted", ship, {
      task,
      dc,
      roll,
      taken: !!take,
      passed,
      weapons: guns.map(({ weapon }) => weapon.name),
    });
    if (!passed || !fighting) return;
    fighting.slot.turn.borne = guns.map(({ id }) => id);
    fighting.slot.vantage = rival && { target: rival.id, facing: "beam" };
  },
);

/** A rammer must beat the other pilot outright. A ship that cannot move cannot dodge. */
export function outpilots(context: ShipCommandContext, ship: Ship, target: Ship): boolean {
  if (adriftRefusal(context.battle, target)) return true;
  const own = rollPiloting(context, ship, "check");
  const other = rollPiloting(context, target, "opposed");
  const won = own.total > other.total;
  record(context, "outpiloted", ship, { target: vesselRef(target), own, other, won });
  return won;
}

export const PILOTING: PilotingRules = {
  bringToBear,
  isBorne: ({ slot }, weaponId, { id }) =>
    !!slot?.turn.borne.includes(weaponId) && (slot.vantage?.target ?? id) === id,
  facingWon: ({ slot }, { id }) => (slot?.vantage?.target === id ? slot.vantage.facing : null),
};
