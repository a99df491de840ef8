import { memoize } from "../../../engine/memoize.ts";
import { type Hex, neighbour, placedFrom, type Position, seenFrom } from "../../../engine/hex.ts";
import { hexKey, TERRAIN_BITS, type TerrainMap } from "../terrain/terrain-map.ts";
import {
  afterStep,
  type Handling,
  type Move,
  pointRange,
  type Step,
  stepFault,
  type Underway,
} from "./movement.ts";

export interface Course extends Underway {
  steps: Step[];
  /** The hexes of rubble that it enters. */
  rubble: number;
}

const SEARCHED: Step[] = ["ahead", "port", "starboard", "astern", "free-port", "free-starboard"];
const ORIGIN = { q: 0, r: 0, heading: 0 };
const IN_THE_WAY = TERRAIN_BITS.asteroid | TERRAIN_BITS.rubble;

const remembered = memoize<Course[]>(2000);

/** No move reaches 64 hexes, or turns 8 times in one. */
function stateKey({ position: { q, r, heading }, move }: Underway): number {
  return (
    (((((q & 127) << 7) | (r & 127)) * 6 + heading) * 3 + move.way + 1) * 16 +
    2 * (move.turnsInHex & 7) +
    Number(move.over)
  );
}

/** Breadth first, so each state is first met by its fewest steps. A dearer way to it is kept if it meets less rubble. */
function search(handling: Handling, move: Move, obstacles: ReadonlyMap<number, number>): Course[] {
  const start: Course = { position: ORIGIN, move: { ...move }, steps: [], rubble: 0 };
  const queue = [start];
  const reached = new Map([[stateKey(start), [start]]]);
  for (const course of queue) {
    for (const step of SEARCHED) {
      if (stepFault(handling, course.move, step)) continue;
      const next = afterStep(handling, course, step);
      const entered =
        step === "ahead" || step === "astern"
          ? (obstacles.get(hexKey(next.position.q, next.position.r)) ?? 0)
          : 0;
      if (entered & TERRAIN_BITS.asteroid) continue;
      const rubble = course.rubble + Number(entered !== 0);
      const key = stateKey(next);
      const rivals = reached.get(key) ?? [];
      if (rivals.some((rival) => rival.move.spent <= next.move.spent && rival.rubble <= rubble)) continue;
      const found = { position: next.position, move: next.move, steps: [...course.steps, step], rubble };
      rivals.push(found);
      reached.set(key, rivals);
      queue.push(found);
    }
  }
  return queue.sort((a, b) => a.move.spent - b.move.spent);
}

/** The asteroids and rubble that a move could enter, as the ship sees them. */
function obstaclesAround(
  map: TerrainMap,
  handling: Handling,
  { position, move }: Underway,
): Map<number, number> {
  const obstacles = new Map<number, number>();
  const reach = map.isEmpty
    ? -1
    : Math.max(pointRange(handling, 1).most, pointRange(handling, -1).most) - move.spent;
  const [ahead, toPort] = [neighbour(ORIGIN, position.heading), neighbour(ORIGIN, position.heading - 1)];
  for (let q = -reach; q <= reach; q++) {
    for (let r = Math.max(-reach, -reach - q); r <= Math.min(reach, reach - q); r++) {
      const bits =
        map.bitsAt(position.q + q * toPort.q + r * ahead.q, position.r + q * toPort.r + r * ahead.r) &
        IN_THE_WAY;
      if (bits) obstacles.set(hexKey(q, r), bits);
    }
  }
  return obstacles;
}

/**
 * Every legal way to go on with a move, cheapest first, as seen from the ship: see `seenFrom`.
 * They depend only on how it handles and on what lies around it, so they are worked out once.
 */
export function relativeCourses(map: TerrainMap, handling: Handling, now: Underway): readonly Course[] {
  const { rating, maneuverClass, majorHelm, speed } = handling;
  const { move } = now;
  const obstacles = obstaclesAround(map, handling, now);
  let key = `${rating}${maneuverClass}${+majorHelm}${speed}${move.begun || move.over ? JSON.stringify(move) : ""}`;
  for (const [hex, bits] of obstacles) key += ` ${hex}:${bits}`;
  return remembered(key, () => search(handling, move, obstacles));
}

/** A course to a hex ends as it enters, which leaves its turns there to the helmsman. */
function entersHex({ steps }: Course): boolean {
  const last = steps[steps.length - 1];
  return last === "ahead" || last === "astern";
}

function fromShip(start: Position, course: Course): Course {
  return { ...course, position: placedFrom(start, course.position) };
}

/** Every legal way into one hex, cheapest first. */
export function coursesInto(map: TerrainMap, handling: Handling, now: Underway, hex: Hex): Course[] {
  const { q, r } = seenFrom(now.position, hex);
  return relativeCourses(map, handling, now)
    .filter((course) => course.position.q === q && course.position.r === r && entersHex(course))
    .map((course) => fromShip(now.position, course));
}

/** To each other hex that the ship can reach, the cheapest of the courses that meet least rubble. */
export function bestCourses(map: TerrainMap, handling: Handling, now: Underway): Course[] {
  const byHex = new Map<number, Course>();
  for (const course of relativeCourses(map, handling, now).filter(entersHex)) {
    const key = hexKey(course.position.q, course.position.r);
    if (key !== hexKey(0, 0) && course.rubble < (byHex.get(key)?.rubble ?? Infinity)) byHex.set(key, course);
  }
  return [...byHex.values()].map((course) => fromShip(now.position, course));
}
