// What a character may do now: by the simple rules, or round by round once in a deck fight.
import { gmRefusal, momentRefusal, turnRefusal } from "../authority.ts";
import type { CommandOf } from "../commands.ts";
import { loadingOf } from "../gunnery/guns.ts";
import { speedOf } from "../helm/handling.ts";
import { byTheRules, type Play, record, type Situation } from "../play.ts";
import { insist, isRefusal, type Refusal, refusal } from "../refusal.ts";
import { isUnderWay } from "../state/battle.ts";
import type { Ship } from "../state/ship.ts";
import { characterOf, commands, type Fighter, fighterNamed, isSame, partyOf, update } from "./fighters.ts";
import { hostOf } from "./fights.ts";

const STEADY_SPEED = 2;

/** How an action is paid for. */
export type Cost = "nothing" | "turn" | "round" | "release" | "grant";

export function isInRounds({ battle }: Situation, fighter: Fighter): boolean {
  return characterOf(fighter).initiative !== null && hostOf(battle, fighter.aboard) !== null;
}

/** A still target, from a ship at speed 2 or less, can be acted on in each of a turn's rounds. */
function isSteady({ battle }: Situation, { aboard }: Fighter, target: Ship): boolean {
  return speedOf(battle, target) === 0 && Math.abs(speedOf(battle, aboard)) <= STEADY_SPEED;
}

function simpleActions(situation: Situation, fighter: Fighter, target: Ship | null): number {
  return target && isSteady(situation, fighter, target) ? situation.rules.characterRounds : 1;
}

/** Firing a weapon or steering the ship is a ship action like any other. */
export function workedPost({ home, post }: Fighter): boolean {
  return post === "helm" ? !!home.slot?.turn.move.begun : loadingOf(home, post).shots > 0;
}

function simpleCost(situation: Situation, fighter: Fighter, target: Ship | null): Cost | Refusal {
  const acted = fighter.home.slot?.turn.busyPeople.filter((id) => id === fighter.who).length ?? 0;
  const used = acted + Number(workedPost(fighter));
  const spent = used >= simpleActions(situation, fighter, target) ? refusal("actionSpent") : null;
  return momentRefusal(situation, fighter.home) ?? spent ?? "turn";
}

function stepRefusal({ battle }: Situation, fighter: Fighter): Refusal | null {
  return isSame(battle.order.step, fighter) ? null : refusal("notTheirRound");
}

function roundRefusal(situation: Situation, fighter: Fighter): Refusal | null {
  const { moveOnly, acted } = characterOf(fighter);
  return (
    stepRefusal(situation, fighter) ??
    (moveOnly ? refusal("moveOnly") : null) ??
    (acted ? refusal("actionSpent") : null)
  );
}

function roundCost(situation: Situation, fighter: Fighter, target: Ship | null): Cost | Refusal {
  const { battle, rules } = situation;
  const unreadied = !target || rules.characterRounds === 1 || isSteady(situation, fighter, target);
  const { ready, releasedRound } = characterOf(fighter);
  if (!target || battle.order.step || ready === null)
    return roundRefusal(situation, fighter) ?? (unreadied ? "round" : refusal("mustReady"));
  if (releasedRound === battle.order.round) return refusal("releasedAlready");
  return momentRefusal(situation, fighter.aboard) ?? "release";
}

export function commandRefusal({ viewer }: Situation, fighter: Fighter): Refusal | null {
  return commands(viewer, fighter) ? null : refusal("notYourFighter");
}

function ableRefusal(situation: Situation, fighter: Fighter): Refusal | null {
  const prone = fighter.crew.every(({ fallen }) => fallen) ? refusal("knockedDown") : null;
  return commandRefusal(situation, fighter) ?? byTheRules(situation, prone);
}

/** How a standard action would be paid for. `target` is the other ship that it affects, if it does. */
export function actionCost(situation: Situation, fighter: Fighter, target: Ship | null): Cost | Refusal {
  const refused = ableRefusal(situation, fighter);
  if (refused || !isUnderWay(situation.battle)) return refused ?? "nothing";
  const cost = (isInRounds(situation, fighter) ? roundCost : simpleCost)(situation, fighter, target);
  if (!isRefusal(cost)) return cost;
  return characterOf(fighter).granted > 0 ? "grant" : (byTheRules(situation, cost) ?? "nothing");
}

export function pay({ battle }: Play, fighter: Fighter, cost: Cost): void {
  if (cost === "turn") fighter.home.slot?.turn.busyPeople.push(fighter.who);
  if (cost === "turn" && fighter.person && fighter.post !== "deck") update(fighter, { offPost: true });
  if (cost === "round") update(fighter, { acted: true, ready: null, offPost: fighter.person !== null });
  if (cost === "release")
    update(fighter, { ready: null, owesRound: true, releasedRound: battle.order.round });
  if (cost === "grant") update(fighter, { granted: characterOf(fighter).granted - 1 });
}

export function moveRefusal(situation: Situation, fighter: Fighter): Refusal | null {
  const refused = ableRefusal(situation, fighter);
  if (refused || !isUnderWay(situation.battle)) return refused;
  const early = isInRounds(situation, fighter)
    ? stepRefusal(situation, fighter)
    : turnRefusal(situation, fighter.home);
  return early ?? (characterOf(fighter).moved ? refusal("moveSpent") : null);
}

/** Null where there is nothing to ready: under the simple rules, with one round to a turn, or for hands. */
export function readyCost(situation: Situation, fighter: Fighter): Cost | Refusal | null {
  const needed = fighter.person && situation.rules.rulings.ready && isInRounds(situation, fighter);
  return needed ? actionCost(situation, fighter, null) : null;
}

/** It is kept up, round after round, until it is used or the character does something else. */
export function ready(play: Play, command: CommandOf<"ready">): void {
  const fighter = fighterNamed(play, command);
  pay(play, fighter, insist(readyCost(play, fighter) ?? refusal("nothingToReady")));
  const ranges = Object.values(fighter.person?.attacks ?? {}).map(({ range }) => range);
  update(fighter, { ready: command.range ?? Math.max(0, ...ranges) });
  record(play, "readied", fighter.home, partyOf(fighter));
}

export function grant(play: Play, command: CommandOf<"grant">): void {
  insist(gmRefusal(play));
  const fighter = fighterNamed(play, command);
  update(fighter, { granted: characterOf(fighter).granted + 1 });
  record(play, "granted", fighter.home, partyOf(fighter));
}
