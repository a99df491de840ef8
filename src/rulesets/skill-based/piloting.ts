import type { CommandOf } from "../../engine/command.ts";
import { overridable, record } from "../../engine/context.ts";
import { sum } from "../../engine/dice/d20.ts";
import { vesselRef } from "../../engine/events.ts";
import { orRefuse, type Refusal, refusal, refuse } from "../../engine/refusal.ts";
import { isUnderWay } from "../../engine/state/battle.ts";
import { hasTried, noteAttempt } from "../3e/crew/actions.ts";
import { helmsman } from "../3e/crew/posts.ts";
import { gunNamed } from "../3e/gunnery/guns.ts";
import { adriftRefusal } from "../3e/helm/handling.ts";
import { shipNamed } from "../3e/lookup.ts";
import { outRefusal, postRefusal, turnRefusal } from "../3e/permissions.ts";
import type { ShipCommandContext, ShipContext } from "../3e/ship-rules.ts";
import type { Ship } from "../3e/state/ship.ts";
import { rollSkill, skillModifiers } from "./skills.ts";
import { type Task, TASK_DC, WEAPONS_BORNE } from "./tables.ts";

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

export function pilot(context: ShipCommandContext, command: CommandOf<"pilot">): void {
  const { task, take } = command;
  const ship = shipNamed(context, command.ship);
  orRefuse(overridable(context, taskRefusal(context, ship, task)));
  if (take && isUnderWay(context.battle) && !context.viewer.gm) refuse("underPressure", { take });
  const count = WEAPONS_BORNE[task] ?? 0;
  const guns = count > 0 ? [...new Set(command.weapons)].map((id) => gunNamed(context, ship, id)) : [];
  if (guns.length !== count) refuse(count === 1 ? "chooseWeapons.bear-one" : "chooseWeapons.bear-two");

  const atHelm = helmsman(context.battle, ship);
  const modifiers = skillModifiers(atHelm, "pilot", { label: "situational", value: command.modifier ?? 0 });
  const roll = take
    ? { face: take, total: take + sum(modifiers), by: atHelm?.ref ?? null, modifiers }
    : rollSkill(context, atHelm, modifiers);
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
  if (count === 0) return;
  noteAttempt(context, ship, "bear");
  if (passed && ship.slot && isUnderWay(context.battle)) ship.slot.turn.borne = guns.map(({ id }) => id);
}

/** A rammer must beat the other pilot outright. A ship that cannot move cannot dodge. */
export function outpilots(context: ShipCommandContext, ship: Ship, target: Ship): boolean {
  if (adriftRefusal(context.battle, target)) return true;
  const [rammer, dodger] = [helmsman(context.battle, ship), helmsman(context.battle, target)];
  const own = rollSkill(context, rammer, skillModifiers(rammer, "pilot"));
  const other = rollSkill(context, dodger, skillModifiers(dodger, "pilot"), "opposed");
  const won = own.total > other.total;
  record(context, "outpiloted", ship, { target: vesselRef(target), own, other, won });
  return won;
}
