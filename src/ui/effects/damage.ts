// How damage looks: a burst where a blow lands, a wreck breaking up, and the wear that stays on a vessel.
import type { HullState } from "../../engine/state/vessel.ts";
import {
  type Brush,
  clamped,
  easedOut,
  ENERGY_INKS,
  INK,
  moved,
  noise,
  type Place,
  type Point,
  TURN,
} from "./brush.ts";
import type { Energy } from "./cue.ts";

/** What anyone can see of a vessel's state. */
export interface Wear {
  state: HullState;
  burning: boolean;
  /** A creature has no planks to lose, and its wounds do not smoke. */
  flesh?: boolean;
}

/** One moment of something that flies apart. Its `age` runs from 0 to 1. */
export interface Blow {
  brush: Brush;
  at: Point;
  size: number;
  age: number;
  seed: number;
}

/** Calls `draw` for pieces that fly outward and slow down. `salt` gives each kind of piece its own directions. */
function spray(
  { at, size, age, seed }: Blow,
  [count, reach, salt]: [number, number, number],
  draw: (point: Point, angle: number, chance: number) => void,
): void {
  for (let index = 0; index < count; index++) {
    const angle = (TURN * (index + noise(seed, salt + index))) / count;
    const chance = noise(seed, salt + 50 + index);
    draw(moved(at, angle, size * reach * (0.35 + 0.65 * chance) * easedOut(age)), angle, chance);
  }
}

/** With no energy it is a solid blow, which throws splinters in place of flames. */
export function drawBurst(blow: Blow, energy: Energy | null): void {
  const { brush, at, size, age, seed } = blow;
  if (age < 0 || age > 1) return;
  const [core, body, edge] = ENERGY_INKS[energy ?? "fire"];
  const [left, flash] = [1 - age, clamped(1 - 2.6 * age)];
  spray(blow, [6, 0.42, 100], (point, angle, chance) =>
    brush.put(
      "smoke",
      point,
      size * (0.25 + 0.45 * age),
      INK.smoke,
      0.6 * left * clamped(6 * age),
      angle + chance,
    ),
  );
  if (energy)
    spray(blow, [8, 0.4, 200], (point, angle, chance) => {
      brush.put("smoke", point, size * (0.25 + 0.3 * age), edge, 0.8 * left ** 2, angle);
      brush.put(
        "glow",
        point,
        size * (0.35 + 0.3 * chance),
        chance < 0.5 ? body : edge,
        left ** 1.5 * clamped(0.2 + 3 * age),
      );
    });
  else
    spray(blow, [9, 0.85, 200], (point, angle, chance) => {
      const colour = chance < 0.6 ? INK.wood : INK.darkWood;
      brush.put(
        "plank",
        point,
        size * (0.3 - 0.12 * chance),
        colour,
        clamped(3 * left),
        angle + 7 * age * chance,
      );
    });
  spray(blow, [11, 1, 300], (point, angle) =>
    brush.put(
      "streak",
      point,
      0.06 * size,
      energy ? core : INK.spark,
      left ** 1.5,
      angle,
      0.36 * size * left,
    ),
  );
  brush.put("ring", at, size * (0.3 + 1.2 * easedOut(age)), body, 0.6 * left ** 3);
  brush.put("glow", at, size * (0.9 + age), body, 0.55 * flash);
  brush.put("star", at, size * (1.3 - age), core, 0.85 * flash, TURN * noise(seed, 0));
}

/** A ball of energy that swallows the vessel. */
export function drawBlast(blow: Blow, energy: Energy): void {
  const { brush, at, size, age } = blow;
  const [, body, edge] = ENERGY_INKS[energy];
  const left = 1 - age;
  spray(blow, [16, 0.85, 400], (point, angle, chance) => {
    brush.put("smoke", point, size * (0.45 + 0.45 * age), edge, 0.7 * left, angle + age);
    brush.put(
      "glow",
      point,
      size * (0.6 + 0.4 * chance),
      chance < 0.6 ? body : edge,
      0.7 * left ** 1.5 * clamped(0.15 + 2.5 * age),
    );
  });
  brush.put("glow", at, size * (0.8 + 1.2 * easedOut(age)), body, 0.7 * left ** 3);
  brush.put("ring", at, size * (0.4 + 2.4 * easedOut(age)), body, left ** 2);
  drawBurst({ ...blow, size: 1.3 * size }, energy);
}

/** Bursts run along the keel, and then the hull goes to pieces. */
export function drawWreck(blow: Blow, { angle }: Place, flesh: boolean): void {
  const { brush, at, size, age, seed } = blow;
  const energy = flesh ? "shadow" : "fire";
  for (const [index, offset] of [0.3, -0.3, 0.05].entries()) {
    const small = { at: moved(at, angle, offset * size), size: 0.6 * size, seed: seed + index + 1 };
    drawBurst({ ...blow, ...small, age: (age - 0.09 * index) / 0.45 }, energy);
  }
  if (age < 0.25) return;
  const last = { ...blow, age: (age - 0.25) / 0.75 };
  drawBlast({ ...last, size: 0.9 * size }, energy);
  spray(last, [22, 1.8, 600], (point, heading, chance) => {
    const colour = flesh ? INK.flesh : chance < 0.5 ? INK.darkWood : INK.wood;
    const [length, spin] = [size * (0.5 - 0.32 * chance), heading + 8 * (chance - 0.5) * last.age];
    brush.put(
      flesh ? "rock" : "plank",
      point,
      flesh ? length / 3 : length,
      colour,
      clamped(4 - 4 * last.age),
      spin,
    );
  });
}

const SCARS: Record<HullState, number> = { sound: 0, scarred: 0, battered: 2, crippled: 4, wrecked: 4 };

export function showsWear({ state, burning }: Wear): boolean {
  return burning || SCARS[state] > 0;
}

/** Calls `draw` for puffs that follow one another for ever, each living for `life` milliseconds. */
function plume(time: number, count: number, life: number, draw: (age: number, puff: number) => void): void {
  for (let index = 0; index < count; index++) {
    const cycles = time / life + index / count;
    draw(cycles % 1, index + count * Math.floor(cycles));
  }
}

/** Smoke goes the same way on every ship, up and to the right, clear of the name beneath it. */
const DRIFT = -1.05;

export function drawWear(brush: Brush, place: Place, wear: Wear, time: number, seed: number): void {
  const { radius, angle } = place;
  const { state, burning, flesh } = wear;
  const [core, body, edge] = ENERGY_INKS.fire;
  const onDeck = (index: number): Point => {
    const keel = moved(place, angle, radius * (((0.618 * index + noise(seed, 0)) % 1) - 0.5));
    return moved(keel, angle + TURN / 4, 0.25 * radius * (noise(seed, index + 1) - 0.5));
  };
  for (let scar = 0; scar < SCARS[state]; scar++) {
    const [at, turn] = [onDeck(scar), angle + TURN * noise(seed, 20 + scar)];
    brush.put("smoke", at, 0.62 * radius, INK.soot, 0.9, turn);
    if (state !== "wrecked") brush.put("crack", at, 0.42 * radius, flesh ? edge : body, 0.9, turn);
  }
  if (state === "wrecked" && !flesh)
    for (let piece = 0; piece < 9; piece++) {
      const chance = noise(seed, 40 + piece);
      const at = moved(place, piece * 0.7 + time / 30_000, radius * (0.6 + 0.5 * chance));
      const spin = piece + (time * (chance - 0.5)) / 1500;
      brush.put("plank", at, radius * (0.6 - 0.25 * chance), piece % 2 ? INK.wood : INK.darkWood, 0.9, spin);
    }

  const isSmouldering = !flesh && (state === "battered" || state === "crippled");
  const puffs = burning ? 18 : isSmouldering ? 3 * SCARS[state] : 0;
  plume(time, puffs, 2600, (age, puff) => {
    const at = moved(
      onDeck(puff % 2),
      DRIFT + 0.6 * (noise(seed, puff) - 0.5),
      radius * age * (burning ? 2.4 : 1.7),
    );
    const alpha = (burning ? 0.9 : 0.7) * clamped(6 * age) * (1 - age);
    // Dark puffs among the pale ones show on a pale map.
    const isDark = puff % 3 === 0;
    brush.put("smoke", at, radius * (0.35 + 0.9 * age), isDark ? INK.soot : INK.smoke, alpha, puff + age);
  });
  plume(time, burning ? 12 : 0, 900, (age, puff) => {
    const at = moved(onDeck(puff % 3), DRIFT + noise(seed, puff) - 0.5, 0.85 * radius * age);
    const [size, alpha] = [radius * (0.85 - 0.55 * age), Math.sin(Math.PI * age)];
    brush.put("smoke", at, 0.7 * size, edge, 0.7 * alpha, DRIFT, size);
    brush.put("glow", at, size, age < 0.35 ? body : edge, 0.85 * alpha, DRIFT, 1.4 * size);
    brush.put("glow", at, 0.4 * size, core, 0.6 * alpha * (1 - age), DRIFT, 0.7 * size);
  });
}
