// Plays timelines one after another on any stage. It is told the time, so it needs no clock and no browser.
import { noise, type Place } from "./brush.ts";
import { drawWear, showsWear, type Wear } from "./damage.ts";
import { drawClip, drawWake, placeOnCourse, type Stage, waypointsOf } from "./looks.ts";
import type { SoundName } from "./sounds.ts";
import type { Timeline } from "./timeline.ts";

/** Where each vessel that sails ends up, and the distance between hexes, on the map. */
export interface Arrivals {
  places: ReadonlyMap<string, Place>;
  hex: number;
}

interface Act {
  timeline: Timeline;
  courses: Map<string, Place[]>;
  seed: number;
  /** When it was free to begin, and when it did. */
  ready?: number;
  start?: number;
  speed: number;
  soundsPlayed: number;
}

/** Each timeline that waits behind another speeds that one up, so that a fleet's round does not fall far behind. */
const HURRY = { each: 0.25, most: 3 };
/** A tab in the background draws no frames, so its timelines would pile up. */
const MOST_WAITING = 60;
/** A sound that is later than this would no longer belong to what is seen. */
const LATEST_SOUND_MS = 250;
/** A wake goes on fading for this long after its move. */
const WAKE_MS = 300;

function seedOf(id: string): number {
  let seed = 0;
  for (let index = 0; index < id.length; index++) seed = noise(seed, id.charCodeAt(index)) * 2 ** 20;
  return Math.floor(seed);
}

export class Show {
  #acts: Act[] = [];
  #added = 0;
  #now = 0;
  #wear = new Map<string, Wear>();
  #nextWear: ReadonlyMap<string, Wear> = new Map();

  get isPlaying(): boolean {
    return this.#acts.length > 0;
  }

  /** Whether any vessel smokes or bears scars, which are drawn between timelines too. */
  get hasWear(): boolean {
    return this.#wear.size + this.#nextWear.size > 0;
  }

  /** Whether any vessel is still to sail a course. */
  get isSailing(): boolean {
    return this.#acts.some(({ courses }) => courses.size > 0);
  }

  /**
   * Queues a timeline, and holds its vessels at the start of their courses. Gives a function to call with the time
   * once it may begin, or with null if it never will.
   */
  add(timeline: Timeline, arrivals?: Arrivals): (now: number | null) => void {
    const courses = new Map<string, Place[]>();
    for (const clip of timeline.clips) {
      const end = arrivals?.places.get(clip.on.ship);
      if (clip.kind === "sail" && arrivals && end)
        courses.set(clip.on.ship, waypointsOf(clip.course, end, arrivals.hex));
    }
    const act: Act = { timeline, courses, seed: 101 * this.#added++, speed: 1, soundsPlayed: 0 };
    if (timeline.clips.length > 0) this.#acts = [...this.#acts.slice(1 - MOST_WAITING), act];
    return (now) => {
      if (now === null) this.#acts = this.#acts.filter((other) => other !== act);
      else act.ready = now;
    };
  }

  /** Drops all that is playing or waiting. */
  skip(): void {
    this.#acts = [];
  }

  /** Tells how the vessels stand. One that is still to be struck keeps its old look until then. */
  setWear(wear: ReadonlyMap<string, Wear>): void {
    this.#nextWear = new Map([...wear].filter(([, one]) => showsWear(one)));
  }

  /** Moves on to a time in milliseconds, and gives the sounds that have come due. */
  advance(now: number): SoundName[] {
    this.#now = now;
    let free = -Infinity;
    for (const [index, act] of this.#acts.entries()) {
      if (act.ready === undefined || (act.start === undefined && free > now)) break;
      if (act.start === undefined) {
        act.start = Math.max(act.ready, free);
        act.speed = Math.min(HURRY.most, 1 + HURRY.each * (this.#acts.length - index - 1));
      }
      free = act.start + act.timeline.handover / act.speed;
    }
    const sounds = this.#acts.flatMap((act) => this.#soundsDue(act));
    this.#acts = this.#acts.filter(
      (act) => this.#timeIn(act) < act.timeline.lasts + (act.courses.size > 0 ? WAKE_MS : 0),
    );
    this.#updateWear();
    return sounds;
  }

  /** Where to draw the vessels that are sailing, or waiting to. */
  places(): Map<string, Place> {
    const places = new Map<string, Place>();
    for (const act of this.#acts)
      for (const clip of act.courses.size > 0 ? act.timeline.clips : []) {
        const waypoints = act.courses.get(clip.on.ship);
        const age = (this.#timeIn(act) - clip.at) / clip.lasts;
        if (clip.kind === "sail" && waypoints && age < 1 && !places.has(clip.on.ship))
          places.set(clip.on.ship, placeOnCourse(waypoints, clip, age));
      }
    return places;
  }

  /** Draws the vessels' wear, which is for a map and not for a plan. */
  drawWear(stage: Stage, still: boolean): void {
    for (const [ship, wear] of this.#wear) {
      const place = stage.placeOf({ ship });
      if (place) drawWear(stage.brush, place, wear, still ? 0 : this.#now, seedOf(ship));
    }
  }

  draw(stage: Stage, still: boolean): void {
    for (const act of this.#acts) {
      const time = this.#timeIn(act);
      for (const clip of time < 0 ? [] : act.timeline.clips) {
        const age = (time - clip.at) / clip.lasts;
        const waypoints = act.courses.get(clip.on.ship);
        if (clip.kind === "sail" && waypoints && stage.placeOf(clip.on))
          drawWake(stage, waypoints, clip, age);
        else if (age >= 0 && age < 1) drawClip(stage, clip, { age, seed: act.seed + clip.seed, still });
      }
    }
  }

  /** Negative until it has begun. */
  #timeIn({ start, speed }: Act): number {
    return start === undefined ? -1 : (this.#now - start) * speed;
  }

  #soundsDue(act: Act): SoundName[] {
    const time = this.#timeIn(act);
    const due = act.timeline.sounds.slice(act.soundsPlayed).filter(({ at }) => at <= time);
    act.soundsPlayed += due.length;
    return due.filter(({ at }) => time - at < LATEST_SOUND_MS * act.speed).map(({ name }) => name);
  }

  #updateWear(): void {
    const isAwaited = (ship: string): boolean =>
      this.#acts.some((act) =>
        act.timeline.clips.some(
          ({ kind, on, at }) => kind === "words" && on.ship === ship && at > this.#timeIn(act),
        ),
      );
    for (const ship of new Set([...this.#wear.keys(), ...this.#nextWear.keys()])) {
      const next = this.#nextWear.get(ship);
      if (next === this.#wear.get(ship) || isAwaited(ship)) continue;
      if (next) this.#wear.set(ship, next);
      else this.#wear.delete(ship);
    }
  }
}
