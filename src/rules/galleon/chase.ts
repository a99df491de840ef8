export const TRACK = { caught: 0, start: 3, escaped: 6 } as const;

export const COURSES = ["close", "hold", "open", "flee"] as const;
export type Course = (typeof COURSES)[number];

export const CHASE_ENDS = ["caught", "escaped"] as const;
export type ChaseEnd = (typeof CHASE_ENDS)[number];

const STEP: Record<Course, number> = { close: -1, hold: 0, open: 1, flee: 1 };

/** One step the winner's way. The ends of the track finish a chase only when someone is fleeing. */
export function chaseStep(
  distance: number,
  winner: Course,
  fleeing: boolean,
): { distance: number; end: ChaseEnd | null } {
  const step = STEP[winner];
  const after = Math.min(TRACK.escaped, Math.max(TRACK.caught, distance + step));
  const end = step > 0 ? "escaped" : "caught";
  return { distance: after, end: fleeing && step !== 0 && after === TRACK[end] ? end : null };
}

/** How many steps a distance lies outside those at which a weapon works. */
export function stepsOutside(
  { nearest, farthest }: { nearest: number; farthest: number },
  distance: number,
): number {
  return Math.max(0, nearest - distance, distance - farthest);
}
