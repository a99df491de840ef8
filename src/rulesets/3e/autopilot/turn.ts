// One ship's turn under either 3e ruleset. Each order is carried out before the next is chosen.
import type { Autopilot } from "../../../engine/autopilot.ts";
import type { Command } from "../../../engine/command.ts";
import { orRefuse, refuse } from "../../../engine/refusal.ts";
import { type Battle, NOT_STARTED } from "../../../engine/state/battle.ts";
import { sidesLeft } from "../../../engine/status.ts";
import { ambushesMet } from "../boarding/readied.ts";
import type { ManualBearing } from "../gunnery/bearing.ts";
import { leavingRefusal } from "../helm/leaving.ts";
import { ownMoveRefusal } from "../helm/steering.ts";
import { type Position, seenFrom } from "../hexes/hex.ts";
import { combatants, isOut } from "../lookup.ts";
import { isVeiled } from "../permissions.ts";
import type { ShipContext, ShipRules } from "../ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { endTurnRefusal } from "../turns/turns.ts";
import { likeliestTargets, looksBeaten, looksStrong } from "./enemy-estimate.ts";
import { attackingMove, fleeingMove, worthFrom } from "./helm.ts";
import { damageControl, fire, pursuit, ramming } from "./moves.ts";
import { fightOffMap } from "./off-map.ts";
import { type ValuedWeapon, valuedWeapons } from "./weapon-value.ts";

type Commands = Generator<Command, void>;

/** A ship runs when it has nothing to fight with, or when it is crippled and some enemy is hardly hurt. */
function isBeaten(ship: Ship, battery: readonly ValuedWeapon[], targets: readonly Ship[]): boolean {
  const toothless = ship.ram === "none" && !battery.some(({ harmsHulls }) => harmsHulls);
  return ship.nonCombatant || toothless || (looksBeaten(ship) && targets.some(looksStrong));
}

function* flee(context: ShipContext, ship: Ship, from: Position, targets: Ship[]): Commands {
  const flight = context.rules.flee?.(context, ship);
  if (flight) yield flight;
  if (ownMoveRefusal(context, ship)) return;
  const course = fleeingMove(
    context,
    ship,
    from,
    targets.flatMap(({ position }) => position ?? []),
  );
  if (course?.steps.length) yield { type: "steer", ship: ship.id, steps: course.steps };
}

function* attack(
  context: ShipContext,
  ship: Ship,
  from: Position,
  targets: Ship[],
  battery: ValuedWeapon[],
): Commands {
  const [target] = targets;
  if (!target?.position) return;
  const closing = pursuit(context, ship, target) ?? ramming(context, ship, target);
  if (closing?.type === "ram") yield* fire(context, ship, targets, battery);
  if (closing && !isOut(target)) return yield closing;
  if (ownMoveRefusal(context, ship)) return;

  const hex = target.position;
  const course = attackingMove(context, ship, from, target, battery);
  if (!course?.steps.length) return;
  const afterwards = seenFrom(from, hex);
  const betterNow = battery.filter(
    (piece) => worthFrom(piece, from, hex) >= worthFrom(piece, course.position, afterwards),
  );
  yield* fire(context, ship, [target], betterNow);
  yield { type: "steer", ship: ship.id, steps: course.steps };
}

function* act(context: ShipContext, ship: Ship, declared?: ManualBearing): Commands {
  yield* damageControl(context, ship);
  const targets = likeliestTargets(context, ship);
  if (targets.length === 0) return;
  const battery = valuedWeapons(context, ship);
  const beaten = isBeaten(ship, battery, targets);
  const from = ship.position;
  if (!from || !targets[0]?.position) yield* fightOffMap(context, ship, targets, battery, declared);
  else {
    if (beaten) yield* fire(context, ship, targets, battery);
    yield* beaten ? flee(context, ship, from, targets) : attack(context, ship, from, targets, battery);
    yield* fire(context, ship, targets, battery);
  }
  if (beaten && !leavingRefusal(context, ship)) yield { type: "leave", ship: ship.id };
}

function isUntouched(battle: Battle): boolean {
  const fleet = combatants(battle);
  const idle = fleet.every(
    ({ slot, loading }) =>
      slot.endedRound === 0 && !slot.turn.move.begun && Object.keys(loading).length === 0,
  );
  return battle.order.round === 1 && fleet.length > 0 && idle;
}

export const shipAutopilot: Autopilot<ShipRules, Ship> = {
  *turn(context, ship, { declared }) {
    if (context.battle.order.step) refuse("charactersFirst");
    orRefuse(endTurnRefusal(context, ship));
    const ambushes = ambushesMet(context, ship);
    for (const command of isOut(ship) ? [] : act(context, ship, declared)) {
      yield command;
      // Whoever holds an action ready must have the chance to use it.
      if (ambushesMet(context, ship) > ambushes) return;
    }
    if (sidesLeft(context).length > 0) yield { type: "endTurn", ship: ship.id };
  },

  prepareForecast(battle) {
    battle.options.movement = "enforce";
    battle.order.step = null;
    for (const ship of combatants(battle)) {
      Object.assign(ship.slot, { host: null, characters: [], hiddenByHand: false });
      ship.hidden &&= isVeiled(combatants(battle), ship);
    }
    if (!isUntouched(battle)) return;
    // Until a ship has acted, the question is whether the fight is fair, so each run rolls its own initiative.
    battle.order = { ...NOT_STARTED };
    for (const { slot } of combatants(battle))
      Object.assign(slot, { initiative: null, begunRound: 0, surprisedRound: 0 });
  },
};
