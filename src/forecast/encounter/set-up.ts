import * as v from "valibot";
import type { BattleFile } from "../../engine/battle-file.ts";
import { FORMAT } from "../../engine/migrate.ts";
import type { Circumstances, Ruleset, VesselKind } from "../../engine/ruleset.ts";
import type { Battle } from "../../engine/state/battle.ts";
import { namedCrewOf, type Vessel } from "../../engine/state/vessel.ts";
import { recallParties } from "../../rulesets/3e/boarding/crossing.ts";
import { hexesWithin, placedFrom, type Position } from "../../rulesets/3e/hexes/hex.ts";
import type { ShipRules } from "../../rulesets/3e/state/ship-rules.ts";
import type { Ship } from "../../rulesets/3e/state/ship.ts";
import { type FieldKind, scatterField } from "../../rulesets/3e/terrain/scatter.ts";
import { type TerrainMap, terrainOf } from "../../rulesets/3e/terrain/terrain-map.ts";
import { SHIP } from "../../rulesets/3e/vessel.ts";
import { RULESETS } from "../../rulesets/index.ts";
import { enemiesOf, type Force, MOST_VESSELS } from "./forces.ts";

// Battle files for a party alone, and for its meeting with a force.

/** How far apart the sides begin, in Classic hexes and at most; and how far the terrain reaches beyond them. */
const APART = { perScale: 7, most: 20 };
const FIELD_MARGIN = 7;

/** A vessel as a player's, which never fails morale, or as nobody's. */
export function asPlayed(kind: VesselKind, vessel: Vessel, played = true): Vessel {
  const { position = null } = vessel as Vessel & Partial<Circumstances>;
  return kind.assemble(vessel, { position, played, players: () => (played ? [vessel.id] : []) });
}

/** Some vessels and their crews, as they are now but in a battle that has not begun. */
export function partyOnly(battle: Battle, rules: Ruleset, vessels: readonly Vessel[]): BattleFile {
  const { options, criticalTable, terrain } = battle;
  const fresh = v.parse(v.strictObject(rules.vessel.combatStateFields), {});
  const rested = vessels.map((vessel) => {
    const copy = { ...(JSON.parse(JSON.stringify(vessel)) as Vessel), hidden: false, slot: fresh };
    if (rules.vessel === SHIP) recallParties(copy as Ship);
    return copy;
  });
  return {
    format: FORMAT,
    name: "",
    ruleset: rules.id,
    options,
    criticalTable,
    terrain,
    ...Object.fromEntries(RULESETS.kinds.map((kind) => [kind.key, kind === rules.vessel ? rested : []])),
    people: vessels.flatMap(namedCrewOf).flatMap((id) => battle.people[id] ?? []),
    dice: [],
    seed: 1,
    commands: [],
  } as unknown as BattleFile;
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
export class Meeting {
  readonly #party: BattleFile;
  readonly #rules: Ruleset;
  readonly #enemyPlaces: Position[] = [];

  constructor(party: BattleFile, field: FieldKind | null, seed: number) {
    this.#rules = RULESETS.get(party.ruleset);
    this.#party = { ...party, seed };
    if (this.#rules.vessel !== SHIP) return;
    const apart = Math.min(APART.most, APART.perScale * (this.#rules as ShipRules).scale);
    const map = terrainOf({ terrain: field ? [] : party.terrain });
    const placed = party.ships.every(({ position }) => position);
    const own = placed
      ? party.ships.flatMap(({ position }) => position ?? [])
      : lineAbreast(map, { q: 0, r: 0, heading: 4 }, party.ships.length);
    const [first = { q: 0, r: 0, heading: 0 }] = own;
    this.#enemyPlaces = lineAbreast(map, placedFrom(first, { q: 0, r: apart, heading: 3 }), MOST_VESSELS);
    const area = hexesWithin(
      placedFrom(first, { q: 0, r: apart >> 1, heading: 0 }),
      (apart >> 1) + FIELD_MARGIN,
    );
    this.#party.ships = party.ships.map((ship, index) => ({ ...ship, position: own[index] ?? null }));
    if (field)
      this.#party.terrain = scatterField({
        kind: field,
        density: "middling",
        seed,
        area,
        ships: [...own, ...this.#enemyPlaces],
      });
  }

  /** The battle has not begun, so that each forecast run rolls its own initiative. */
  against(force: Force, side: string): BattleFile {
    const { key, combatStateFields } = this.#rules.vessel;
    const own: Vessel[] = this.#party[key];
    const taken = [...own, ...this.#party.people].flatMap(({ id, name }) => [id, name]);
    const slot = v.parse(v.strictObject(combatStateFields), {});
    const enemies = enemiesOf(force, this.#rules, side, taken).map((vessel, index) => {
      const position = this.#enemyPlaces[index];
      return { ...vessel, slot, ...(position && { position }) };
    });
    return { ...this.#party, [key]: [...own, ...enemies] };
  }
}
