import type { Command, CommandOf } from "../battle/commands.ts";
import { ambushesMet } from "../battle/deck/waylaying.ts";
import { galleonNamed, isEngaged } from "../battle/galleon/fleet.ts";
import { shipNamed, type Situation } from "../battle/play.ts";
import { insist, refuse } from "../battle/refusal.ts";
import { type Battle, isOut } from "../battle/state/battle.ts";
import { endTurnRefusal } from "../battle/turns/turns.ts";
import { galleonsDue, quartermaster } from "./galleons/quartermaster.ts";
import { captain } from "./ships/captain.ts";
import { sidesLeft } from "./standing.ts";

export interface Handover {
  ship: string;
  /** The range and bearing to use where no map gives them. */
  declared?: CommandOf<"fire">["declared"];
}

/** A ship's whole turn, as ordinary commands. Each must be carried out on `situation` before the next is asked for. */
export function* turnOf(situation: Situation, { ship: id, declared }: Handover): Generator<Command, void> {
  const { battle, viewer } = situation;
  const vessel = id in battle.galleons ? insist(galleonNamed(situation, id)) : shipNamed(situation, id);
  const values = { ship: vessel.name };
  if (!viewer.owns(id)) refuse("notYourShip", values);
  if ("modules" in vessel)
    return yield* quartermaster(situation, isEngaged(vessel) ? vessel : refuse("notInBattle", values));

  if (battle.order.step) refuse("charactersFirst");
  insist(endTurnRefusal(situation, vessel));
  const ambushes = ambushesMet(situation, vessel);
  for (const command of isOut(vessel) ? [] : captain(situation, vessel, declared)) {
    yield command;
    // Whoever holds an action ready must have the chance to use it.
    if (ambushesMet(situation, vessel) > ambushes) return;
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
export function nextOrders(situation: Situation): Iterable<Command> {
  const [ship] = shipsDue(situation.battle);
  return ship === undefined ? [{ type: "endTurn" }] : turnOf(situation, { ship });
}
