// How a clip looks at one moment. Nothing is kept from frame to frame, so any renderer can draw any moment.
import {
  angleTo,
  between,
  type Brush,
  clamped,
  distanceTo,
  easedOut,
  INK,
  moved,
  noise,
  type Place,
  type Point,
  pointStruck,
  span,
  TURN,
} from "./brush.ts";
import type { Leg, Spot, Tone } from "./cue.ts";
import { drawBlast, drawBurst, drawWreck } from "./damage.ts";
import { AFTERGLOW } from "./flight.ts";
import { MISSILES } from "./missiles.ts";
import type { Clip, ClipOf } from "./timeline.ts";

/** A map or a deck plan, as it stands in one frame. */
export interface Stage {
  brush: Brush;
  /** Null for what is not drawn here, or what this viewer cannot see. */
  placeOf(spot: Spot): Place | null;
  /** From one hex's centre to the next, and the size of a pixel of the screen, in the stage's own units. */
  hex: number;
  pixel: number;
}

/** One moment of a clip. `age` runs from 0 to 1. */
export interface Moment {
  age: number;
  seed: number;
  /** Set where nothing may move or flash. */
  still: boolean;
}

/** However far out the view is, effects are drawn as if a hex had this many pixels, and words have this many. */
const LEAST_PIXELS = { hex: 56, words: 19 };

const TONES: Record<Tone, { colour: number; size: number }> = {
  plain: { colour: 0xd5deee, size: 0.95 },
  hull: { colour: 0xffd166, size: 1.3 },
  crew: { colour: 0xffb3a7, size: 0.9 },
  grave: { colour: 0xff7a66, size: 0.9 },
  good: { colour: 0x8fe8a4, size: 1.05 },
};

function unitOf({ hex, pixel }: Stage): number {
  return Math.max(hex, LEAST_PIXELS.hex * pixel);
}

/** The two ends of a shot. A miss is aimed clear of its target, to one side or the other. */
function aimOf(stage: Stage, shooter: Place, target: Place, hit: boolean, seed: number): [Point, Point] {
  const unit = unitOf(stage);
  // Within one hex there is no line between the ships, so the shot comes from astern of the shooter.
  const isAlongside = distanceTo(shooter, target) < 0.2 * stage.hex;
  const origin = isAlongside ? moved(shooter, shooter.angle, -0.9 * unit) : shooter;
  const angle = angleTo(origin, target);
  const from = moved(origin, angle, Math.min(0.6 * shooter.radius, distanceTo(origin, target) / 5));
  const wide = (noise(seed, 902) < 0.5 ? -1 : 1) * (target.radius + unit * (0.15 + 0.25 * noise(seed, 903)));
  return [from, hit ? pointStruck(target, seed) : moved(target, angle + TURN / 4, wide)];
}

function drawMissile(
  stage: Stage,
  clip: ClipOf<"missile">,
  target: Place,
  { age, seed, still }: Moment,
): void {
  const shooter = stage.placeOf(clip.from);
  if (!shooter) return;
  const { brush } = stage;
  const { hit, energy, missile } = clip;
  const [from, to] = aimOf(stage, shooter, target, hit, seed);
  const unit = unitOf(stage);
  if (still)
    span(brush, "bar", [from, to], 0.03 * unit, hit ? INK.spark : INK.smoke, 0.6 * Math.sin(Math.PI * age));
  else MISSILES[missile].draw({ brush, from, to, flown: age * (1 + AFTERGLOW), hit, energy, unit, seed });
}

function drawWords(stage: Stage, clip: ClipOf<"words">, place: Place, { age, still }: Moment): void {
  const { colour, size } = TONES[clip.tone];
  const line = Math.max(0.23 * stage.hex, LEAST_PIXELS.words * stage.pixel);
  const risen = still ? 0.5 : 0.7 * easedOut(age);
  const pop = still ? 1 : 1 + 0.45 * (1 - easedOut(7 * age));
  const y =
    place.y - (clip.on.part === undefined ? 0.95 : 0.2) * place.radius - line * (risen + 1.25 * clip.row);
  const alpha = Math.min(clamped(age * (still ? 6 : 20)), clamped(5 * (1 - age)));
  stage.brush.write(clip.text, { x: place.x, y }, line * size * pop, colour, alpha);
}

/** Draws any clip but a move, which is drawn by moving the vessel itself. */
export function drawClip(stage: Stage, clip: Clip, moment: Moment): void {
  const place = stage.placeOf(clip.on);
  if (!place || clip.kind === "sail") return;
  if (clip.kind === "missile") return drawMissile(stage, clip, place, moment);
  if (clip.kind === "words") return drawWords(stage, clip, place, moment);
  const { age, seed, still } = moment;
  if (still) return;
  const blow = { brush: stage.brush, at: place, size: unitOf(stage), age, seed };
  if (clip.kind === "wreck") drawWreck(blow, place, clip.flesh);
  else if (clip.area) drawBlast(blow, clip.energy ?? "fire");
  else drawBurst({ ...blow, at: pointStruck(place, seed), size: blow.size * clip.size }, clip.energy);
}

/** Where a vessel was after each leg, worked back from where its course ends. */
export function waypointsOf(course: readonly Leg[], end: Place, hex: number): Place[] {
  const places = [end];
  for (const { ahead, turn } of course.toReversed()) {
    const next = places[0] as Place;
    places.unshift({
      ...next,
      ...moved(next, next.angle, -ahead * hex),
      angle: next.angle - (turn * TURN) / 6,
    });
  }
  return places;
}

function mixed(from: Place, to: Place, share: number): Place {
  return { ...from, ...between(from, to, share), angle: from.angle + (to.angle - from.angle) * share };
}

/** A vessel's place part way through a move. It gathers way, rounds each corner, and comes to rest. */
export function placeOnCourse(
  waypoints: readonly Place[],
  { first, last }: ClipOf<"sail">,
  age: number,
): Place {
  const exactly = (legs: number): Place => {
    const from = waypoints[Math.floor(legs)] as Place;
    return mixed(from, waypoints[Math.floor(legs) + 1] ?? from, legs % 1);
  };
  const legs = first + ((last - first) * (1 - Math.cos(Math.PI * clamped(age)))) / 2;
  const rounding = Math.min(0.6, legs - first, last - legs);
  return mixed(exactly(legs - rounding), exactly(legs + rounding), 0.5);
}

/** A wake along the part of the course that has been sailed. `age` goes on past 1 while the wake fades. */
export function drawWake(stage: Stage, waypoints: readonly Place[], clip: ClipOf<"sail">, age: number): void {
  const count = Math.min(60, 7 * (clip.last - clip.first));
  for (let index = 0; index < count; index++) {
    const since = age - index / count;
    if (since < 0 || since > 1) continue;
    const at = placeOnCourse(waypoints, clip, index / count);
    const alpha = 0.5 * (1 - since) * clamped(8 * since) * clamped(4 * (1.25 - age));
    stage.brush.put("glow", at, 0.2 * unitOf(stage), INK.wake, alpha, at.angle, 0.5 * stage.hex);
  }
}
