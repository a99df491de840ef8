// A galleon's part in a round: declaring, rolling, and carrying out what it declared.
import type { Command } from "../../battle/commands.ts";
import { actRefusal } from "../../battle/galleon/acting.ts";
import { holderOf, postFor } from "../../battle/galleon/crew.ts";
import { declarationRefusal, yetToDeclare } from "../../battle/galleon/declaring.ts";
import { type Engaged, fighting, phaseOf } from "../../battle/galleon/fleet.ts";
import { initiativeRefusal } from "../../battle/galleon/initiative.ts";
import { endTurnRefusal } from "../../battle/galleon/rounds.ts";
import type { Action } from "../../battle/galleon/slot.ts";
import type { Situation } from "../../battle/play.ts";
import { insist } from "../../battle/refusal.ts";
import type { Battle } from "../../battle/state/battle.ts";
import { wishes } from "./wishes.ts";

/** While no galleon is active: those yet to declare, and once all have, those yet to roll. */
export function galleonsDue(battle: Battle): string[] {
  const phase = phaseOf(battle);
  const fleet = phase === "waiting" ? [] : fighting(battle);
  const declaring =
    phase === "declaring" ? fleet.filter((ship) => yetToDeclare(battle, ship).length > 0) : [];
  return (declaring.length > 0 ? declaring : fleet.filter(({ slot }) => slot.initiative === null)).map(
    ({ id }) => id,
  );
}

/** What the crew have already declared stands, and the autopilot fills the rest. */
function* declare(situation: Situation, ship: Engaged): Generator<Command, void> {
  const { battle } = situation;
  const earlier = ship.slot.declaration.actions.map(({ action }) => action);
  for (const wish of wishes(battle, ship)) {
    const post = postFor(wish);
    if (post !== "deck" && earlier.some((other) => postFor(other) === post)) continue;
    const holder = post === "deck" ? undefined : holderOf(battle, ship, post)?.id;
    const action: Action =
      holder === undefined || earlier.some(({ by }) => by === holder) ? wish : { ...wish, by: holder };
    if (!declarationRefusal(situation, ship, action))
      yield { type: "declare", ship: ship.id, actions: [action] };
  }
  yield { type: "finishDeclaring", ship: ship.id };
}

export function* quartermaster(situation: Situation, ship: Engaged): Generator<Command, void> {
  const { battle } = situation;
  const phase = phaseOf(battle);
  if (phase === "declaring" && yetToDeclare(battle, ship).length > 0) return yield* declare(situation, ship);
  if (phase !== "acting" && ship.slot.initiative === null) {
    // The GM's roll would end the declaring for everyone, which a click on the autopilot does not mean.
    const asCrew = { ...situation, viewer: { ...situation.viewer, gm: false } };
    insist(initiativeRefusal(asCrew, ship));
    return yield { type: "rollInitiative", ships: [ship.id] };
  }
  insist(endTurnRefusal(situation, ship));
  if (ship.slot.declaration.actions.some((one) => !actRefusal(situation, ship, one)))
    yield { type: "carryOut", ship: ship.id };
  if (fighting(battle).length > 0) yield { type: "endTurn", ship: ship.id };
}
