import { track } from "../activity.js";

/** On the active GM alone, unawaited. Rewinding fires nothing, so advancing again repeats them. */
export async function runTurnEvents(combat) {
  const { previous, current, combatant } = combat;
  const newRound = current.round > previous.round;
  const advanced =
    newRound || (current.round === previous.round && (current.turn ?? -1) >= (previous.turn ?? -1));
  if (!game.user.isActiveGM || !advanced || !combat.started) return;
  const contextOf = ({ round, turn }) => ({ round, turn, skipped: false });

  const ended = combat.combatants.get(previous.combatantId);
  if (ended) await combat._onEndTurn(ended, contextOf(previous));
  if (newRound && previous.round) await combat._onEndRound({ round: previous.round, skipped: false });
  if (newRound) await combat._onStartRound({ round: current.round, skipped: false });
  if (!combatant) return;
  await combat._onStartTurn(combatant, contextOf(current));
  if (combatant.token) await combat._clearMovementHistoryOnStartTurn(combatant, contextOf(current));
}

/** On the active GM alone, side by side: one write for each token that has moved. */
export function runExits(combat, combatants) {
  const exit = async (combatant) => {
    await combat._onExit(combatant);
    if (combatant.token) await combat._clearMovementHistoryOnExit(combatant);
  };
  if (game.user.isActiveGM) for (const combatant of combatants) track(exit(combatant));
}
