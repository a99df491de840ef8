// Ships coming into sight after the encounter rolls, and the free round of those that saw first.
import { list } from "../../../engine/command.ts";
import { overridable, record, requireGm } from "../../../engine/context.ts";
import { type BattleEvent, vesselsIn } from "../../../engine/events.ts";
import { distance } from "../../../engine/hex.ts";
import { orRefuse } from "../../../engine/refusal.ts";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import { VesselId } from "../../../engine/state/fields.ts";
import { areEnemies, sideOf } from "../../../engine/state/vessel.ts";
import { noteAttempt } from "../crew/actions.ts";
import { hasSeen, isUnseenByPlayers, searchRefusal } from "../crew/permissions.ts";
import { presentAt } from "../crew/posts.ts";
import { rollSkill, skillRoll } from "../rolls/checks.ts";
import { combatantNamed, combatants, isOut, type ShipInBattle } from "../state/lookup.ts";
import { shipCommand, type ShipCommandContext, type ShipContext } from "../state/ship-rules.ts";
import { isHiddenByHand, sightline } from "./encounter.ts";
import { OPEN_SPACE_BONUS } from "./tables.ts";

const GIVEAWAYS = ["shot", "collision", "harm", "lines", "strike", "crossed"];

function isAttackBy({ id }: ShipInBattle, event: BattleEvent): boolean {
  const isAttack = event.type === "used" ? event.kind === "attack" : GIVEAWAYS.includes(event.type);
  return event.ship.id === id && isAttack && vesselsIn(event).some((other) => other !== id);
}

function comeIntoSight(context: ShipCommandContext, ship: ShipInBattle, stillUnseenBy: string[]): void {
  if (stillUnseenBy.length < ship.slot.unseenBy.length) ship.slot.unseenBy = stillUnseenBy;
  if (!ship.hidden || isUnseenByPlayers(combatants(context.battle), ship)) return;
  ship.hidden = false;
  record(context, "sighted", ship, {});
}

/** With no ships it reveals none, but `keepWatch` still runs, as after any command. */
export const reveal = shipCommand("reveal", { ships: list(VesselId) }, (context, command) => {
  requireGm(context);
  for (const id of command.ships) comeIntoSight(context, combatantNamed(context, id), []);
});

function spots(context: ShipContext, ship: ShipInBattle, target: ShipInBattle): boolean {
  if (isOut(ship)) return false;
  // With no map, only a search changes what is seen.
  if (!ship.position || !target.position)
    return (
      ship.slot.turn.tried.includes("search") &&
      (sightline(context, ship, target).hexes ?? -1) >= (ship.slot.range ?? 0)
    );
  return (sightline(context, ship, target).hexes ?? -1) >= distance(ship.position, target.position);
}

/**
 * An attack gives a ship away to all. Otherwise the stored rolls are set against where the ships now lie,
 * which never shows a ship that the GM hid by hand.
 */
export function keepWatch(context: ShipCommandContext): void {
  const fleet = combatants(context.battle);
  for (const target of fleet) {
    if (target.slot.unseenBy.length === 0 && !target.hidden) continue;
    const attacked = context.events.some((event) => isAttackBy(target, event));
    const blind = (side: string): boolean =>
      !fleet.some((ship) => sideOf(ship) === side && spots(context, ship, target));
    const still = attacked ? [] : target.slot.unseenBy.filter(blind);
    if (!attacked && still.length === target.slot.unseenBy.length) continue;
    if (!attacked && isHiddenByHand(fleet, target)) target.slot.unseenBy = still;
    else comeIntoSight(context, target, still);
  }
}

/** Each turn of searching adds at least this much to a ship's Spot. */
const SEARCH_GAIN = 2;

/** The lookout rolls Spot again, for the GM's eyes, and the ship keeps the better result. */
export const search = shipCommand("search", { ship: VesselId }, (context, command) => {
  const ship = combatantNamed(context, command.ship);
  orRefuse(overridable(context, searchRefusal(context, ship)));
  const [lookout] = presentAt(context.battle, ship, "lookout");
  const openSpace = { label: "openSpace", value: OPEN_SPACE_BONUS };
  const spot = rollSkill(context, ship, skillRoll(lookout, "spot", "lookout", openSpace));
  const { spot: before = 0, hide = 0 } = ship.slot.watch ?? {};
  ship.slot.watch = { spot: Math.min(BOUNDS.total.max, Math.max(before + SEARCH_GAIN, spot.total)), hide };
  noteAttempt(context, ship, "search");
  record(context, "searched", ship, {});
  record(context, "watch", ship, { spot, hide: null });
});

/** Once a battle, ships that see an enemy who has not seen them have a round to themselves. */
export function springAmbush(context: ShipCommandContext): void {
  const fleet = combatants(context.battle);
  if (fleet.some(({ slot }) => slot.surprisedRound > 0)) return;
  const afloat = fleet.filter((ship) => !isOut(ship));
  const ambushers = afloat.filter(
    (ship) =>
      ship.slot.unseenBy.length > 0 &&
      afloat.some((other) => areEnemies(ship, other) && hasSeen(ship, other) && !hasSeen(other, ship)),
  );
  if (ambushers.length === 0) return;
  for (const ship of afloat) {
    if (ambushers.includes(ship)) record(context, "ambush", ship, {});
    else ship.slot.surprisedRound = context.battle.order.round;
  }
}
