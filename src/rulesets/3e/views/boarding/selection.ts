// Who acts and who is attacked, out of what the user has picked.
import { maxBy } from "es-toolkit";
import { obeysCommander } from "../../../../engine/state/person.ts";
import { areEnemies } from "../../../../engine/state/vessel.ts";
import { sees } from "../../../../engine/viewer.ts";
import { hostOf, orderOfFight, shipsInFight } from "../../boarding/fights.ts";
import { commandersOf } from "../../crew/command.ts";
import {
  characterOf,
  commandsFighter,
  type Fighter,
  fightersAboard,
  fightersOf,
  isSame,
  takesPart,
} from "../../crew/fighters.ts";
import { furthestRange } from "../../heroes/reach.ts";
import type { Ship } from "../../state/ship.ts";
import type { ShipViewContext } from "../common/context.ts";
import { keyOf, type ShipSelection } from "../common/selection.ts";
import { chosenTarget } from "../common/targets.ts";

export interface AttackerAndTarget {
  /** Those whom the viewer commands, of this ship or in its fight. */
  fighters: Fighter[];
  /** Those of them who act from this panel. A crew member's sheet has that person, and the hands that they command. */
  offered: Fighter[];
  fighter: Fighter;
  marks: Fighter[];
  /** Null when the attack is on the target ship itself. */
  mark: Fighter | null;
  target: Ship | null;
}

/** The value of the option that stands for the target ship. */
export const THE_SHIP = "ship";
/** The one that stands for whoever is on its deck, which is what a hero aims at unless told otherwise. */
export const THE_DECK = "deck";

/** Enemies on the same deck come first, then those across the water, and friends last. */
function marksFor({ battle, viewer }: ShipViewContext, fighter: Fighter, target: Ship | null): Fighter[] {
  const near = shipsInFight(battle, fighter.aboard).filter((ship) => sees(viewer, ship));
  const rank = (mark: Fighter): number =>
    4 * Number(!areEnemies(fighter.home, mark.home)) +
    2 * Number(mark.aboard.id !== fighter.aboard.id) +
    Number(!takesPart(mark));
  return fightersAboard(battle, target ? [...near, target] : near)
    .filter(
      (mark) =>
        !isSame(mark, fighter) && (hostOf(battle, fighter.aboard) || areEnemies(fighter.home, mark.home)),
    )
    .sort((a, b) => rank(a) - rank(b));
}

function reachOf({ person }: Fighter): number {
  return Math.max(-1, ...Object.values(person?.attacks ?? {}).map(furthestRange));
}

/** Unless the user picks, it is whoever's round it is, or who has readied, or who reaches furthest. Null if the viewer commands nobody here. */
export function attackerAndTarget(
  context: ShipViewContext,
  ship: Ship,
  selection: ShipSelection,
): AttackerAndTarget | null {
  const { battle } = context;
  const { person } = selection;
  const guests = hostOf(battle, ship)
    ? orderOfFight(battle, ship).filter(({ home }) => home.id !== ship.id)
    : [];
  const fighters = [...fightersOf(battle, ship).filter(takesPart), ...guests].filter((one) =>
    commandsFighter(context, one),
  );
  const leadsHands = person !== null && commandersOf(battle, ship).includes(person);
  const offered = fighters.filter(
    (one) =>
      person === null ||
      one.who === person ||
      (leadsHands && obeysCommander(battle, one.person?.id ?? null) && one.home.id === ship.id),
  );
  const own = offered.filter(({ home }) => home.id === ship.id);
  const fighter =
    offered.find((one) => keyOf(one) === selection.fighter) ??
    offered.find((one) => isSame(battle.order.step, one)) ??
    own.find(({ who }) => who === person) ??
    own.find((one) => characterOf(one).ready !== null) ??
    maxBy(own, reachOf) ??
    offered[0];
  if (!fighter) return null;
  const target = chosenTarget(context, fighter.home, selection.target);
  const marks = marksFor(context, fighter, target);
  const atHand = marks.find(
    (one) =>
      hostOf(battle, fighter.aboard) &&
      one.aboard.id === fighter.aboard.id &&
      areEnemies(one.home, fighter.home),
  );
  const usual =
    battle.order.step || !target
      ? (atHand ?? marks.find(({ home }) => areEnemies(home, fighter.home)))
      : undefined;
  const mark =
    marks.find((one) => keyOf(one) === selection.mark) ??
    ([THE_SHIP, THE_DECK].includes(selection.mark) && target ? undefined : usual);
  return { fighters, offered, fighter, marks, mark: mark ?? null, target };
}
