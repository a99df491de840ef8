// What a character may do now: by the simple rules, or round by round once in a deck fight.
import * as v from "valibot";
import { overridable, record, requireGm } from "../../../engine/context.ts";
import { isRefusal, orRefuse, type Refusal, refusal } from "../../../engine/refusal.ts";
import { isUnderWay } from "../../../engine/state/battle.ts";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import { PersonId, VesselId, whole } from "../../../engine/state/fields.ts";
import {
  characterOf,
  commandsFighter,
  type Fighter,
  fighterNamed,
  isSame,
  partyOf,
  update,
} from "../crew/fighters.ts";
import { momentRefusal, turnRefusal } from "../crew/permissions.ts";
import { loadingOf } from "../gunnery/guns.ts";
import { speedOf } from "../helm/handling.ts";
import { shipCommand, type ShipCommandContext, type ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { hostOf } from "./fights.ts";
import { scaledRange } from "./reach.ts";

const STEADY_SPEED = 2;

/** How an action is paid for. */
export type Cost = "nothing" | "turn" | "round" | "release" | "grant";

export function isInRounds({ battle }: ShipContext, fighter: Fighter): boolean {
  return characterOf(fighter).initiative !== null && hostOf(battle, fighter.aboard) !== null;
}

/** A still target, from a ship at speed 2 or less, can be acted on in each of a turn's rounds. */
function isSteady({ battle }: ShipContext, { aboard }: Fighter, target: Ship): boolean {
  return speedOf(battle, target) === 0 && Math.abs(speedOf(battle, aboard)) <= STEADY_SPEED;
}

function simpleActions(context: ShipContext, fighter: Fighter, target: Ship | null): number {
  return target && isSteady(context, fighter, target) ? context.rules.characterRounds : 1;
}

/** Firing a weapon or steering the ship is a ship action like any other. */
export function workedPost({ home, post }: Fighter): boolean {
  return post === "helm" ? !!home.slot?.turn.move.begun : loadingOf(home, post).shots > 0;
}

function simpleCost(context: ShipContext, fighter: Fighter, target: Ship | null): Cost | Refusal {
  const acted = fighter.home.slot?.turn.busyPeople.filter((id) => id === fighter.who).length ?? 0;
  const used = acted + Number(workedPost(fighter));
  const spent = used >= simpleActions(context, fighter, target) ? refusal("actionSpent") : null;
  return momentRefusal(context, fighter.home) ?? spent ?? "turn";
}

function stepRefusal({ battle }: ShipContext, fighter: Fighter): Refusal | null {
  return isSame(battle.order.step, fighter) ? null : refusal("notTheirRound");
}

function roundRefusal(context: ShipContext, fighter: Fighter): Refusal | null {
  const { moveOnly, acted } = characterOf(fighter);
  return (
    stepRefusal(context, fighter) ??
    (moveOnly ? refusal("moveOnly") : null) ??
    (acted ? refusal("actionSpent") : null)
  );
}

function roundCost(context: ShipContext, fighter: Fighter, target: Ship | null): Cost | Refusal {
  const { battle, rules } = context;
  const unreadied = !target || rules.characterRounds === 1 || isSteady(context, fighter, target);
  const { ready, releasedRound } = characterOf(fighter);
  if (!target || battle.order.step || ready === null)
    return roundRefusal(context, fighter) ?? (unreadied ? "round" : refusal("mustReady"));
  if (releasedRound === battle.order.round) return refusal("releasedAlready");
  return momentRefusal(context, fighter.aboard) ?? "release";
}

export function commandRefusal(context: ShipContext, fighter: Fighter): Refusal | null {
  return commandsFighter(context, fighter) ? null : refusal("notYourFighter");
}

function ableRefusal(context: ShipContext, fighter: Fighter): Refusal | null {
  const prone = fighter.crew.every(({ fallen }) => fallen) ? refusal("knockedDown") : null;
  return commandRefusal(context, fighter) ?? overridable(context, prone);
}

/** How a standard action would be paid for. `target` is the other ship that it affects, if it does. */
export function actionCost(context: ShipContext, fighter: Fighter, target: Ship | null): Cost | Refusal {
  const refused = ableRefusal(context, fighter);
  if (refused || !isUnderWay(context.battle)) return refused ?? "nothing";
  const cost = (isInRounds(context, fighter) ? roundCost : simpleCost)(context, fighter, target);
  if (!isRefusal(cost)) return cost;
  return characterOf(fighter).granted > 0 ? "grant" : (overridable(context, cost) ?? "nothing");
}

export function pay({ battle }: ShipCommandContext, fighter: Fighter, cost: Cost): void {
  if (cost === "turn") fighter.home.slot?.turn.busyPeople.push(fighter.who);
  if (cost === "turn" && fighter.person && fighter.post !== "deck") update(fighter, { offPost: true });
  if (cost === "round") update(fighter, { acted: true, ready: null, offPost: fighter.person !== null });
  if (cost === "release")
    update(fighter, { ready: null, owesRound: true, releasedRound: battle.order.round });
  if (cost === "grant") update(fighter, { granted: characterOf(fighter).granted - 1 });
}

export function moveRefusal(context: ShipContext, fighter: Fighter): Refusal | null {
  const refused = ableRefusal(context, fighter);
  if (refused || !isUnderWay(context.battle)) return refused;
  const early = isInRounds(context, fighter)
    ? stepRefusal(context, fighter)
    : turnRefusal(context, fighter.home);
  return early ?? (characterOf(fighter).moved ? refusal("moveSpent") : null);
}

/** Null where there is nothing to ready: under the simple rules, with one round to a turn, or for hands. */
export function readyCost(context: ShipContext, fighter: Fighter): Cost | Refusal | null {
  const needed = fighter.person && context.rules.characterRounds === 2 && isInRounds(context, fighter);
  return needed ? actionCost(context, fighter, null) : null;
}

/** It is kept up, round after round, until it is used or the character does something else. */
export const ready = shipCommand(
  "ready",
  { ship: VesselId, who: PersonId, range: v.optional(whole(BOUNDS.feet)) },
  (context, command) => {
    const fighter = fighterNamed(context, command);
    pay(context, fighter, orRefuse(readyCost(context, fighter) ?? refusal("nothingToReady")));
    const ranges = Object.values(fighter.person?.attacks ?? {}).map(({ range }) => range);
    update(fighter, {
      ready: Math.min(
        BOUNDS.feet.max,
        scaledRange(context, fighter.person, command.range ?? Math.max(0, ...ranges)),
      ),
    });
    record(context, "readied", fighter.home, partyOf(fighter));
  },
);

export const grant = shipCommand("grant", { ship: VesselId, who: PersonId }, (context, command) => {
  requireGm(context);
  const fighter = fighterNamed(context, command);
  update(fighter, { granted: characterOf(fighter).granted + 1 });
  record(context, "granted", fighter.home, partyOf(fighter));
});
