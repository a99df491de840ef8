import { order } from "../referee/send.ts";
import { SYSTEM_ID } from "../settings.ts";
import { shareKeysWithButtons } from "./button-focus.ts";
import { shipInHand } from "./ship-in-hand.ts";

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
        const seen = shipInHand();
        if (seen) void order({ type: "steer", ship: seen.ship.id, steps: [step] });
        return seen !== null;
      },
    });
  }
}
