// Ships coming into sight after the encounter rolls, and the free round of those that saw first.
import { distance } from "../../rules/hex.ts";
import { gmRefusal, hasSeen } from "../authority.ts";
import type { CommandOf } from "../commands.ts";
import type { BattleEvent } from "../events.ts";
import { type Play, record } from "../play.ts";
import { insist } from "../refusal.ts";
import { areEnemies, isOut, sideOf } from "../state/battle.ts";
import { combatantNamed } from "../turns/initiative.ts";
import { type Combatant, combatants } from "../turns/order.ts";
import { isHiddenByHand, isVeiled, sightline } from "./encounter.ts";

const GIVEAWAYS = ["shot", "collision", "harm", "lines", "strike", "crossed"];

function isAttackBy({ id }: Combatant, event: BattleEvent): boolean {
  return (
    event.ship.id === id && GIVEAWAYS.includes(event.type) && "target" in event && event.target.id !== id
  );
}

function comeIntoSight(play: Play, ship: Combatant, stillUnseenBy: string[]): void {
  if (stillUnseenBy.length < ship.slot.unseenBy.length) ship.slot.unseenBy = stillUnseenBy;
  if (!ship.hidden || isVeiled(combatants(play.battle), ship)) return;
  ship.hidden = false;
  record(play, "sighted", ship, {});
}

/** With no ships it reveals none, but `keepWatch` still runs, as after any command. */
export function reveal(play: Play, command: CommandOf<"reveal">): void {
  insist(gmRefusal(play));
  for (const id of command.ships) comeIntoSight(play, combatantNamed(play, id), []);
}

function spots(ship: Combatant, target: Combatant): boolean {
  if (isOut(ship) || !ship.position || !target.position) return false;
  return (sightline(ship, target).hexes ?? -1) >= distance(ship.position, target.position);
}

/**
 * An attack gives a ship away to all. Otherwise the stored rolls are set against where the ships now lie,
 * which never shows a ship that the GM hid by hand.
 */
export function keepWatch(play: Play): void {
  const fleet = combatants(play.battle);
  for (const target of fleet.filter(({ slot }) => slot.unseenBy.length > 0)) {
    const attacked = play.events.some((event) => isAttackBy(target, event));
    const blind = (side: string): boolean =>
      !fleet.some((ship) => sideOf(ship) === side && spots(ship, target));
    const still = attacked ? [] : target.slot.unseenBy.filter(blind);
    if (still.length === target.slot.unseenBy.length) continue;
    if (!attacked && isHiddenByHand(fleet, target)) target.slot.unseenBy = still;
    else comeIntoSight(play, target, still);
  }
}

/** Once a battle, ships that see an enemy who has not seen them have a round to themselves. */
export function springAmbush(play: Play): void {
  const fleet = combatants(play.battle);
  if (fleet.some(({ slot }) => slot.surprisedRound > 0)) return;
  const afloat = fleet.filter((ship) => !isOut(ship));
  const ambushers = afloat.filter(
    (ship) =>
      ship.slot.unseenBy.length > 0 &&
      afloat.some((other) => areEnemies(ship, other) && hasSeen(ship, other) && !hasSeen(other, ship)),
  );
  if (ambushers.length === 0) return;
  for (const ship of afloat) {
    if (ambushers.includes(ship)) record(play, "ambush", ship, {});
    else ship.slot.surprisedRound = play.battle.order.round;
  }
}
