// Lays a command's cues out in time. It knows nothing of where the ships are, or of what draws them.
import { clamp, groupBy } from "es-toolkit";
import type { Translate } from "../i18n.ts";
import type { Cue, Energy, Leg, Missile, Spot, Tone } from "./cue.ts";
import { AFTERGLOW } from "./flight.ts";
import { MISSILES } from "./missiles.ts";
import type { SoundName } from "./sounds.ts";

/** In milliseconds from the start of its timeline. Clips with one seed scatter alike, so a burst is where its shot lands. */
interface Timed {
  at: number;
  lasts: number;
  seed: number;
}

export type Clip = Timed &
  (
    | { kind: "missile"; missile: Missile; from: Spot; on: Spot; energy: Energy; hit: boolean }
    | { kind: "burst"; on: Spot; energy: Energy | null; area: boolean; size: number }
    | { kind: "wreck"; on: Spot; flesh: boolean }
    /** `row` keeps it clear of the other words on its spot. */
    | { kind: "words"; on: Spot; tone: Tone; text: string; row: number }
    /** `course` is all that the ship sails in this timeline, of which the clip covers the legs from `first` up to `last`. */
    | { kind: "sail"; on: Spot; course: Leg[]; first: number; last: number }
  );

export type ClipOf<Kind extends Clip["kind"]> = Extract<Clip, { kind: Kind }>;

export interface Timeline {
  clips: Clip[];
  sounds: { at: number; name: SoundName }[];
  /** When the last blow has landed, and the next timeline may begin while this one fades. */
  handover: number;
  lasts: number;
}

type CueOf<Kind extends Cue["kind"]> = Extract<Cue, { kind: Kind }>;
type Told = CueOf<"amount" | "caption">;
type Label = Told & { at: number };

interface Beat {
  opener: CueOf<"attack" | "blast" | "sail"> | null;
  /** Whether a result has said if it hit. */
  isRolled: boolean;
  hit: boolean;
  critical: boolean;
  told: Told[];
  wrecks: CueOf<"wreck">[];
}

/** However many weapons fire, they have all been let off within `volley`. */
const MS = { betweenShots: 260, volley: 1000, leg: 170, burst: 650, blast: 900, words: 1250, wreck: 1300 };
const SAIL_MS = { least: 380, most: 1200 };
const REST_MS = 300;
/** The same sound twice within this time is one noise, only louder. */
const ECHO_MS = 110;
/** More labels than this on one spot cannot be read, so they are summed. */
const MOST_LABELS = 4;

function beatsOf(cues: readonly Cue[]): Beat[] {
  const beats: Beat[] = [];
  const open = (opener: Beat["opener"]): Beat => {
    const beat = { opener, isRolled: false, hit: true, critical: false, told: [], wrecks: [] };
    beats.push(beat);
    return beat;
  };
  for (const cue of cues) {
    let last = beats.at(-1);
    if (cue.kind === "sail" && last?.opener?.kind === "sail" && last.opener.ship === cue.ship)
      last.opener = { ...cue, legs: [...last.opener.legs, ...cue.legs] };
    else if (cue.kind === "attack" || cue.kind === "blast" || cue.kind === "sail") open(cue);
    else {
      const isBlow = "tone" in cue && cue.tone === "hull";
      const attack = last?.opener?.kind === "attack" ? last.opener : null;
      if (cue.kind === "result" && attack?.repeats && last?.isRolled) last = open(attack);
      // Damage to the target shows that an attack struck. Other damage after a miss had another cause.
      if (isBlow && last && attack?.to === cue.on.ship) {
        last = beats.findLast(({ opener, hit }) => opener === attack && hit) ?? last;
        last.hit = true;
      }
      const beat = !last || last.opener?.kind === "sail" || (isBlow && !last.hit) ? open(null) : last;
      if (cue.kind === "result")
        Object.assign(beat, { isRolled: true, hit: cue.hit, critical: cue.critical === true });
      else if (cue.kind === "wreck") beat.wrecks.push(cue);
      else beat.told.push(cue);
    }
  }
  return beats;
}

function keyOf({ ship, part = "" }: Spot): string {
  return `${ship} ${part}`;
}

/** Labels that are alike, as one that appears with the last of them. */
function summed(t: Translate, alike: readonly Label[]): Label & { text: string } {
  const last = alike.at(-1) as Label;
  if (last.kind === "caption")
    return alike.length > 1
      ? { ...last, text: t("Effects.times", { text: last.text, count: alike.length }) }
      : last;
  const amount = alike.reduce((sum, one) => sum + (one.kind === "amount" ? one.amount : 0), 0);
  return { ...last, text: t(`Effects.amount.${last.tone}`, { amount }) };
}

function wordsOf(t: Translate, labels: readonly Label[]): Clip[] {
  return Object.values(groupBy(labels, ({ on }) => keyOf(on))).flatMap((here) => {
    const sorted = here.toSorted((a, b) => a.at - b.at);
    const likeness = (label: Label): string =>
      [here.length <= MOST_LABELS && label.at, label.tone, label.kind === "caption" && label.text].join();
    const freeAt: number[] = [];
    return Object.values(groupBy(sorted, likeness))
      .map((alike) => summed(t, alike))
      .toSorted((a, b) => a.at - b.at)
      .map(({ at, on, tone, text }): Clip => {
        const free = freeAt.findIndex((time) => time <= at);
        const row = free < 0 ? freeAt.length : free;
        freeAt[row] = at + MS.words;
        return { kind: "words", at, lasts: MS.words, seed: 0, on, tone, text, row };
      });
  });
}

/** Gathers the clips, sounds and labels of one timeline. */
class Layout {
  readonly clips: Clip[] = [];
  readonly sounds: Timeline["sounds"] = [];
  readonly labels: Label[] = [];
  /** When the next beat may start, and when all so far have landed. */
  #next = 0;
  landed = 0;
  readonly #courses = new Map<string, Leg[]>();

  sail({ ship, legs }: CueOf<"sail">, seed: number): void {
    const course = this.#courses.get(ship) ?? [];
    this.#courses.set(ship, course);
    const first = course.length;
    const last = course.push(...legs);
    const lasts = clamp(MS.leg * legs.length, SAIL_MS.least, SAIL_MS.most);
    this.clips.push({ kind: "sail", at: this.landed, lasts, seed, on: { ship }, course, first, last });
    this.#next = this.landed += lasts;
  }

  strike(t: Translate, beat: Beat, seed: number, gap: number): void {
    const { opener, hit, told, wrecks } = beat;
    // What no attack opens, such as a fire at the start of a turn, waits for the shots that are in the air.
    let at = opener?.kind === "attack" ? this.#next : Math.max(this.#next, this.landed - MS.betweenShots);
    this.#next = at + gap;
    const blow = told.find(({ tone }) => tone === "hull");
    if (opener?.kind === "attack") {
      const struck = told.find(({ on }) => on.ship === opener.to)?.on ?? { ship: opener.to };
      at = this.#launch(opener, beat, struck, { at, seed });
      if (!hit) this.labels.push({ kind: "caption", at, on: struck, tone: "plain", text: t("Card.miss") });
    } else if (opener?.kind === "blast") this.#burst(opener.on, opener, beat, { at, seed });
    else if (blow) this.#burst(blow.on, {}, beat, { at, seed });
    this.labels.push(...told.map((label) => ({ ...label, at })));
    this.landed = Math.max(this.landed, at);
    for (const { on, flesh = false } of wrecks) {
      this.clips.push({ kind: "wreck", at: this.landed, lasts: MS.wreck, seed, on, flesh });
      this.sounds.push({ at: this.landed, name: "wreck" });
    }
  }

  /** Gives the time at which it arrives. */
  #launch(attack: CueOf<"attack">, beat: Beat, on: Spot, { at, seed }: Omit<Timed, "lasts">): number {
    const { missile, from, area } = attack;
    const { flight, sound, impact, size, energy: own } = MISSILES[missile];
    const energy = attack.energy ?? own;
    const lasts = flight * (1 + AFTERGLOW);
    const flown = { missile, from: { ship: from }, on, energy: energy ?? "fire", hit: beat.hit };
    this.clips.push({ kind: "missile", at, lasts, seed, ...flown });
    if (sound) this.sounds.push({ at, name: sound });
    const arrival = at + flight;
    if (!beat.hit) this.sounds.push({ at: arrival, name: "miss" });
    else if (size > 0) this.#burst(on, { energy, area, size, impact }, beat, { at: arrival, seed });
    return arrival;
  }

  #burst(
    on: Spot,
    look: {
      energy?: Energy | undefined;
      area?: boolean | undefined;
      size?: number;
      impact?: SoundName | undefined;
    },
    { critical }: Beat,
    { at, seed }: Omit<Timed, "lasts">,
  ): void {
    const { energy = null, area = false, size = 1, impact = "hit" } = look;
    const lasts = area ? MS.blast : MS.burst;
    this.clips.push({ kind: "burst", at, lasts, seed, on, energy, area, size: size * (critical ? 1.5 : 1) });
    this.sounds.push({ at, name: area || critical ? "blast" : impact });
  }
}

function withoutEchoes(sounds: Timeline["sounds"]): Timeline["sounds"] {
  const latest = new Map<SoundName, number>();
  return sounds
    .toSorted((a, b) => a.at - b.at)
    .filter(({ at, name }) => at - (latest.get(name) ?? -Infinity) >= ECHO_MS && latest.set(name, at));
}

export function timelineOf(t: Translate, cues: readonly Cue[]): Timeline {
  const beats = beatsOf(cues);
  const gap = Math.min(MS.betweenShots, MS.volley / beats.length);
  const layout = new Layout();
  for (const [seed, beat] of beats.entries()) {
    if (beat.opener?.kind === "sail") layout.sail(beat.opener, seed);
    else layout.strike(t, beat, seed, gap);
  }
  const clips = [...layout.clips, ...wordsOf(t, layout.labels)];
  const lasts = clips.reduce((latest, clip) => Math.max(latest, clip.at + clip.lasts), 0);
  return {
    clips,
    sounds: withoutEchoes(layout.sounds),
    handover: Math.min(lasts, layout.landed + REST_MS),
    lasts,
  };
}
