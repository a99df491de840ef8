// How far a person's own attack reaches across the void. All are house rules.
import { overridable } from "../../../engine/context.ts";
import type { Modifier } from "../../../engine/dice/d20.ts";
import { isRefusal, type Refusal, refusal } from "../../../engine/refusal.ts";
import type { Person, PersonalAttack } from "../../../engine/state/person.ts";
import { type Reach, reachBetween, scaledRange, WITHIN_HEX_FEET } from "../boarding/reach.ts";
import { areInMelee } from "../boarding/strike.ts";
import type { Fighter } from "../crew/fighters.ts";
import { reachRefusal } from "../crew/permissions.ts";
import { knownRange } from "../gunnery/bearing.ts";
import type { LineOfFire, ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { CLEAR_LINE, lineBetween } from "../terrain/line-of-fire.ts";

/** Long range in dnd5e is disadvantage, which is worth about this much. */
const LONG_RANGE = -5;
const PER_INCREMENT = -2;

export type Hero = Fighter & { person: Person };

export interface HeroReach extends Reach {
  /** On the same deck, or alongside in one fight. */
  close: boolean;
  line: LineOfFire;
  /** What the distance takes from an attack roll. */
  penalties: Modifier[];
}

export function isHero(fighter: Fighter): fighter is Hero {
  return fighter.person !== null;
}

/** The whole hexes that one of a person's ranges crosses. */
export function hexesOfRange(context: ShipContext, person: Person, feet: number): number {
  return Math.floor(scaledRange(context, person, feet) / context.rules.hexFeet);
}

export function furthestRange({ range, longRange }: PersonalAttack): number {
  return Math.max(range, longRange);
}

function rangePenalties(
  context: ShipContext,
  person: Person,
  { range }: PersonalAttack,
  feet: number,
): Modifier[] {
  if (feet <= scaledRange(context, person, range)) return [];
  const increments = range > 0 ? Math.ceil(feet / range) - 1 : 1;
  return [{ label: "longRange", value: person.scalesRanges ? LONG_RANGE : PER_INCREMENT * increments }];
}

/** With no map and no `distance`, the ships are as far apart as they were last known to be. */
export function heroReach(
  context: ShipContext,
  hero: Hero,
  attack: PersonalAttack,
  deck: Ship,
  distance?: number,
): HeroReach | Refusal {
  const { battle, rules } = context;
  const { aboard, person } = hero;
  if (areInMelee(context, hero, deck))
    return { feet: null, hexes: null, close: true, line: CLEAR_LINE, penalties: [] };
  const range = furthestRange(attack);
  const barred = range > 0 ? reachRefusal(hero.home, deck) : refusal("outOfMelee", { ship: deck.name });
  const known = knownRange(rules, aboard, deck);
  const assumed = known === null ? undefined : known * rules.hexFeet || WITHIN_HEX_FEET;
  const reach =
    overridable(context, barred) ?? reachBetween(context, aboard, deck, { distance: distance ?? assumed });
  if (isRefusal(reach)) return reach;
  const feet = reach.feet ?? 0;
  if (feet > scaledRange(context, person, range)) {
    const hexes = Math.floor(feet / rules.hexFeet);
    const values = { attack: attack.name, ship: deck.name };
    const far =
      hexes > 0 && range >= WITHIN_HEX_FEET
        ? refusal("tooManyHexes", { ...values, hexes, reach: hexesOfRange(context, person, range) })
        : refusal("tooManyFeet", { ...values, feet, range });
    if (overridable(context, far)) return far;
  }
  const line = lineBetween(battle, aboard, deck);
  return { ...reach, close: false, line, penalties: rangePenalties(context, person, attack, feet) };
}
