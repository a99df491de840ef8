import { SYSTEM_ID } from "../settings.ts";
import { shareKeysWithButtons } from "../sheets/base/button-focus.ts";
import { Station } from "../sheets/panel.ts";
import { controlledShip } from "./controlled-ship.ts";

const KEYS = [
  ["ahead", "KeyI"],
  ["port", "KeyJ"],
  ["astern", "KeyK"],
  ["starboard", "KeyL"],
] as const;

export function registerKeybindings(): void {
  shareKeysWithButtons();
  for (const [step, key] of KEYS) {
    game.keybindings.register(SYSTEM_ID, step, {
      name: `WILDSPACE.Step.${step}`,
      hint: "WILDSPACE.Canvas.keyHint",
      editable: [{ key }],
      onDown: () => {
        const seen = controlledShip();
        // Sent as the helm's button is, so that it cannot overtake a click or an edit that came first.
        if (seen)
          void new Station(() => seen.ship.id).order({ data: { order: "steer", step }, modified: false });
        return seen !== null;
      },
    });
  }
}
