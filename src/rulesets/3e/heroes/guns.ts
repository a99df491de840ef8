// What named people bring to a ship's weapons. All are house rules.
import { abilityModifier } from "../../../engine/dice/d20.ts";
import { overridable } from "../../../engine/context.ts";
import { isRefusal, orRefuse, type Refusal, refusal } from "../../../engine/refusal.ts";
import { Id, PersonId } from "../../../engine/state/fields.ts";
import {
  actedRefusal,
  commandsOfficer,
  type Officer,
  officerNamed,
  spendAction,
} from "../crew-actions/officers.ts";
import { namelessHands } from "../crew/crewman.ts";
import { emptyPost } from "../crew/posts.ts";
import { type AimedShot, type FireOptions, takeAim } from "../gunnery/aim.ts";
import { FIRING_FIELDS } from "../gunnery/fire.ts";
import { gunNamed, gunOf, loadingOf } from "../gunnery/guns.ts";
import { shoot } from "../gunnery/shots.ts";
import { shipNamed } from "../state/lookup.ts";
import {
  type Crewman,
  type Gun,
  type ModifierProvider,
  shipCommand,
  type ShipContext,
} from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";

/**
 * Named people at a weapon count as proficient. A named leader aims with the best of the ruleset's bonus, a nameless
 * hand's, and their own base attack with Dexterity or Intelligence. So a hero never makes a weapon worse.
 */
export const ownAim: ModifierProvider = ({ battle, rules }, ship, { shot, by, base = [] }, modifiers) => {
  const leader = battle.options.heroes && shot && battle.people[by?.ref.id ?? ""];
  if (!leader) return;
  const { gun } = shot;
  const aimWith = (crew: Crewman[]): typeof modifiers =>
    rules.aim({ ...shot, gun: { ...gun, crew } }, battle.options).toHit;
  const training = { kind: "proficiency", family: gun.weapon.family } as const;
  const [printed, ...others] = aimWith(
    gun.crew.map((one) => (one.hand === null ? { ...one, feats: [...one.feats, training] } : one)),
  );
  const [byHand] = aimWith(namelessHands(ship, gun.id, { ...emptyPost(), hands: 1 }));
  if (!printed || !byHand) return;
  const own =
    leader.baseAttack + abilityModifier(Math.max(leader.abilities.dexterity, leader.abilities.intelligence));
  const floor = byHand.value > printed.value ? byHand : printed;
  modifiers.splice(0, base.length, own > floor.value ? { label: "ownAim", value: own } : floor, ...others);
};

/** Whether a gunner's own weapon could fire on the target, whoever gave the order. */
function hasOwnShot(
  context: ShipContext,
  ship: Ship,
  { post }: Officer,
  target: Ship,
  orders: FireOptions,
): boolean {
  const own = gunOf(context, ship, post);
  return !!own && !isRefusal(takeAim({ ...context, waived: undefined }, ship, own, target, orders));
}

/** The shot that a gunner would make with another weapon, as its leader. */
export function aimAnotherGun(
  context: ShipContext,
  ship: Ship,
  officer: Officer,
  gun: Gun,
  target: Ship,
  orders: FireOptions,
): AimedShot | Refusal {
  const { battle, viewer } = context;
  if (!battle.options.heroes) return refusal("noHeroes");
  if (!commandsOfficer(context, ship, officer)) return refusal("notYourFighter");
  if (officer.crewman.hand !== null) return refusal("namedOnly");
  const values = { name: officer.crewman.ref.name ?? "", weapon: gun.weapon.name };
  if (!Object.hasOwn(ship.weapons, officer.post)) return refusal("notAGunner", values);
  if (gun.crew.some(({ hand }) => hand === null)) return refusal("ledAlready", values);
  // Leading a weapon gives the right to fire it, which otherwise only the ship's owner or commander has.
  const leading = {
    ...context,
    viewer: { ...viewer, owns: (id: string) => id === ship.id || viewer.owns(id) },
  };
  return (
    actedRefusal(context, ship, officer) ??
    overridable(
      context,
      hasOwnShot(leading, ship, officer, target, orders) ? refusal("ownGunBears", values) : null,
    ) ??
    takeAim(leading, ship, { ...gun, crew: [officer.crewman, ...gun.crew] }, target, orders)
  );
}

const LEAD_FIELDS = { ...FIRING_FIELDS, who: PersonId, weapon: Id };

/** The gunner's own weapon goes on loading. If it is loaded, only its hands can fire it in this turn. */
export const leadGun = shipCommand("leadGun", LEAD_FIELDS, (context, command) => {
  const ship = shipNamed(context, command.ship);
  const target = shipNamed(context, command.target);
  const officer = orRefuse(officerNamed(context.battle, ship, command.who));
  const gun = gunNamed(context, ship, command.weapon);
  const shot = orRefuse(aimAnotherGun(context, ship, officer, gun, target, command));
  spendAction(context, ship, officer, loadingOf(ship, officer.post).loaded);
  shoot(context, ship, shot);
});
