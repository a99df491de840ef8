// The character rounds within the turn of a ship that hosts a deck fight.
import { diceOf, record } from "../../../engine/context.ts";
import { rollD20, sum } from "../../../engine/dice/d20.ts";
import { areEnemies } from "../../../engine/state/vessel.ts";
import { characterOf, type Fighter, fightersAboard, partyOf, update } from "../crew/fighters.ts";
import { gunsBeingWorked, WORK_PER_TURN, workOnLoading } from "../gunnery/loading.ts";
import { modifiersFor } from "../rolls/modifiers.ts";
import { WHOLE_DECK } from "../state/deck-map.ts";
import type { ShipInBattle } from "../state/lookup.ts";
import type { ShipCommandContext } from "../state/ship-rules.ts";
import { workedPost } from "./actions.ts";
import { initiativeBonus, orderOfFight, shipsInFight } from "./fights.ts";
import { isForMap } from "./maps.ts";

function beginStep(context: ShipCommandContext, fighter: Fighter, round: number, lastRound: number): void {
  const moveOnly =
    characterOf(fighter).owesRound || (round === 2 && fighter.post === "helm" && workedPost(fighter));
  update(fighter, {
    lastRound,
    moveOnly,
    owesRound: false,
    acted: false,
    moved: false,
    tookOpportunity: false,
    offPost: false,
  });
  context.battle.order.step = { round, ship: fighter.ship, who: fighter.who };
  record(context, "stepBegan", fighter.home, { round, ...partyOf(fighter) });
}

/** Crews who kept to their weapons have loaded for a round, in reach of any enemy aboard. */
function closeRound(context: ShipCommandContext, host: ShipInBattle, round: number): void {
  const { battle, rules } = context;
  const ships = shipsInFight(battle, host);
  const everyone = fightersAboard(battle, ships);
  for (const ship of ships) {
    const beset = everyone.some(({ home, aboard }) => aboard.id === ship.id && areEnemies(home, ship));
    for (const { weapon } of beset ? gunsBeingWorked(context, ship) : [])
      record(context, "provokes", ship, { weapon: weapon.name });
    workOnLoading(context, ship, WORK_PER_TURN / rules.characterRounds);
  }
  battle.order.step = null;
  if (round === 2) returnToPosts(everyone);
}

export function returnToPosts(fighters: readonly Fighter[]): void {
  for (const fighter of fighters) if (characterOf(fighter).offPost) update(fighter, { offPost: false });
}

/** On a map the game system runs the characters, so their whole round is one step. */
function stepOnMap(context: ShipCommandContext, host: ShipInBattle, round: number): boolean {
  const { order } = context.battle;
  if (order.step) closeRound(context, host, round);
  else order.step = { round, ship: host.id, who: WHOLE_DECK };
  return order.step !== null;
}

/** Moves on to whoever has yet to act in this round, after any newcomers roll. False when the round is over. */
export function nextStep(context: ShipCommandContext, host: ShipInBattle, round: number): boolean {
  const { battle } = context;
  if (isForMap(battle, host)) return stepOnMap(context, host, round);
  if (!battle.order.step) {
    for (const fighter of orderOfFight(battle, host).filter((one) => characterOf(one).initiative === null)) {
      const modifiers = modifiersFor(context, fighter.aboard, { kind: "initiative", by: fighter.crew[0] });
      const roll = rollD20(
        initiativeBonus(fighter) + sum(modifiers),
        diceOf(context, fighter.home),
        "initiative",
      );
      update(fighter, { initiative: roll.total });
      record(context, "characterInitiative", fighter.home, { roll, ...partyOf(fighter) });
    }
  }
  const counted = 2 * battle.order.round + round;
  const next = orderOfFight(battle, host).find((fighter) => {
    const { initiative, lastRound } = characterOf(fighter);
    return initiative !== null && lastRound < counted;
  });
  if (next) beginStep(context, next, round, counted);
  else closeRound(context, host, round);
  return next !== undefined;
}
