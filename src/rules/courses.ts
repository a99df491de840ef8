import { afterStep, type Handling, type Step, stepFault, type Underway } from "./movement.ts";

export interface Course extends Underway {
  steps: Step[];
}

const PAID_STEPS = ["ahead", "port", "starboard", "astern"] as const;

function stateKey({ position, move }: Underway): string {
  return [position.q, position.r, position.heading, move.way, move.turnsInHex].join();
}

/**
 * Every legal way into a hex, cheapest first. A course ends as it enters the hex,
 * which leaves its turns there to the helmsman.
 */
export function legalCourses(handling: Handling, start: Underway): Course[] {
  // Breadth first, so each state is first met by its fewest steps.
  const queue: Course[] = [{ ...start, steps: [] }];
  const cheapest = new Map([[stateKey(start), start.move.spent]]);
  for (const course of queue) {
    for (const step of PAID_STEPS) {
      if (stepFault(handling, course.move, step)) continue;
      const next = afterStep(handling, course, step);
      const key = stateKey(next);
      if ((cheapest.get(key) ?? Infinity) <= next.move.spent) continue;
      cheapest.set(key, next.move.spent);
      queue.push({ ...next, steps: [...course.steps, step] });
    }
  }
  return queue
    .filter(({ steps }) => steps.at(-1) === "ahead" || steps.at(-1) === "astern")
    .sort((a, b) => a.move.spent - b.move.spent);
}

/** The cheapest course to each other hex that the ship can reach. */
export function cheapestCourses(handling: Handling, start: Underway): Course[] {
  const byHex = new Map<string, Course | null>([[`${start.position.q},${start.position.r}`, null]]);
  for (const course of legalCourses(handling, start)) {
    const key = `${course.position.q},${course.position.r}`;
    if (!byHex.has(key)) byHex.set(key, course);
  }
  return [...byHex.values()].filter((course) => course !== null);
}
