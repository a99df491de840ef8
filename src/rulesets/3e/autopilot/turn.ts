// One ship's turn under either 3e ruleset. Each order is carried out before the next is chosen.
import type { BattleContext } from "../../../engine/context.ts";
import { isOut } from "../../../engine/state/battle.ts";
import { fleeRefusal } from "../../skill-based/pursuit.ts";
import type { Command } from "../commands.ts";
import type { ManualBearing } from "../gunnery/bearing.ts";
import { leavingRefusal } from "../helm/leaving.ts";
import { ownMoveRefusal } from "../helm/steering.ts";
import { type Position, seenFrom } from "../hexes/hex.ts";
import type { Ship } from "../state/ship.ts";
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

function* flee(context: BattleContext, ship: Ship, from: Position, targets: Ship[]): Commands {
  if (context.rules.commands.flee && !fleeRefusal(context, ship)) yield { type: "flee", ship: ship.id };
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
  context: BattleContext,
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

/** `declared` is the range and bearing to use where no map gives them. */
export function* shipTurn(context: BattleContext, ship: Ship, declared?: ManualBearing): Commands {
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
