// How the encounter builder weighs ships and places them.
import { sumBy } from "es-toolkit";
import type { BattleFile } from "../../../engine/battle-file.ts";
import { meanDamage } from "../../../engine/dice/chances.ts";
import type { Dice } from "../../../engine/dice/dice.ts";
import type { EncounterRules } from "../../../engine/encounter-rules.ts";
import { hexesWithin, placedFrom, type Position } from "../../../engine/hex.ts";
import { namedCrewOf } from "../../../engine/state/vessel.ts";
import { recallParties } from "../boarding/crossing.ts";
import { withPlunder } from "../campaign/plunder.ts";
import { takeOnHands } from "../campaign/port.ts";
import { ratingOf } from "../helm/handling.ts";
import { CREW_GRADES, type CrewGrade } from "../state/constants.ts";
import type { ShipContext, ShipRules } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { FIELD_KINDS, type FieldKind, scatterField } from "../terrain/scatter.ts";
import { type TerrainMap, terrainOf } from "../terrain/terrain-map.ts";
import { hasStrikingRam } from "./enemy-estimate.ts";

/** How far apart the sides begin, in Classic hexes and at most; and how far the terrain reaches beyond them. */
const APART = { perScale: 7, most: 20 };
const FIELD_MARGIN = 7;

// These figures were fitted to the results of 5,200 battles between stock ships and creatures. They only tell the
// search where to begin, so one that is out costs time and not accuracy.

/** What each is worth beside a point of hull damage a turn. A ram counts by the ton, and a creature's body by the point. */
const WORTH = { crewDamage: 0.1, ram: 0.02, deckHand: 0.42, body: 0.22 };
/** Strength goes as these powers of the hull and the SR. */
const POWER = { hull: 0.24, rating: 0.4 };
/** What each adds to the logarithm of strength: a point of armour rating, a grade of crew, never surrendering, and never checking morale. */
const EDGE = { armourRating: -0.04, grade: 0.07, played: 0.1, fearless: 0.22 };

/** The hands on deck, and each named person as the hands who have as many hit points. */
function deckHands({ battle }: ShipContext, ship: Ship): number {
  const named = sumBy(namedCrewOf(ship), (id) => Math.max(0, battle.people[id]?.hitPoints.value ?? 0));
  return (ship.posts.deck?.hands ?? 0) + named / ship.hands.hitPoints;
}

function strength(context: ShipContext, ship: Ship): number {
  const { battle, rules } = context;
  const points = Math.max(1, ship.hull.value);
  const guns = sumBy(
    Object.values(ship.weapons).flatMap((weapon) => rules.profileOf(weapon) ?? []),
    ({ hull, personnel, loading }) =>
      (meanDamage(hull) + WORTH.crewDamage * meanDamage(personnel)) / (loading + 1),
  );
  const ram = hasStrikingRam(ship) ? WORTH.ram * ship.tons : 0;
  const close = ship.creature ? WORTH.body * points : WORTH.deckHand * deckHands(context, ship);
  const edge =
    EDGE.armourRating * ship.armourRating +
    EDGE.grade * CREW_GRADES.indexOf(ship.hands.grade) +
    (ship.played ? EDGE.played : 0) +
    (battle.options.morale && (ship.played || ship.fearless) ? EDGE.fearless : 0);
  const rating = Math.max(1, ratingOf(battle, ship));
  return (guns + ram + close) * points ** POWER.hull * rating ** POWER.rating * Math.exp(edge);
}

function renew(rules: ShipRules, ship: Ship): void {
  recallParties(ship);
  Object.assign(ship, { speed: null, conditions: {}, loading: {}, cargo: {}, wagesOwed: 0 });
  ship.stores = { gold: null, air: null, food: null };
  ship.hull.value = ship.hull.max;
  if (ship.monster) ship.monster.hitPoints.value = ship.monster.hitPoints.max;
  Object.assign(ship.helm, { hours: 0, strain: 0 });
  for (const post of Object.values(ship.posts)) Object.assign(post, { wounds: [], fallen: 0 });
  if (ship.crew.lost > 0) takeOnHands(rules, ship, ship.crew.lost);
}

/** Places in line abreast, from the middle outward, that are clear of terrain. */
function lineAbreast(map: TerrainMap, middle: Position, count: number): Position[] {
  const places: Position[] = [];
  for (let index = 0; places.length < count; index++) {
    const across = (index % 2 === 0 ? -1 : 1) * Math.ceil(index / 2);
    const place = placedFrom(middle, { q: 2 * across, r: -across, heading: 0 });
    if (map.bitsAt(place.q, place.r) === 0) places.push(place);
  }
  return places;
}

/** A party that is on a map stays where it is. Its enemies come from ahead of its first ship. */
function place(
  rules: ShipRules,
  party: BattleFile,
  field: FieldKind | null,
  enemies: number,
  dice: Dice,
): Position[] {
  const apart = Math.min(APART.most, APART.perScale * rules.scale);
  const map = terrainOf({ terrain: field ? [] : party.terrain });
  const placed = party.ships.every(({ position }) => position);
  const own = placed
    ? party.ships.flatMap(({ position }) => position ?? [])
    : lineAbreast(map, { q: 0, r: 0, heading: 4 }, party.ships.length);
  const [first = { q: 0, r: 0, heading: 0 }] = own;
  const enemyPlaces = lineAbreast(map, placedFrom(first, { q: 0, r: apart, heading: 3 }), enemies);
  const area = hexesWithin(
    placedFrom(first, { q: 0, r: apart >> 1, heading: 0 }),
    (apart >> 1) + FIELD_MARGIN,
  );
  party.ships = party.ships.map((ship, index) => ({ ...ship, position: own[index] ?? null }));
  if (field)
    party.terrain = scatterField(
      {
        kind: field,
        density: "middling",
        area,
        ships: [...own, ...enemyPlaces],
      },
      dice,
    );
  return enemyPlaces;
}

export const shipEncounters: EncounterRules<ShipRules, Ship> = {
  grades: CREW_GRADES,
  isGraded: ({ monster }) => !monster,
  withGrade: (ship, grade: CrewGrade) => ({ ...ship, hands: { ...ship.hands, grade } }),
  isCreature: ({ creature }) => creature,
  isPeaceful: ({ nonCombatant }) => nonCombatant,
  strength,
  rest: recallParties,
  withPlunder,
  renew,
  fields: FIELD_KINDS,
  place,
};
