// One ship's turn under either 3e ruleset. Each order is carried out before the next is chosen.
import type { Autopilot, Commands } from "../../../engine/autopilot.ts";
import type { Command } from "../../../engine/command.ts";
import { orRefuse, refuse } from "../../../engine/refusal.ts";
import { type Battle, NOT_STARTED } from "../../../engine/state/battle.ts";
import { sidesLeft } from "../../../engine/status.ts";
import { isUnseenByPlayers } from "../crew/permissions.ts";
import type { ManualBearing } from "../gunnery/bearing.ts";
import { hasPaused } from "../gunnery/reactions.ts";
import { adriftRefusal } from "../helm/handling.ts";
import { ambushesMet } from "../helm/readied.ts";
import { isMapStep } from "../state/deck-map.ts";
import { can, combatants, isOut } from "../state/lookup.ts";
import type { ShipContext, ShipRules } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { isHelmDead } from "../terrain/dead-magic.ts";
import { leavingRefusal } from "../turns/leaving.ts";
import { endTurnRefusal } from "../turns/turns.ts";
import { hasBoarded, isOverrun, recallBoarders, takeCharacterRound, takePrizes } from "./boarding.ts";
import { crewFinish, crewPrepare } from "./crew.ts";
import { looksBeaten } from "./enemy-estimate.ts";
import { heroesAct } from "./heroes.ts";
import { fightOnMap, searchForEnemy } from "./manoeuvres.ts";
import { damageControl, ramming } from "./moves.ts";
import { fightOffMap } from "./off-map.ts";
import { liesInWait, type Plan, planFor } from "./plan.ts";
import { type ValuedWeapon, valuedWeapons } from "./weapon-value.ts";

/** It can neither fight nor get away. The players' ships are never given up for them. */
function isHelpless(
  context: ShipContext,
  ship: Ship,
  { aim }: Plan,
  battery: readonly ValuedWeapon[],
): boolean {
  const { battle } = context;
  if (ship.played || ship.fearless || !can(ship, "surrender")) return false;
  const beaten =
    aim === "flee" &&
    (ship.slot?.broken || looksBeaten(ship) || !battery.some(({ harmsHulls }) => harmsHulls));
  return (
    isOverrun(battle, ship) ||
    (!!beaten && !!adriftRefusal(battle, ship) && !isHelmDead(ship) && !hasBoarded(battle, ship))
  );
}

function* act(context: ShipContext, ship: Ship, declared?: ManualBearing): Commands {
  const { battle } = context;
  yield* takePrizes(context, ship);
  if (isOut(ship)) return;
  yield* recallBoarders(context, ship);
  const battery = valuedWeapons(context, ship);
  const plan = planFor(context, ship, battery);
  // A map shows the ships tied together, so one that is on it stays to fight.
  const boarded = hasBoarded(battle, ship) || !!ship.slot?.deckMap;
  if (boarded && plan.aim === "flee" && ship.slot?.stance !== "flee") plan.aim = "hold";
  yield* damageControl(context, ship, boarded || plan.aim === "board");
  const [target] = plan.targets;
  if (!target) yield* searchForEnemy(context, ship, plan);
  else if (isHelpless(context, ship, plan, battery)) return yield { type: "surrender", ship: ship.id };
  else if (!liesInWait(context, ship, plan)) {
    yield* heroesAct(context, ship, plan, { battery, declared });
    if (battle.options.crewActions) yield* crewPrepare(context, ship, plan, battery);
    if (ship.position && target.position) yield* fightOnMap(context, ship, ship.position, plan, battery);
    else yield* fightOffMap(context, ship, plan, battery, declared);
    yield* heroesAct(context, ship, plan, { declared });
    if (battle.options.crewActions) yield* crewFinish(context, ship, plan, battery);
  }
  const clear = ship.position || !target || (context.rules.pursuit?.hasEscaped(context, ship) ?? true);
  if (plan.aim === "flee" && clear && !leavingRefusal(context, ship)) yield { type: "leave", ship: ship.id };
}

/** The ship that may ram the active one back, if any. */
function shipToAnswer(battle: Battle): Ship | undefined {
  const active = battle.ships[battle.order.active ?? ""];
  return active?.slot?.turn.tried.includes("ram")
    ? combatants(battle).find(({ slot }) => slot.ramBack?.target === active.id)
    : undefined;
}

function ramBack(context: ShipContext, ship: Ship): Command | null {
  const rammer = context.battle.ships[ship.slot?.ramBack?.target ?? ""];
  return rammer && context.battle.order.active === rammer.id ? ramming(context, ship, rammer, false) : null;
}

/** How often this turn the ship has given an enemy the chance to answer it. */
function interruptions(context: ShipContext, ship: Ship): number {
  return ambushesMet(context, ship) + Number(hasPaused(ship)) + Number(!!shipToAnswer(context.battle));
}

/** The ship that plays the character round in progress: the character's own, or the active one if that is gone. */
function shipOfStep({ order: { step, active }, ships }: Battle): string | null {
  if (isMapStep(step)) return null;
  return step && (ships[step.ship]?.slot ? step.ship : active);
}

function isUntouched(battle: Battle): boolean {
  const fleet = combatants(battle);
  const idle = fleet.every(
    ({ slot, loading }) =>
      slot.endedRound === 0 && !slot.turn.move.begun && !slot.host && Object.keys(loading).length === 0,
  );
  return battle.order.round === 1 && fleet.length > 0 && idle;
}

declare module "../../../engine/autopilot.ts" {
  interface AutopilotOrder {
    /** The range and bearing to use where no map gives them. */
    declared?: ManualBearing | undefined;
  }
}

export const shipAutopilot: Autopilot<ShipRules, Ship> = {
  *turn(context, ship, { declared }) {
    const { order } = context.battle;
    if (order.step && shipOfStep(context.battle) !== ship.id) refuse("charactersFirst");
    if (order.step) return yield* takeCharacterRound(context, ship, { ...order.step });
    const answer = ramBack(context, ship);
    if (answer) return yield answer;
    orRefuse(endTurnRefusal(context, ship));
    const before = interruptions(context, ship);
    // A turn that the marker has come back to is not played a second time.
    const played = (ship.slot?.endedRound ?? 0) >= order.round;
    for (const command of played ? [] : act(context, ship, declared)) {
      yield command;
      if (interruptions(context, ship) > before) return;
    }
    if (sidesLeft(context).length > 0) yield { type: "endTurn", ship: ship.id };
  },
  due(context) {
    const { active, step } = context.battle.order;
    if (step || active === null) return [shipOfStep(context.battle) ?? []].flat();
    const answering = shipToAnswer(context.battle);
    return answering && ramBack(context, answering) ? [answering.id, active] : [active];
  },
  awaitsReaction(battle) {
    const active = battle.ships[battle.order.active ?? ""];
    const answering = shipToAnswer(battle);
    return (
      !battle.order.step &&
      ((!!active && hasPaused(active) && !active.slot?.turn.tried.includes("ram")) ||
        (!!answering && !battle.selfFlying.includes(answering.id)))
    );
  },
  omitsSpells: ({ heroes }) => !heroes,
  prepareForecast(battle) {
    battle.options.movement = "enforce";
    // No game system is there to run a map, so Wildspace's own rounds take its place.
    if (battle.world) battle.world.deckMaps = false;
    if (isMapStep(battle.order.step)) battle.order.step = null;
    for (const ship of combatants(battle)) {
      ship.slot.deckMap = null;
      ship.slot.hiddenByHand = false;
      for (const character of ship.slot.characters) character.ready = null;
      ship.hidden &&= isUnseenByPlayers(combatants(battle), ship);
    }
    if (!isUntouched(battle)) return;
    // Until a ship has acted, the question is whether the fight is fair, so each run rolls its own initiative.
    battle.order = { ...NOT_STARTED };
    for (const { slot } of combatants(battle))
      Object.assign(slot, { initiative: null, begunRound: 0, surprisedRound: 0 });
  },
};
