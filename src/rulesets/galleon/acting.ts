import * as v from "valibot";
import { modifier } from "../../engine/command.ts";
import { overridable } from "../../engine/context.ts";
import { orRefuse, type Refusal, refusal, refuse } from "../../engine/refusal.ts";
import { type BattleContext, type CommandContext, defineCommand } from "../../engine/ruleset.ts";
import { BOUNDS } from "../../engine/state/bounds.ts";
import { VesselId, whole } from "../../engine/state/fields.ts";
import { actionRefusal } from "./action-refusals.ts";
import { steer } from "./chase.ts";
import type { DeclaredAction } from "./combat-state.ts";
import { crewCommandRefusal } from "./crew.ts";
import { declaredAs } from "./declaring.ts";
import { cutLine, shoot } from "./gunnery.ts";
import { type GalleonInBattle, ownShip } from "./lookup.ts";
import { work } from "./repairs.ts";

function turnRefusal(context: BattleContext, ship: GalleonInBattle): Refusal | null {
  if (ship.slot.defeated) return refusal("defeated", { ship: ship.name });
  const due = context.battle.order.active === ship.id;
  return due ? null : overridable(context, refusal("notYourTurn", { ship: ship.name }));
}

/** Why a declared action cannot be carried out now, or null. */
export function actRefusal(
  context: BattleContext,
  ship: GalleonInBattle,
  { action, status }: DeclaredAction,
): Refusal | null {
  if (status !== "pending") return refusal(status === "done" ? "Galleon.actedAlready" : "Galleon.lost");
  return (
    crewCommandRefusal(context, ship, action) ??
    turnRefusal(context, ship) ??
    actionRefusal(context, ship, action)
  );
}

function carryOut(
  context: CommandContext,
  ship: GalleonInBattle,
  declared: DeclaredAction,
  situational: number,
): void {
  const { action } = declared;
  declared.status = "done";
  if (action.kind === "fire") shoot(context, ship, action, situational);
  else if (action.kind === "steer") steer(context, ship, situational);
  else if (action.kind === "cut") cutLine(context, ship, action);
  else work(context, ship, action, situational);
}

/** The course comes after all that can be done where the ship is, and before the shots that wait on it. */
function nextAction(context: CommandContext, ship: GalleonInBattle): DeclaredAction | undefined {
  const able = ship.slot.declaration.actions.filter((one) => !actRefusal(context, ship, one));
  return able.find(({ action }) => action.kind !== "steer") ?? able[0];
}

/** One declared action; or with none named, all that this viewer can carry out. */
export const carryOutOrders = defineCommand(
  "carryOut",
  { ship: VesselId, action: v.optional(whole(BOUNDS.count)), modifier },
  (context, { ship: id, action, modifier = 0 }) => {
    const ship = ownShip(context, id);
    if (action !== undefined) {
      const declared = declaredAs(ship, action);
      orRefuse(actRefusal(context, ship, declared));
      return carryOut(context, ship, declared, modifier);
    }
    orRefuse(turnRefusal(context, ship));
    let next: DeclaredAction | undefined = nextAction(context, ship) ?? refuse("Galleon.nothingToDo");
    for (; next; next = nextAction(context, ship)) carryOut(context, ship, next, modifier);
  },
);
