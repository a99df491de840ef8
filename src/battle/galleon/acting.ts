import type { CommandOf } from "../commands.ts";
import { byTheRules, type Play, type Situation } from "../play.ts";
import { insist, type Refusal, refusal, refuse } from "../refusal.ts";
import { steer } from "./chase.ts";
import { commandRefusal } from "./crew.ts";
import { declaredAs } from "./declaring.ts";
import { type Engaged, ownShip } from "./fleet.ts";
import { cutLine, shoot } from "./gunnery.ts";
import { obstacleTo } from "./obstacles.ts";
import { work } from "./repairs.ts";
import type { Declared } from "./slot.ts";

function turnRefusal(situation: Situation, ship: Engaged): Refusal | null {
  if (ship.slot.defeated) return refusal("defeated", { ship: ship.name });
  const due = situation.battle.order.active === ship.id;
  return due ? null : byTheRules(situation, refusal("notYourTurn", { ship: ship.name }));
}

/** Why a declared action cannot be carried out now, or null. */
export function actRefusal(
  situation: Situation,
  ship: Engaged,
  { action, status }: Declared,
): Refusal | null {
  if (status !== "pending") return refusal(status === "done" ? "Galleon.actedAlready" : "Galleon.lost");
  return (
    commandRefusal(situation, ship, action) ??
    turnRefusal(situation, ship) ??
    obstacleTo(situation, ship, action)
  );
}

function carryOut(play: Play, ship: Engaged, declared: Declared, situational: number): void {
  const { action } = declared;
  declared.status = "done";
  if (action.kind === "fire") shoot(play, ship, action, situational);
  else if (action.kind === "steer") steer(play, ship, situational);
  else if (action.kind === "cut") cutLine(play, ship, action);
  else work(play, ship, action, situational);
}

/** The course comes after all that can be done where the ship is, and before the shots that wait on it. */
function nextAction(play: Play, ship: Engaged): Declared | undefined {
  const able = ship.slot.declaration.actions.filter((one) => !actRefusal(play, ship, one));
  return able.find(({ action }) => action.kind !== "steer") ?? able[0];
}

/** One declared action; or with none named, all that this viewer can carry out. */
export function carryOutOrders(play: Play, { ship: id, action, modifier = 0 }: CommandOf<"carryOut">): void {
  const ship = ownShip(play, id);
  if (action !== undefined) {
    const declared = declaredAs(ship, action);
    insist(actRefusal(play, ship, declared));
    return carryOut(play, ship, declared, modifier);
  }
  insist(turnRefusal(play, ship));
  let next: Declared | undefined = nextAction(play, ship) ?? refuse("Galleon.nothingToDo");
  for (; next; next = nextAction(play, ship)) carryOut(play, ship, next, modifier);
}
