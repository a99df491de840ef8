import { memoize } from "../../../engine/memoize.ts";
import { type Hex, placedFrom, type Position, seenFrom } from "../hexes/hex.ts";
import { afterStep, type Handling, type Move, type Step, stepFault, type Underway } from "./movement.ts";

export interface Course extends Underway {
  steps: Step[];
}

const SEARCHED: Step[] = ["ahead", "port", "starboard", "astern", "free-port", "free-starboard"];
const ORIGIN = { q: 0, r: 0, heading: 0 };
const remembered = memoize<Course[]>();

function stateKey({ position, move }: Underway): string {
  return [position.q, position.r, position.heading, move.way, move.turnsInHex, move.over].join();
}

/** Breadth first, so each state is first met by its fewest steps. */
function search(handling: Handling, move: Move): Course[] {
  const queue: Course[] = [{ position: ORIGIN, move: { ...move }, steps: [] }];
  const cheapest = new Map([[stateKey({ position: ORIGIN, move }), move.spent]]);
  for (const course of queue) {
    for (const step of SEARCHED) {
      if (stepFault(handling, course.move, step)) continue;
      const next = afterStep(handling, course, step);
      const key = stateKey(next);
      if ((cheapest.get(key) ?? Infinity) <= next.move.spent) continue;
      cheapest.set(key, next.move.spent);
      queue.push({ ...next, steps: [...course.steps, step] });
    }
  }
  return queue.sort((a, b) => a.move.spent - b.move.spent);
}

/**
 * Every legal way to go on with a move, cheapest first, as seen from the ship: see `seenFrom`.
 * They depend only on how it handles, so they are worked out once.
 */
export function relativeCourses(handling: Handling, move: Move): readonly Course[] {
  const { rating, maneuverClass, majorHelm, speed } = handling;
  const key = `${rating}${maneuverClass}${+majorHelm}${speed}${move.begun || move.over ? JSON.stringify(move) : ""}`;
  return remembered(key, () => search(handling, move));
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
export function coursesInto(handling: Handling, { position, move }: Underway, hex: Hex): Course[] {
  const { q, r } = seenFrom(position, hex);
  return relativeCourses(handling, move)
    .filter((course) => course.position.q === q && course.position.r === r && entersHex(course))
    .map((course) => fromShip(position, course));
}

/** The cheapest course to each other hex that the ship can reach. */
export function cheapestCourses(handling: Handling, { position, move }: Underway): Course[] {
  const byHex = new Map<string, Course | null>([["0,0", null]]);
  for (const course of relativeCourses(handling, move).filter(entersHex)) {
    const key = `${course.position.q},${course.position.r}`;
    if (!byHex.has(key)) byHex.set(key, fromShip(position, course));
  }
  return [...byHex.values()].filter((course) => course !== null);
}
