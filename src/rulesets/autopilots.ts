import { type BattleContext, shipNamed } from "../engine/context.ts";
import { orRefuse, refuse } from "../engine/refusal.ts";
import { type Battle, isOut } from "../engine/state/battle.ts";
import { sidesLeft } from "../engine/status.ts";
import { shipTurn } from "./3e/autopilot/turn.ts";
import { ambushesMet } from "./3e/boarding/readied.ts";
import type { Command, CommandOf } from "./3e/commands.ts";
import { endTurnRefusal } from "./3e/turns/turns.ts";
import { galleonsDue, galleonTurn } from "./galleon/autopilot/turn.ts";
import { galleonNamed, isInBattle } from "./galleon/lookup.ts";

export interface Handover {
  ship: string;
  /** The range and bearing to use where no map gives them. */
  declared?: CommandOf<"fire">["declared"];
}

/** A ship's whole turn, as ordinary commands. Each must be carried out on `situation` before the next is asked for. */
export function* turnOf(context: BattleContext, { ship: id, declared }: Handover): Generator<Command, void> {
  const { battle, viewer } = context;
  const vessel = id in battle.galleons ? orRefuse(galleonNamed(context, id)) : shipNamed(context, id);
  const values = { ship: vessel.name };
  if (!viewer.owns(id)) refuse("notYourShip", values);
  if ("modules" in vessel)
    return yield* galleonTurn(context, isInBattle(vessel) ? vessel : refuse("notInBattle", values));

  if (battle.order.step) refuse("charactersFirst");
  orRefuse(endTurnRefusal(context, vessel));
  const ambushes = ambushesMet(context, vessel);
  for (const command of isOut(vessel) ? [] : shipTurn(context, vessel, declared)) {
    yield command;
    // Whoever holds an action ready must have the chance to use it.
    if (ambushesMet(context, vessel) > ambushes) return;
  }
  if (sidesLeft(battle).length > 0) yield { type: "endTurn", ship: id };
}

/** The ships that the battle is waiting for. Characters' rounds are left to the GM. */
export function shipsDue(battle: Battle): string[] {
  const { active, step } = battle.order;
  if (active === null) return galleonsDue(battle);
  return step ? [] : [active];
}

/** The next ship to play that flies itself, while there is still a battle to fight. */
export function selfFlyingDue(battle: Battle): string | undefined {
  const due = shipsDue(battle).find((id) => battle.selfFlying.includes(id));
  return sidesLeft(battle).length > 1 ? due : undefined;
}

/** The turn of whichever ship is next. */
export function nextOrders(context: BattleContext): Iterable<Command> {
  const [ship] = shipsDue(context.battle);
  return ship === undefined ? [{ type: "endTurn" }] : turnOf(context, { ship });
}
