// Tries an effect and a sound on this user's screen alone.
import { drawBurst } from "../../../ui/effects/damage.ts";
import { playSound } from "../../effects/sound.ts";
import { SpriteLayer } from "../../effects/sprite-layer.ts";
import { t } from "../../i18n.ts";
import { failWith } from "../failure.ts";
import type { Skipped } from "./check.ts";

/** Paints a burst and a word for a single frame, on the layer that effects use. */
export function checkEffect(): string | Skipped {
  const { app, interface: parent } = canvas;
  if (!canvas.ready || !app || !parent) return { skipped: t("SystemCheck.Seen.noCanvas") };
  const layer = new SpriteLayer(parent);
  try {
    const at = { x: 0, y: 0 };
    drawBurst({ brush: layer, at, size: 100, age: 0.2, seed: 0 }, "fire");
    layer.write(t("Card.hit"), at, 24, 0xffffff, 1);
    layer.endFrame();
    app.render();
    const isDrawn = layer.root.worldVisible && layer.root.getLocalBounds().width > 0;
    return isDrawn ? t("SystemCheck.Seen.effect") : failWith("noEffect");
  } finally {
    layer.destroy();
  }
}

export async function checkSound(): Promise<string | Skipped> {
  if (game.audio.locked) return { skipped: t("SystemCheck.Seen.audioLocked") };
  const sound = await playSound("bolt");
  return !sound || sound.failed ? failWith("noSound") : t("SystemCheck.Seen.sound");
}
