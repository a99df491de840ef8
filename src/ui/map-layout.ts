// Where each ship, name and grapple goes on a map, for Foundry's canvas and the practice table alike.
// It is given only the ships that the viewer can see, so nothing in the result can betray a hidden one.
import { clamp, groupBy, range, sortBy } from "es-toolkit";

export interface Point {
  x: number;
  y: number;
}

export interface Disc extends Point {
  radius: number;
}

/** A rectangle about its centre. */
export interface Box extends Point {
  width: number;
  height: number;
}

/** A ship at the centre of its token. */
export interface MapShip extends Point {
  id: string;
  /** The centre of its hex, or null on a map with no hexes. */
  hex: Point | null;
  /** The width of its token. */
  span: number;
  /** Null leaves it as large as its token. */
  tons: number | null;
  /** The width of its nameplate, or 0 for none. */
  nameWidth: number;
  /** It is named first, if there is not room for every name. */
  prominent: boolean;
  grappled: readonly string[];
}

export interface Berth extends Disc {
  /** Its nameplate, measured from the ship. Null if there is no room for one. */
  name: Box | null;
}

export interface MapLayout {
  berths: Map<string, Berth>;
  grapples: [string, string][];
}

export interface MapScale {
  /** The distance between neighbouring hexes. */
  hex: number;
  nameHeight: number;
  /** The part of the map that is in view, if that is known. Names stay inside it where they can. */
  view?: Box | undefined;
}

const TURN = 2 * Math.PI;
/** A ship of one ton takes this share of its token, and one of `fullTons` takes all of it. */
const TONNAGE = { leastShare: 0.55, fullTons: 200 };
/** A ring leaves the rest of its room to the bow's mark, which reaches out to `BOW_REACH` of its radius. */
const RING_SHARE = 0.88;
const BOW_REACH = 1.25;
/** A fan with no neighbour spreads to this radius, in hexes. Each ship's centre is still inside the hex. */
const WIDEST_FAN = 0.7;
const MOST_IN_A_CIRCLE = 6;
/** A name is tried in so many directions, at each of these distances from its ship, in nameplates' heights. */
const NAME_TRIES = { directions: 16, gaps: [0.1, 0.7, 1.4, 2.2, 3.2, 4.4] };

export function lengthOf(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function polar(angle: number, length: number): Point {
  return { x: length * Math.cos(angle), y: length * Math.sin(angle) };
}

/** The point that is a share of the way from one point to another. */
export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

function shareFor(tons: number | null): number {
  if (tons === null) return 1;
  const bulk = clamp(Math.log(Math.max(1, tons)) / Math.log(TONNAGE.fullTons), 0, 1);
  return TONNAGE.leastShare + (1 - TONNAGE.leastShare) * bulk;
}

/** Equal discs that do not overlap, within a circle of radius 1: a ring of a few, or a honeycomb of many. */
function packing(count: number): Disc[] {
  if (count <= MOST_IN_A_CIRCLE) {
    const sine = Math.sin(Math.PI / count);
    const first = -TURN / 4 - (count % 2 === 0 ? Math.PI / count : 0);
    return range(count).map((index) => ({
      ...polar(first + (TURN * index) / count, 1 / (1 + sine)),
      radius: sine / (1 + sine),
    }));
  }
  const rings = Math.ceil(Math.sqrt(count));
  const steps = range(-rings, rings + 1);
  const cells = steps.flatMap((q) => steps.map((r) => ({ x: 2 * q + r, y: Math.sqrt(3) * r })));
  const nearest = sortBy(cells, [({ x, y }) => Math.hypot(x, y)]).slice(0, count);
  const reach = 1 + Math.max(...nearest.map(({ x, y }) => Math.hypot(x, y)));
  return nearest.map(({ x, y }) => ({ x: x / reach, y: y / reach, radius: 1 / reach }));
}

/** Spreads the ships of one hex about its centre, as widely as the ships in other hexes allow. */
function fan(pile: MapShip[], centre: Point, all: readonly MapShip[], hex: number): [MapShip, Disc][] {
  const room = Math.max(hex, ...pile.map(({ span }) => span));
  const nearest = Math.min(...all.map((ship) => (pile.includes(ship) ? Infinity : lengthOf(centre, ship))));
  const reach = clamp(nearest / 2, room / 2, pile.length > MOST_IN_A_CIRCLE ? room / 2 : WIDEST_FAN * room);
  return packing(pile.length).map(({ x, y, radius }, index) => {
    const ship = pile[index] as MapShip;
    // Ships in a fan are small already, so tonnage counts for less.
    const fitted = RING_SHARE * Math.min(radius * reach, ship.span / 2) * Math.sqrt(shareFor(ship.tons));
    return [ship, { x: centre.x + x * reach, y: centre.y + y * reach, radius: fitted }];
  });
}

function discsOf(ships: readonly MapShip[], hex: number): Map<MapShip, Disc> {
  const piles = groupBy(ships, (ship) => (ship.hex ? `${ship.hex.x} ${ship.hex.y}` : `alone ${ship.id}`));
  const alone = (ship: MapShip): [MapShip, Disc] => [
    ship,
    { x: ship.x, y: ship.y, radius: (ship.span / 2) * (ship.hex ? RING_SHARE * shareFor(ship.tons) : 1) },
  ];
  // Fans come first, since their names have the fewest places to go.
  const crowdedFirst = sortBy(Object.values(piles), [(pile) => -pile.length]);
  return new Map(
    crowdedFirst.flatMap((pile) =>
      pile.length > 1 && pile[0]?.hex ? fan(pile, pile[0].hex, ships, hex) : pile.map(alone),
    ),
  );
}

/** The point of a box that is nearest to another point. */
function nearestIn({ x, y, width, height }: Box, point: Point): Point {
  return {
    x: clamp(point.x, x - width / 2, x + width / 2),
    y: clamp(point.y, y - height / 2, y + height / 2),
  };
}

function isInside(box: Box, view: Box): boolean {
  return (
    2 * Math.abs(box.x - view.x) + box.width <= view.width &&
    2 * Math.abs(box.y - view.y) + box.height <= view.height
  );
}

function isClear(box: Box, discs: readonly Disc[], names: readonly Box[]): boolean {
  const gap = box.height / 5;
  const touches = (other: Box): boolean =>
    2 * Math.abs(box.x - other.x) < box.width + other.width + gap &&
    2 * Math.abs(box.y - other.y) < box.height + other.height + gap;
  const covers = (disc: Disc): boolean => lengthOf(nearestIn(box, disc), disc) < BOW_REACH * disc.radius;
  return !discs.some(covers) && !names.some(touches);
}

/** The nearest clear place for a name: outward from the fan if it can be, and otherwise below the ship. */
function placeName(ship: MapShip, disc: Disc, scale: MapScale, discs: Disc[], names: Box[]): Box | null {
  const { nameHeight: height, view } = scale;
  const { directions, gaps } = NAME_TRIES;
  const width = ship.nameWidth;
  const reach = BOW_REACH * disc.radius + Math.max(...gaps) * height + width + height;
  const nearDiscs = discs.filter((other) => lengthOf(disc, other) < reach + BOW_REACH * other.radius);
  const nearNames = names.filter((other) => lengthOf(disc, other) < reach + other.width);
  const centre = ship.hex && (disc.x !== ship.x || disc.y !== ship.y) ? ship.hex : disc;
  const outward = centre === disc ? TURN / 4 : Math.atan2(disc.y - centre.y, disc.x - centre.x);
  const first = Math.round((outward / TURN) * directions);
  const side = (along: number): number => Math.sign(Math.round(along));
  for (const gap of gaps)
    for (let tried = 0; tried < directions; tried++) {
      const angle = (TURN * (first + Math.ceil(tried / 2) * (-1) ** tried)) / directions;
      const [edge, way] = [polar(angle, BOW_REACH * disc.radius + gap * height), polar(angle, 10)];
      const x = disc.x + edge.x + (side(way.x) * width) / 2;
      const box = { x, y: disc.y + edge.y + (side(way.y) * height) / 2, width, height };
      if ((!view || isInside(box, view)) && isClear(box, nearDiscs, nearNames)) return box;
    }
  return view ? placeName(ship, disc, { ...scale, view: undefined }, discs, names) : null;
}

function berthsOf(placed: [MapShip, Disc][], scale: MapScale): Map<string, Berth> {
  const discs = placed.map(([, disc]) => disc);
  const names: Box[] = [];
  return new Map(
    placed.map(([ship, disc]) => {
      const box = ship.nameWidth > 0 ? placeName(ship, disc, scale, discs, names) : null;
      if (box) names.push(box);
      return [ship.id, { ...disc, name: box && { ...box, x: box.x - disc.x, y: box.y - disc.y } }];
    }),
  );
}

/** The result does not depend on the order of the ships, so a fan stays as it is when the turn passes. */
export function layOutMap(given: readonly MapShip[], scale: MapScale): MapLayout {
  const ships = sortBy(given, ["id"]);
  const placed = [...discsOf(ships, scale.hex)];
  const steady = berthsOf(placed, scale);
  const isLeftOut = ({ id, prominent, nameWidth }: MapShip): boolean =>
    prominent && nameWidth > 0 && !steady.get(id)?.name;
  const berths = ships.some(isLeftOut)
    ? berthsOf(sortBy(placed, [([ship]) => Number(!ship.prominent)]), scale)
    : steady;
  // Both ships of a grapple name the other.
  const grapples = ships.flatMap(({ id, grappled }) =>
    grappled.filter((other) => id < other && berths.has(other)).map((other): [string, string] => [id, other]),
  );
  return { berths, grapples };
}

/** The ends of the line from a ship's ring to its name, measured from the ship. */
export function leaderOf(radius: number, name: Box): [Point, Point] {
  const ship = { x: 0, y: 0 };
  const end = nearestIn(name, ship);
  return [between(ship, end, radius / lengthOf(ship, end)), end];
}

/** The ends of a grapple's line. They lie inside the rings, which in a fan are too close for a line between them. */
export function ropeOf(from: Disc, to: Disc): [Point, Point] {
  const length = Math.max(lengthOf(from, to), from.radius + to.radius);
  return [between(from, to, (0.5 * from.radius) / length), between(to, from, (0.5 * to.radius) / length)];
}
