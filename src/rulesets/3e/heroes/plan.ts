// The one ruling on a use of someone's own attack or spell, for its button, for a host and for the roll.
import * as v from "valibot";
import { modifier } from "../../../engine/command.ts";
import { overridable, visibleVessel } from "../../../engine/context.ts";
import { highestRoll } from "../../../engine/dice/formula.ts";
import { ownEntry } from "../../../engine/plain-data.ts";
import { isRefusal, type Refusal, refusal } from "../../../engine/refusal.ts";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import { type Fields, Id, PersonId, VesselId, whole } from "../../../engine/state/fields.ts";
import { DAMAGE_TYPES, type PersonalAttack } from "../../../engine/state/person.ts";
import { actionCost, commandRefusal, type Cost } from "../boarding/actions.ts";
import { strikeCost } from "../boarding/strike.ts";
import { fighterAt, fighterOrRefusal, fightersAboard, isSame } from "../crew/fighters.ts";
import { isBelow } from "../crew/posts.ts";
import { isAmmunition, type Price, priceOf, upcastDamage } from "../crew/slots.ts";
import { harmsHull, isSpell } from "../damage/blasts.ts";
import { hullPoints } from "../state/constants.ts";
import type { ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { spellRefusal } from "../terrain/dead-magic.ts";
import { fillsArea, foesOn, type Marks, spreads } from "./marks.ts";
import { type Hero, type HeroReach, heroReach, isHero } from "./reach.ts";
import { patientDeck, supportRefusal } from "./support.ts";

const D20Schema = v.strictObject({
  face: whole({ min: 1, max: 20, initial: 1 }),
  total: whole(BOUNDS.total),
});
const DamageSchema = v.pipe(
  v.array(v.strictObject({ type: v.nullable(v.picklist(DAMAGE_TYPES)), total: whole(BOUNDS.total) })),
  v.maxLength(2 * DAMAGE_TYPES.length),
);

/** What another game system has rolled for one attack, or for a whole spell that has no attack roll. */
const HostRollSchema = v.strictObject({
  attack: v.optional(D20Schema),
  critical: v.optional(v.boolean()),
  /** A threat's second roll. If it hits, `criticalDamage` is added. */
  confirmation: v.optional(D20Schema),
  /** The DC of this casting, in place of the attack's own. */
  dc: v.optional(whole(BOUNDS.dc)),
  damage: DamageSchema,
  criticalDamage: v.optional(DamageSchema),
});
export type HostRoll = v.InferOutput<typeof HostRollSchema>;

export const USE_FIELDS = {
  ship: VesselId,
  who: PersonId,
  attack: Id,
  /** Left out, the ship that they are aboard. With a `person`, the ship that this person belongs to. */
  target: v.optional(VesselId),
  at: v.optional(v.picklist(["hull", "crew"])),
  /** The weapon whose crew it is aimed at. */
  weapon: v.optional(Id),
  /** Someone named, or a post's hands as `post:` and its id. */
  person: v.optional(PersonId),
  slot: v.optional(Id),
  distance: v.optional(whole(BOUNDS.feet)),
  modifier,
  rolled: v.optional(v.pipe(v.array(HostRollSchema), v.minLength(1), v.maxLength(BOUNDS.marks.max))),
  /** Their own game system has already spent the slot or the use. */
  paid: v.optional(v.boolean()),
};
export type UseOrder = Fields<typeof USE_FIELDS>;

/** A use that the rules allow. */
export interface Use {
  hero: Hero;
  attack: PersonalAttack;
  marks: Marks;
  reach: HeroReach;
  price: Price;
  cost: Cost | "opportunity";
  /** Its damage or healing, and how many attacks it gives, from the slot that pays for it. */
  damage: string;
  count: number;
  situational: number;
}

type Aimed = Pick<UseOrder, "at" | "weapon" | "person">;

function marksOf(
  { battle }: ShipContext,
  hero: Hero,
  target: Ship,
  { at, weapon, person }: Aimed,
): Marks | Refusal {
  if (person !== undefined) {
    const mark = fighterAt(battle, { ship: target.id, who: person });
    if (!mark) return refusal("notAboard", { ship: target.name });
    return isSame(hero, mark) ? refusal("ownMark") : { deck: mark.aboard, at: "person", chosen: [mark] };
  }
  if (weapon !== undefined) {
    if (!Object.hasOwn(target.weapons, weapon)) return refusal("noSuchWeapon", { ship: target.name });
    const chosen = fightersAboard(battle, [target]).filter(
      (one) => one.home.id === target.id && one.post === weapon && !isSame(one, hero),
    );
    return chosen.length > 0
      ? { deck: target, at: "post", chosen }
      : refusal("noCrew", { weapon: target.weapons[weapon]?.name ?? "" });
  }
  const atDeck = at !== "hull" && foesOn(battle, hero, target).length > 0;
  if (!atDeck && at !== "hull" && target.id === hero.aboard.id) return refusal("noMark");
  return { deck: target, at: atDeck ? "deck" : "hull", chosen: [] };
}

/** Of those below deck, only the helmsman can be reached from another ship, and only by one attack from close by. */
function belowRefusal({ rules }: ShipContext, { attack, marks, reach }: Use): Refusal | null {
  const [mark] = marks.chosen;
  if (!mark || !isBelow(mark.post) || reach.close) return null;
  const values = { ship: marks.deck.name, hexes: rules.scale };
  if (mark.post !== "helm" || spreads(attack)) return refusal("notExposed", values);
  return (reach.feet ?? 0) > rules.scale * rules.hexFeet ? refusal("helmTooFar", values) : null;
}

function hullRefusal({ attack, marks, damage, count }: Use, rolled: boolean): Refusal | null {
  if (marks.at !== "hull" || rolled) return null;
  const values = { attack: attack.name, ship: marks.deck.name };
  if (!harmsHull(marks.deck, attack.damageType)) return refusal("hullIgnores", values);
  // A monster feels every hit point.
  return !marks.deck.monster && hullPoints(count * highestRoll(damage)) < 1
    ? refusal("tooLight", values)
    : null;
}

/** Aid, a teleport and help have no dice. */
export function isRolled({ kind }: PersonalAttack): boolean {
  return kind === "attack" || kind === "healing";
}

/** A host's results are taken from the GM, and from the owner of a character of that host. They must fit the attack. */
function hostRefusal(
  { viewer }: ShipContext,
  { hero, attack, count }: Use,
  { rolled, paid }: UseOrder,
): Refusal | null {
  if ((rolled || paid) && !viewer.gm) {
    const values = { name: hero.person.name, attack: attack.name };
    if (!hero.person.hostRolls) return refusal("ownDice", values);
    if (!viewer.owns(hero.person.id)) return refusal("playerOnly", values);
    // Otherwise a player who may type no dice could still have ours rolled for nothing.
    if (!rolled && isRolled(attack)) return refusal("paidUnrolled", values);
  }
  // A host that has paid for an action knows best how many attacks it gave, as with haste.
  if (rolled && rolled.length > count && !paid)
    return refusal("tooManyRolls", { attack: attack.name, count });
  const lacksRoll = attack.kind === "attack" && attack.bonus !== null && rolled?.some((one) => !one.attack);
  return lacksRoll ? refusal("noAttackRoll", { attack: attack.name }) : null;
}

/** An attack that cannot miss strikes all of its marks at once. One that can is rolled against each. */
function attacksGiven(attack: PersonalAttack, higherBy: number): number {
  if (attack.kind !== "attack" || spreads(attack) || fillsArea(attack)) return 1;
  return Math.min(BOUNDS.marks.max, (attack.count + higherBy * attack.upcastCount) * attack.marks);
}

function costOf(
  context: ShipContext,
  hero: Hero,
  attack: PersonalAttack,
  marks: Marks,
  close: boolean,
): Use["cost"] | Refusal {
  const [mark] = marks.chosen;
  return close && mark
    ? strikeCost(context, hero, attack, mark)
    : actionCost(context, hero, close ? null : marks.deck);
}

const UNMEASURED = { range: BOUNDS.feet.max, longRange: 0 };

/** It changes nothing and rolls nothing. */
export function planUse(context: ShipContext, order: UseOrder): Use | Refusal {
  const { battle, viewer } = context;
  if (!battle.options.heroes) return refusal("noHeroes");
  const hero = fighterOrRefusal(context, order);
  if (isRefusal(hero)) return hero;
  const stranger = commandRefusal(context, hero);
  if (stranger || !isHero(hero)) return stranger ?? refusal("namedOnly");
  const { person } = hero;
  const attack = ownEntry(person.attacks, order.attack);
  if (!attack) return refusal("noSuchAttack", { name: person.name });
  const price = priceOf(viewer, hero, attack, order);
  if (isRefusal(price)) return price;

  const own = attack.kind === "healing" ? hero.home : hero.aboard;
  const target = order.target === undefined ? own : visibleVessel(battle.ships, viewer, order.target);
  if (isRefusal(target)) return target;
  const marks: Marks | Refusal =
    attack.kind === "attack"
      ? marksOf(context, hero, target, order)
      : { deck: patientDeck(battle, hero, attack, target, order.person), at: "deck", chosen: [] };
  if (isRefusal(marks)) return marks;
  // The range of what the rules cannot work out is for the GM to judge.
  const measured = attack.kind === "help" ? { ...attack, ...UNMEASURED } : attack;
  const reach = heroReach(context, hero, measured, marks.deck, order.distance);
  if (isRefusal(reach)) return reach;
  const cost = costOf(context, hero, attack, marks, reach.close && attack.kind !== "teleport");
  if (isRefusal(cost)) return cost;

  const higherBy = (price.level ?? 0) - (attack.spellLevel ?? 0);
  const countsShots = isAmmunition(attack) && price.uses > 0;
  const given = cost === "opportunity" ? 1 : attacksGiven(attack, higherBy);
  const count = Math.min(given, countsShots ? (attack.uses ?? 0) : given);
  if (countsShots) price.uses = order.rolled?.length ?? count;
  const damage = upcastDamage(attack, higherBy);
  const use = { hero, attack, marks, reach, price, cost, damage, count, situational: order.modifier ?? 0 };
  return (
    hostRefusal(context, use, order) ??
    overridable(context, isSpell(attack) ? spellRefusal(context, hero.aboard) : null) ??
    (attack.kind === "attack"
      ? overridable(context, belowRefusal(context, use) ?? hullRefusal(use, !!order.rolled))
      : supportRefusal(context, { hero, attack, damage, target, deck: marks.deck, patient: order.person })) ??
    use
  );
}
