// A galleon's part in a round: declaring, rolling, and carrying out what it declared.
import type { Autopilot, Commands } from "../../../engine/autopilot.ts";
import { orNotInBattle } from "../../../engine/context.ts";
import { orRefuse } from "../../../engine/refusal.ts";
import type { BattleContext, Ruleset } from "../../../engine/ruleset.ts";
import { surrenderRefusal } from "../../../engine/shared-commands.ts";
import { inBattle } from "../../../engine/state/vessel.ts";
import { actRefusal } from "../acting.ts";
import type { CrewAction } from "../combat-state.ts";
import { holderOf, postFor } from "../crew.ts";
import { declarationRefusal, yetToDeclare } from "../declaring.ts";
import { initiativeRefusal } from "../initiative.ts";
import { fighting, type GalleonInBattle, phaseOf } from "../lookup.ts";
import { endTurnRefusal } from "../rounds.ts";
import type { Galleon } from "../state.ts";
import { isHelpless, priorities } from "./priorities.ts";

/** The active galleon. While there is none: those yet to declare, and once all have, those yet to roll. */
function due({ battle }: BattleContext): string[] {
  if (battle.order.active !== null) return [battle.order.active];
  const phase = phaseOf(battle);
  const fleet = phase === "waiting" ? [] : fighting(battle);
  const declaring =
    phase === "declaring" ? fleet.filter((ship) => yetToDeclare(battle, ship).length > 0) : [];
  return (declaring.length > 0 ? declaring : fleet.filter(({ slot }) => slot.initiative === null)).map(
    ({ id }) => id,
  );
}

/** What the crew have already declared stands, and the autopilot fills the rest. */
function* declare(context: BattleContext, ship: GalleonInBattle): Commands {
  const { battle } = context;
  const earlier = ship.slot.declaration.actions.map(({ action }) => action);
  for (const wanted of priorities(battle, ship)) {
    const post = postFor(wanted);
    if (post !== "deck" && earlier.some((other) => postFor(other) === post)) continue;
    const holder = post === "deck" ? undefined : holderOf(battle, ship, post)?.id;
    const action: CrewAction =
      holder === undefined || earlier.some(({ by }) => by === holder) ? wanted : { ...wanted, by: holder };
    if (!declarationRefusal(context, ship, action))
      yield { type: "declare", ship: ship.id, actions: [action] };
  }
  yield { type: "finishDeclaring", ship: ship.id };
}

function* turn(context: BattleContext, vessel: Galleon): Commands {
  const ship = orRefuse(orNotInBattle(vessel));
  const { battle } = context;
  const phase = phaseOf(battle);
  if (phase === "declaring" && yetToDeclare(battle, ship).length > 0) {
    if (isHelpless(battle, ship) && !surrenderRefusal(context, ship))
      return yield { type: "surrender", ship: ship.id };
    return yield* declare(context, ship);
  }
  if (phase !== "acting" && ship.slot.initiative === null) {
    // The GM's roll would end the declaring for everyone, which a click on the autopilot does not mean.
    const asCrew = { ...context, viewer: { ...context.viewer, gm: false } };
    orRefuse(initiativeRefusal(asCrew, ship));
    return yield { type: "rollInitiative", ships: [ship.id] };
  }
  orRefuse(endTurnRefusal(context, ship));
  // A round that the marker has come back to is not fought a second time.
  const fought = battle.order.round < battle.order.begunRound;
  if (!fought && ship.slot.declaration.actions.some((one) => !actRefusal(context, ship, one)))
    yield { type: "carryOut", ship: ship.id };
  if (fighting(battle).length > 0) yield { type: "endTurn", ship: ship.id };
}

export const galleonAutopilot: Autopilot<Ruleset, Galleon> = {
  turn,
  due,
  prepareForecast(battle) {
    for (const ship of inBattle(battle.galleons)) ship.hidden = false;
  },
};
