// Loaded weapons that bear as a turn ends, and the standing order by which nameless crews fire them. A house rule.
import * as v from "valibot";
import { commanderRefusal } from "../../../engine/context.ts";
import { sum } from "../../../engine/dice/d20.ts";
import { isRefusal, orRefuse } from "../../../engine/refusal.ts";
import { VesselId } from "../../../engine/state/fields.ts";
import { areEnemies } from "../../../engine/state/vessel.ts";
import { isCommanded } from "../crew/command.ts";
import { partyIds } from "../crew/posts.ts";
import { backfires } from "../damage/phlogiston.ts";
import { combatantNamed, combatants, isOpenEnemy } from "../state/lookup.ts";
import { type Gun, shipCommand, type ShipCommandContext, type ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { type AimedShot, firingRefusal, takeAim } from "./aim.ts";
import { bearingBetween, WITHIN_HEX } from "./bearing.ts";
import { gunOf, gunsOf } from "./guns.ts";
import { shoot } from "./shots.ts";

/** The context of the ship's own crew, so that the answer is the same whoever ends the turn. */
function asCrew<Context extends ShipContext>(context: Context, { id }: Ship): Context {
  const owns = (other: string): boolean => other === id;
  return { ...context, viewer: { gm: false, owns, observes: owns }, waived: undefined };
}

/** The enemies in sight at a known range, leaving out any that the ship's own side has boarded. */
function marksOf({ battle, rules }: ShipContext, ship: Ship): Ship[] {
  const fleet = combatants(battle);
  const boarded = fleet
    .filter((other) => !areEnemies(ship, other))
    .flatMap((friend) => partyIds(friend).map((id) => friend.posts[id]?.aboard));
  return fleet.filter(
    (other) => isOpenEnemy(ship, other) && !boarded.includes(other.id) && bearingBetween(rules, ship, other),
  );
}

/** The weapon's shot with the best attack bonus, and of equals the nearest. */
function bestShot(context: ShipContext, ship: Ship, gun: Gun, marks: readonly Ship[]): AimedShot | undefined {
  if (backfires(context.battle, gun.weapon) || firingRefusal(context, ship, gun)) return undefined;
  return marks
    .map((mark) => takeAim(context, ship, gun, mark, { declared: WITHIN_HEX }))
    .filter((shot): shot is AimedShot => !isRefusal(shot))
    .sort((a, b) => sum(b.toHit) - sum(a.toHit) || a.hexes - b.hexes)[0];
}

/** The loaded weapons that bear on an enemy, and that would stay silent if the ship's turn ended now. */
export function unfiredGuns(context: ShipContext, ship: Ship): Gun[] {
  const { battle } = context;
  if (battle.order.active !== ship.id || battle.order.step) return [];
  const marks = marksOf(context, ship);
  return gunsOf(context, ship).filter(
    (gun) =>
      !(ship.slot?.fireAtWill && isCommanded(battle, ship, gun.id)) &&
      bestShot(asCrew(context, ship), ship, gun, marks),
  );
}

/** Under the standing order, fires each weapon that bears and has no player's character. */
export function fireAtWill(given: ShipCommandContext, ship: Ship): void {
  if (!ship.slot?.fireAtWill) return;
  const context = asCrew(given, ship);
  const marks = marksOf(context, ship);
  const nextShot = (id: string): AimedShot | undefined => {
    const gun = gunOf(context, ship, id);
    return gun && isCommanded(context.battle, ship, id) ? bestShot(context, ship, gun, marks) : undefined;
  };
  for (const id of Object.keys(ship.weapons))
    for (let shot = nextShot(id); shot; shot = nextShot(id)) shoot(context, ship, shot);
}

export const orderFireAtWill = shipCommand(
  "fireAtWill",
  { ship: VesselId, on: v.boolean() },
  (context, command) => {
    const ship = combatantNamed(context, command.ship);
    orRefuse(commanderRefusal(context, ship));
    ship.slot.fireAtWill = command.on;
  },
);
