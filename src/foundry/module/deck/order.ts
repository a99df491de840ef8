// Who has a turn in a deck fight. A ship's marines share one, and so do its other hands, so that a round is not two
// dozen nameless turns. The nameless who have fallen have none.
import { range } from "es-toolkit";

/** A row of the tracker. */
export interface Row {
  /** The copy of an NPC that a nameless token is made from. Null for anyone else. */
  copy: string | null;
  initiative: number | null;
  isDefeated: boolean;
}

/** A nameless token that the GM gives an initiative of its own has a turn of its own. */
function actTogether(one: Row | undefined, other: Row | undefined): boolean {
  return !!one?.copy && one.copy === other?.copy && one.initiative === other.initiative;
}

/** The rows of the nameless tokens that can act on this turn. Empty on the turn of anyone else. */
export function groupAt(rows: readonly Row[], turn: number): number[] {
  return range(rows.length).filter(
    (index) => actTogether(rows[turn], rows[index]) && !rows[index]?.isDefeated,
  );
}

/** The rows at which the tracker stops. For a group, that is the first of it who stands. */
export function stopsOf(rows: readonly Row[]): number[] {
  return range(rows.length).filter((turn) => !rows[turn]?.copy || groupAt(rows, turn)[0] === turn);
}

/**
 * The stop at `wanted`, or the nearest beyond it in that direction. Undefined if the round has no more. `leaving` is
 * the turn that is being left in the same round, whose group does not act again though its first token has fallen.
 */
export function stopFrom(
  rows: readonly Row[],
  wanted: number,
  direction: 1 | -1,
  leaving: number | null,
): number | undefined {
  const stops = stopsOf(rows).filter(
    (turn) => (turn - wanted) * direction >= 0 && !actTogether(rows[leaving ?? -1], rows[turn]),
  );
  return stops.at(direction === 1 ? 0 : -1);
}
