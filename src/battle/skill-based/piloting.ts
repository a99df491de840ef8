import { sum } from "../../rules/d20.ts";
import { type Task, TASK_DC, WEAPONS_BORNE } from "../../rules/skill-based/piloting.ts";
import { outRefusal, postRefusal, turnRefusal } from "../authority.ts";
import type { CommandOf } from "../commands.ts";
import { hasTried, noteAttempt } from "../crew/actions.ts";
import { helmsman } from "../crew/posts.ts";
import { shipRef } from "../events.ts";
import { gunNamed } from "../gunnery/guns.ts";
import { adriftRefusal } from "../helm/handling.ts";
import { byTheRules, type Play, record, shipNamed, type Situation } from "../play.ts";
import { insist, type Refusal, refusal, refuse } from "../refusal.ts";
import { isUnderWay } from "../state/battle.ts";
import type { Ship } from "../state/ship.ts";
import { rollSkill, skillModifiers } from "./skills.ts";

/** Weapons are brought to bear once a turn, on the ship's own. */
export function taskRefusal(situation: Situation, ship: Ship, task: Task): Refusal | null {
  const values = { ship: ship.name };
  const refused =
    postRefusal(situation, ship, "helm") ??
    outRefusal(ship) ??
    (helmsman(situation.battle, ship) ? null : refusal("noHelmsman", values));
  if (refused || !WEAPONS_BORNE[task]) return refused;
  return turnRefusal(situation, ship) ?? (hasTried(situation, ship, "bear") ? refusal("triedAlready") : null);
}

export function pilot(play: Play, command: CommandOf<"pilot">): void {
  const { task, take } = command;
  const ship = shipNamed(play, command.ship);
  insist(byTheRules(play, taskRefusal(play, ship, task)));
  if (take && isUnderWay(play.battle) && !play.viewer.gm) refuse("underPressure", { take });
  const count = WEAPONS_BORNE[task] ?? 0;
  const guns = count > 0 ? [...new Set(command.weapons)].map((id) => gunNamed(play, ship, id)) : [];
  if (guns.length !== count) refuse(count === 1 ? "chooseWeapons.bear-one" : "chooseWeapons.bear-two");

  const atHelm = helmsman(play.battle, ship);
  const modifiers = skillModifiers(atHelm, "pilot", { label: "situational", value: command.modifier ?? 0 });
  const roll = take
    ? { face: take, total: take + sum(modifiers), by: atHelm?.ref ?? null, modifiers }
    : rollSkill(play, atHelm, modifiers);
  const dc = TASK_DC[task];
  const passed = roll.total >= dc;
  record(play, "piloted", ship, {
    task,
    dc,
    roll,
    taken: !!take,
    passed,
    weapons: guns.map(({ weapon }) => weapon.name),
  });
  if (count === 0) return;
  noteAttempt(play, ship, "bear");
  if (passed && ship.slot && isUnderWay(play.battle)) ship.slot.turn.borne = guns.map(({ id }) => id);
}

/** A rammer must beat the other pilot outright. A ship that cannot move cannot dodge. */
export function outpilots(play: Play, ship: Ship, target: Ship): boolean {
  if (adriftRefusal(play.battle, target)) return true;
  const [rammer, dodger] = [helmsman(play.battle, ship), helmsman(play.battle, target)];
  const own = rollSkill(play, rammer, skillModifiers(rammer, "pilot"));
  const other = rollSkill(play, dodger, skillModifiers(dodger, "pilot"), "opposed");
  const won = own.total > other.total;
  record(play, "outpiloted", ship, { target: shipRef(target), own, other, won });
  return won;
}
