import { PACKAGE_PATH } from "../assets.ts";

/** The build makes a file for each, in `tools/sounds`. */
export const SOUND_NAMES = [
  "bolt",
  "stone",
  "cannon",
  "slug",
  "flame",
  "rocket",
  "spell",
  "line",
  "clash",
  "hit",
  "miss",
  "blast",
  "ram",
  "wreck",
] as const;
export type SoundName = (typeof SOUND_NAMES)[number];

/** Leaves room for several to play at once. */
export const SOUND_VOLUME = 0.6;

export function soundPath(name: SoundName): string {
  return `${PACKAGE_PATH}/sounds/${name}.wav`;
}
