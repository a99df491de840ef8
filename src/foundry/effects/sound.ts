import { SOUND_VOLUME, type SoundName, soundPath } from "../../ui/effects/sounds.ts";

export function playSound(name: SoundName): ReturnType<typeof foundry.audio.AudioHelper.play> {
  const sound = { src: soundPath(name), volume: SOUND_VOLUME, channel: "environment" } as const;
  return foundry.audio.AudioHelper.play(sound, false);
}
