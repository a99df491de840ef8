// A small synthesiser: tones and filtered noise, shaped, mixed and written as a WAV file.
import { noise } from "../../src/ui/effects/brush.ts";

const SAMPLE_RATE = 22_050;

/** One part of a sound. Its pitch, in hertz, slides from the first figure to the second. Times are in seconds. */
export interface Voice {
  /** A `tone` is a sine. A `hiss` is noise in a band about the pitch, and a `rumble` is noise below it. */
  kind: "tone" | "hiss" | "rumble";
  pitch: [from: number, to: number];
  lasts: number;
  gain: number;
  at?: number;
  /** How long it takes to swell. It then dies away. */
  attack?: number;
  /** How many times a second its loudness wavers. */
  flutter?: number;
}

const PEAK = 0.85;

function mixIn(samples: Float64Array, voice: Voice, seed: number): void {
  const { kind, pitch, lasts, gain, at = 0, attack = 0.002, flutter = 0 } = voice;
  const start = Math.floor(at * SAMPLE_RATE);
  let [phase, low, band] = [0, 0, 0];
  for (let index = 0; index < lasts * SAMPLE_RATE; index++) {
    const time = index / SAMPLE_RATE;
    const step = (2 * Math.PI * pitch[0] * (pitch[1] / pitch[0]) ** (time / lasts)) / SAMPLE_RATE;
    phase += step;
    // A state-variable filter, which is stable while the pitch is under a sixth of the sample rate.
    low += step * band;
    band += step * (2 * noise(seed, index) - 1 - low - 0.6 * band);
    // A narrower band holds less of the noise, so it is made up to about a tone's loudness.
    const wave = kind === "tone" ? Math.sin(phase) : (kind === "hiss" ? band : low) / Math.sqrt(step);
    const envelope = time < attack ? time / attack : (1 - (time - attack) / (lasts - attack)) ** 3;
    const waver = 0.65 + 0.35 * Math.cos(2 * Math.PI * flutter * time);
    samples[start + index] = (samples[start + index] ?? 0) + gain * envelope * waver * wave;
  }
}

/** Mixes voices into 16-bit samples, whose peak is `loudness` times the loudest allowed. */
export function synthesise(voices: readonly Voice[], loudness: number): Int16Array {
  const seconds = Math.max(...voices.map(({ at = 0, lasts }) => at + lasts));
  const samples = new Float64Array(Math.ceil(seconds * SAMPLE_RATE) + 1);
  for (const [seed, voice] of voices.entries()) mixIn(samples, voice, seed);
  // Soft clipping adds overtones, by which a low thud is heard on a laptop's speakers.
  const driven = samples.map(Math.tanh);
  const peak = driven.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return Int16Array.from(driven, (sample) => Math.round((0x7fff * PEAK * loudness * sample) / peak));
}

export function wavOf(samples: Int16Array): Buffer {
  const file = Buffer.alloc(44 + samples.byteLength);
  file.write("RIFF", 0);
  file.writeUInt32LE(file.length - 8, 4);
  file.write("WAVEfmt ", 8);
  // The length of this part, PCM in one channel, the rates of samples and of bytes, and a sample's bytes and bits.
  for (const [index, word] of [16, 0x1_0001, SAMPLE_RATE, 2 * SAMPLE_RATE, 0x10_0002].entries())
    file.writeUInt32LE(word, 16 + 4 * index);
  file.write("data", 36);
  file.writeUInt32LE(samples.byteLength, 40);
  for (const [index, sample] of samples.entries()) file.writeInt16LE(sample, 44 + 2 * index);
  return file;
}
