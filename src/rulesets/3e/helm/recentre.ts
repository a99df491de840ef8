import { type BattleEvent, vesselRef } from "../../../engine/events.ts";
import { applyChanges, type Change } from "../../../engine/history/changes.ts";
import { same } from "../../../engine/plain-data.ts";
import type { Outcome } from "../../../engine/resolve.ts";
import { type Battle, isUnderWay } from "../../../engine/state/battle.ts";
import { distance, type Hex, type Position, shifted } from "../../../engine/hex.ts";
import { isOut } from "../state/lookup.ts";
import type { Ship } from "../state/ship.ts";

export interface MapEvents {
  /** Every ship, and all else on the map, was shifted by this many hexes, all in one direction, to keep the event's ship on the map. */
  recentred: { hexes: number };
  /** The ship is now in a hex that the map does not have. */
  leftMap: object;
}

// Keeps a battle on a map that has edges. The rules know none, so no distance or bearing is ever changed.

export interface MapBounds {
  contains(hex: Hex): boolean;
  /** What to add to each of these hexes to put the group in the middle of the map. */
  centring(hexes: readonly Hex[]): Hex;
  /** Set where terrain is painted on the map itself. Ships are then never shifted, since it could not go with them. */
  anchored: boolean;
}

/** An outcome, and what was added to the hex of every ship and all terrain, if they were shifted. */
export type Recentred = Outcome & { shift?: Hex };

type MappedShip = Ship & { position: Position };

function mappedShips({ ships }: Battle): MappedShip[] {
  return Object.values(ships).filter((ship): ship is MappedShip => ship.position !== null);
}

function fits(map: MapBounds, group: readonly Position[]): boolean {
  const by = map.centring(group);
  return group.every((position) => map.contains(shifted(position, by)));
}

/**
 * As many ships as fit on the map together: the players' first, then the nearest. The choice starts from
 * the same ship whoever has moved, so that the map does not swing between two that are too far apart.
 */
function shipsToShow(map: MapBounds, fleet: readonly MappedShip[]): MappedShip[] {
  const first = fleet.find(({ played }) => played) ?? fleet[0];
  if (!first) return [];
  const hexes = ({ position }: MappedShip): number => distance(position, first.position);
  const shown: MappedShip[] = [];
  for (const ship of fleet.toSorted((a, b) => Number(b.played) - Number(a.played) || hexes(a) - hexes(b))) {
    const group = [...shown, ship].map(({ position }) => position);
    if (fits(map, group)) shown.push(ship);
  }
  return shown;
}

/** The shift that a command calls for, if any. Hidden ships have no part in it, or it would give them away. */
function shiftFor(map: MapBounds, before: Battle, after: Battle): { ship: Ship; by: Hex } | null {
  const fleet = mappedShips(after).filter((ship) => ship.slot && !ship.hidden && !isOut(ship));
  const moved = fleet.some(({ id, position }) => !same(position, before.ships[id]?.position));
  const isOff = ({ position }: MappedShip): boolean => !map.contains(position);
  if (map.anchored || !isUnderWay(after) || !moved || !fleet.some(isOff)) return null;
  const shown = shipsToShow(map, fleet);
  const ship = shown.find(isOff);
  return ship ? { ship, by: map.centring(shown.map(({ position }) => position)) } : null;
}

function withShift(before: Battle, outcome: Outcome, ship: Ship, by: Hex): Recentred {
  const moves = mappedShips(outcome.battle).map(({ id, position }): Change => ({
    path: ["ships", id, "position"],
    before: before.ships[id]?.position,
    after: shifted(position, by),
  }));
  const terrain = before.terrain.map(({ kind, hexes }) => ({
    kind,
    hexes: hexes.map((hex) => shifted(hex, by)),
  }));
  moves.push({ path: ["terrain"], before: before.terrain, after: terrain });
  const hexes = distance(by, { q: 0, r: 0 });
  return {
    ...outcome,
    shift: by,
    battle: applyChanges(outcome.battle, moves),
    changes: [
      ...outcome.changes.filter(({ path }) => path[0] !== "ships" || path[2] !== "position"),
      ...moves.filter((move) => !same(move.before, move.after)),
    ],
    events: [...outcome.events, { type: "recentred", ship: vesselRef(ship), hexes }],
  };
}

/** Shifts all ships and terrain toward the middle if a ship in the battle is off the map, and reports any left off it. */
export function recentre(map: MapBounds, before: Battle, outcome: Outcome): Recentred {
  const shift = shiftFor(map, before, outcome.battle);
  const result = shift ? withShift(before, outcome, shift.ship, shift.by) : outcome;
  const departures = mappedShips(result.battle).flatMap((ship): BattleEvent[] => {
    const from = before.ships[ship.id]?.position;
    const left = from && !map.contains(ship.position) && map.contains(from);
    return left ? [{ type: "leftMap", ship: vesselRef(ship) }] : [];
  });
  return { ...result, events: [...result.events, ...departures] };
}

declare module "../../../engine/events.ts" {
  interface EventDetails extends MapEvents {}
}
