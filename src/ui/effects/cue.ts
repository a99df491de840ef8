// What an event asks to have shown. Its formatter gives the cues, so they hold only what its card would tell.
import type { Family } from "../../engine/state/weapon.ts";

/** A vessel, or one module on its plan. */
export interface Spot {
  ship: string;
  part?: string | undefined;
}

export type Missile =
  | "arrow"
  | "bite"
  | "blades"
  | "bolt"
  | "chain"
  | "flame"
  | "greatShot"
  | "lash"
  | "lightning"
  | "line"
  | "orb"
  | "pellets"
  | "ram"
  | "rocket"
  | "scatter"
  | "shot"
  | "slug"
  | "spines"
  | "stone";

/** What a spell or a blast is made of, which gives it its colours. */
export type Energy = "fire" | "cold" | "lightning" | "acid" | "shadow" | "light" | "arcane";

/** One hex ahead or astern, or one side of a hex to starboard or to port. */
export interface Leg {
  ahead: number;
  turn: number;
}

export type Tone = "plain" | "hull" | "crew" | "grave" | "good";

/** An attack, a blast or a move opens a beat of the timeline. The other cues tell how the open beat turned out. */
export type Cue =
  /** One that `repeats` is made again for each result after its first. */
  | {
      kind: "attack";
      missile: Missile;
      from: string;
      to: string;
      energy?: Energy;
      area?: boolean;
      repeats?: boolean;
    }
  | { kind: "blast"; on: Spot; energy?: Energy; area?: boolean }
  | { kind: "sail"; ship: string; legs: Leg[] }
  | { kind: "result"; hit: boolean; critical?: boolean }
  | { kind: "amount"; on: Spot; tone: "hull" | "crew" | "good"; amount: number }
  | { kind: "caption"; on: Spot; tone: Tone; text: string }
  | { kind: "wreck"; on: Spot; flesh?: boolean };

const FAMILY_MISSILES: Record<Family, Missile> = {
  accelerator: "slug",
  ballista: "bolt",
  bombard: "shot",
  "great-bombard": "greatShot",
  catapult: "stone",
  "greek-fire": "flame",
  jettison: "scatter",
  sweeper: "chain",
  rocket: "rocket",
  "slug-thrower": "pellets",
  "grappling-line": "line",
  natural: "bite",
};

/** A creature's weapons share one family, and are told apart by their stock pictures. */
const NATURAL_MISSILES: Partial<Record<string, Missile>> = {
  "breath.svg": "flame",
  "sting.svg": "spines",
  "tentacles.svg": "lash",
};

export function missileOf(family: Family = "ballista", img = ""): Missile {
  return (family === "natural" && NATURAL_MISSILES[img.split("/").at(-1) ?? ""]) || FAMILY_MISSILES[family];
}

const ENERGIES: Partial<Record<string, Energy>> = {
  fire: "fire",
  cold: "cold",
  lightning: "lightning",
  electricity: "lightning",
  acid: "acid",
  poison: "acid",
  necrotic: "shadow",
  negative: "shadow",
  radiant: "light",
  positive: "light",
};

export function energyOf(damageType = ""): Energy {
  return ENERGIES[damageType] ?? "arcane";
}

/** With `still`, words and lines fade in and out, and nothing moves or flashes. */
export const MOTIONS = ["full", "still", "off"] as const;
export type Motion = (typeof MOTIONS)[number];
