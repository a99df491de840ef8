// One ship's turn under either 3e ruleset. Each order is carried out before the next is chosen.
import type { Command } from "../../battle/commands.ts";
import type { Declared } from "../../battle/gunnery/bearing.ts";
import { leavingRefusal } from "../../battle/helm/leaving.ts";
import { ownMoveRefusal } from "../../battle/helm/steering.ts";
import type { Situation } from "../../battle/play.ts";
import { fleeRefusal } from "../../battle/skill-based/pursuit.ts";
import { isOut } from "../../battle/state/battle.ts";
import type { Ship } from "../../battle/state/ship.ts";
import { type Position, seenFrom } from "../../rules/hex.ts";
import { batteryOf, type Piece } from "./battery.ts";
import { damageControl, fire, pursuit, ramming } from "./deeds.ts";
import { attackingMove, fleeingMove, worthFrom } from "./helm.ts";
import { likeliestTargets, looksBeaten, looksStrong } from "./lookout.ts";
import { fightOffMap } from "./off-map.ts";

type Orders = Generator<Command, void>;

/** A ship runs when it has nothing to fight with, or when it is crippled and some enemy is hardly hurt. */
function isBeaten(ship: Ship, battery: readonly Piece[], targets: readonly Ship[]): boolean {
  const toothless = ship.ram === "none" && !battery.some(({ harmsHulls }) => harmsHulls);
  return ship.nonCombatant || toothless || (looksBeaten(ship) && targets.some(looksStrong));
}

function* flee(situation: Situation, ship: Ship, from: Position, targets: Ship[]): Orders {
  if (situation.rules.rulings.flee && !fleeRefusal(situation, ship)) yield { type: "flee", ship: ship.id };
  if (ownMoveRefusal(situation, ship)) return;
  const course = fleeingMove(
    situation,
    ship,
    from,
    targets.flatMap(({ position }) => position ?? []),
  );
  if (course?.steps.length) yield { type: "steer", ship: ship.id, steps: course.steps };
}

function* attack(
  situation: Situation,
  ship: Ship,
  from: Position,
  targets: Ship[],
  battery: Piece[],
): Orders {
  const [target] = targets;
  if (!target?.position) return;
  const closing = pursuit(situation, ship, target) ?? ramming(situation, ship, target);
  if (closing?.type === "ram") yield* fire(situation, ship, targets, battery);
  if (closing && !isOut(target)) return yield closing;
  if (ownMoveRefusal(situation, ship)) return;

  const hex = target.position;
  const course = attackingMove(situation, ship, from, target, battery);
  if (!course?.steps.length) return;
  const afterwards = seenFrom(from, hex);
  const betterNow = battery.filter(
    (piece) => worthFrom(piece, from, hex) >= worthFrom(piece, course.position, afterwards),
  );
  yield* fire(situation, ship, [target], betterNow);
  yield { type: "steer", ship: ship.id, steps: course.steps };
}

/** `declared` is the range and bearing to use where no map gives them. */
export function* captain(situation: Situation, ship: Ship, declared?: Declared): Orders {
  yield* damageControl(situation, ship);
  const targets = likeliestTargets(situation, ship);
  if (targets.length === 0) return;
  const battery = batteryOf(situation, ship);
  const beaten = isBeaten(ship, battery, targets);
  const from = ship.position;
  if (!from || !targets[0]?.position) yield* fightOffMap(situation, ship, targets, battery, declared);
  else {
    if (beaten) yield* fire(situation, ship, targets, battery);
    yield* beaten ? flee(situation, ship, from, targets) : attack(situation, ship, from, targets, battery);
    yield* fire(situation, ship, targets, battery);
  }
  if (beaten && !leavingRefusal(situation, ship)) yield { type: "leave", ship: ship.id };
}
