import { expect, test } from "vitest";
import { SOUND_NAMES } from "../../src/ui/effects/sounds.ts";
import { soundFile } from "../../tools/sounds/sounds.ts";

test.each(SOUND_NAMES)(
  "the sound %s is short, audible and unclipped, ends in silence, and is the same each time",
  (name) => {
    const file = soundFile(name);
    const levels = Array.from(
      { length: file.readUInt32LE(40) / 2 },
      (_, index) => Math.abs(file.readInt16LE(44 + 2 * index)) / 0x8000,
    );
    const peak = levels.reduce((a, b) => Math.max(a, b));
    expect(levels.length / file.readUInt32LE(24)).toBeLessThan(1.5);
    expect([peak > 0.2, peak < 0.9]).toEqual([true, true]);
    expect(Math.max(levels[0], ...levels.slice(-20))).toBeLessThan(0.01);
    expect(file.equals(soundFile(name))).toBe(true);
  },
);
