// The recipe of each sound. The build makes the files from these, and gets the same bytes each time.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { SOUND_NAMES, type SoundName } from "../../src/ui/effects/sounds.ts";
import { synthesise, type Voice, wavOf } from "./synth.ts";

function voice(kind: Voice["kind"]) {
  return (from: number, to: number, lasts: number, gain: number, rest: Partial<Voice> = {}): Voice => ({
    kind,
    pitch: [from, to],
    lasts,
    gain,
    ...rest,
  });
}

const [tone, hiss, rumble] = [voice("tone"), voice("hiss"), voice("rumble")];

/** Timber cracking: short snaps that come further apart and more faintly. */
function splinters(count: number, over: number, from = 0): Voice[] {
  return Array.from({ length: count }, (_, index) => {
    const pitch = 900 + ((index * 733) % 1900);
    return hiss(pitch, pitch * 0.7, 0.05, 0.9 * (1 - index / count), {
      at: from + over * (index / count) ** 1.5,
    });
  });
}

function boom(lasts: number, at = 0): Voice[] {
  return [
    tone(130, 38, lasts * 0.7, 1.2, { at }),
    rumble(1500, 90, lasts, 1.7, { at }),
    hiss(2600, 900, 0.08, 0.8, { at }),
  ];
}

/** A sound's loudness, from 0 to 1, and its voices. */
const RECIPES: Record<SoundName, [loudness: number, ...voices: Voice[]]> = {
  bolt: [
    0.6,
    hiss(2200, 1500, 0.03, 1),
    tone(190, 150, 0.28, 0.8, { flutter: 42 }),
    tone(385, 300, 0.2, 0.4, { flutter: 42 }),
    hiss(3000, 1200, 0.32, 0.25, { attack: 0.05 }),
  ],
  stone: [
    0.65,
    hiss(500, 800, 0.1, 0.4, { attack: 0.05, flutter: 60 }),
    tone(170, 70, 0.18, 1.2, { at: 0.06 }),
    hiss(900, 500, 0.05, 0.9, { at: 0.06 }),
    hiss(700, 300, 0.42, 0.35, { at: 0.08, attack: 0.14 }),
  ],
  cannon: [0.9, ...boom(0.6)],
  slug: [
    0.55,
    tone(2200, 160, 0.26, 0.7),
    tone(3100, 240, 0.2, 0.3),
    hiss(3200, 1400, 0.22, 0.6, { flutter: 70 }),
  ],
  flame: [
    0.65,
    rumble(350, 1300, 0.8, 1, { attack: 0.12, flutter: 17 }),
    hiss(1800, 2800, 0.7, 0.25, { attack: 0.1 }),
  ],
  rocket: [0.55, hiss(900, 3200, 0.62, 0.8, { attack: 0.08 }), tone(900, 2100, 0.6, 0.15, { attack: 0.2 })],
  spell: [
    0.5,
    ...[523, 659, 784, 1175].map((pitch, index) =>
      tone(pitch, pitch * 1.12, 0.5, 0.3, { at: 0.05 * index, attack: 0.02, flutter: 13 + index }),
    ),
    hiss(1400, 3300, 0.6, 0.15, { attack: 0.2 }),
  ],
  line: [0.5, hiss(600, 1700, 0.5, 0.7, { attack: 0.16, flutter: 15 })],
  clash: [
    0.5,
    ...[0, 0.12].flatMap((at) => [
      hiss(3200, 2600, 0.04, 0.8, { at }),
      ...[1870, 2790, 4210].map((pitch) => tone(pitch * (1 + at), pitch * (1 + at), 0.3, 0.25, { at })),
    ]),
  ],
  hit: [0.8, tone(150, 55, 0.22, 1.2), rumble(1100, 200, 0.3, 1), ...splinters(6, 0.22)],
  miss: [0.3, hiss(2000, 500, 0.36, 0.6, { attack: 0.09 })],
  blast: [1, ...boom(0.95), ...splinters(7, 0.45)],
  ram: [1, tone(95, 40, 0.6, 1.5), rumble(700, 110, 0.8, 1.5, { flutter: 23 }), ...splinters(14, 0.6)],
  wreck: [1, ...boom(0.3), ...boom(0.3, 0.12), ...boom(1.15, 0.32), ...splinters(18, 0.95, 0.3)],
};

export function soundFile(name: SoundName): Buffer {
  const [loudness, ...voices] = RECIPES[name];
  return wavOf(synthesise(voices, loudness));
}

/** Writes `sounds/` in a package's folder. */
export async function writeSounds(folder: string): Promise<void> {
  await mkdir(join(folder, "sounds"), { recursive: true });
  for (const name of SOUND_NAMES) await writeFile(join(folder, "sounds", `${name}.wav`), soundFile(name));
}
