import { track } from "./activity.js";
import { fail, strict } from "./strict.js";

const CHANNELS = ["music", "environment", "interface"];

/** What this tab has played, for the harness. Nothing is heard. */
export const played = [];

/** A browser plays nothing before the user's first gesture. */
export const audio = strict("game.audio", { locked: true });

const unlocked = new Promise((resolve) => {
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, resolve, { capture: true, once: true });
}).then(() => (audio.locked = false));

async function load(src) {
  const response = await fetch(src);
  try {
    const { duration } = await new OfflineAudioContext(1, 1, 44_100).decodeAudioData(
      await response.arrayBuffer(),
    );
    return { src, failed: false, duration };
  } catch {
    return { src, failed: true, duration: undefined };
  }
}

export class AudioHelper {
  static async play({ src, volume = 1, channel = "interface" }, socketOptions = false) {
    if (socketOptions) fail("The double does not send sounds to other users.");
    if (!CHANNELS.includes(channel)) fail(`"${channel}" is not an audio channel.`);
    await unlocked;
    played.push({ src, volume, channel });
    return strict("Sound", await track(load(src)));
  }
}
