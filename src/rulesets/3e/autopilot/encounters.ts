// How the encounter builder weighs ships and places them.
import { sumBy } from "es-toolkit";
import type { BattleFile } from "../../../engine/battle-file.ts";
import { meanDamage } from "../../../engine/dice/chances.ts";
import type { Dice } from "../../../engine/dice/dice.ts";
import type { EncounterRules } from "../../../engine/encounter-rules.ts";
import { hexesWithin, placedFrom, type Position } from "../../../engine/hex.ts";
import { recallParties } from "../boarding/crossing.ts";
import type { CrewGrade } from "../state/constants.ts";
import type { ShipRules } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { FIELD_KINDS, type FieldKind, scatterField } from "../terrain/scatter.ts";
import { type TerrainMap, terrainOf } from "../terrain/terrain-map.ts";
import { hasStrikingRam } from "./enemy-estimate.ts";

/** How far apart the sides begin, in Classic hexes and at most; and how far the terrain reaches beyond them. */
const APART = { perScale: 7, most: 20 };
const FIELD_MARGIN = 7;

const GRADE_WEIGHT: Record<CrewGrade, number> = { green: -0.1, average: 0, trained: 0.1, crack: 0.2 };

/** In hull points a turn: what a ram is guessed to be worth for each ten tons, and a boarder. */
const RAM_WORTH = 0.25;
const BOARDER_WORTH = 0.04;

function firepower(rules: ShipRules, ship: Ship): number {
  const profiles = Object.values(ship.weapons).flatMap((weapon) => rules.profileOf(weapon) ?? []);
  const guns = sumBy(profiles, ({ hull, loading }) => meanDamage(hull) / (loading + 1));
  return (
    guns +
    (hasStrikingRam(ship) ? (RAM_WORTH * ship.tons) / 10 : 0) +
    BOARDER_WORTH * (ship.posts.deck?.hands ?? 0)
  );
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
  grades: GRADE_WEIGHT,
  withGrade: (ship, grade: CrewGrade) => ({ ...ship, hands: { ...ship.hands, grade } }),
  isCreature: ({ creature }) => creature,
  isPeaceful: ({ nonCombatant }) => nonCombatant,
  firepower,
  rest: recallParties,
  fields: FIELD_KINDS,
  place,
};
