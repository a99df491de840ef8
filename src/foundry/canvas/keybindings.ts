import { host } from "../host.ts";
import { SheetPanel } from "../sheets/panel.ts";
import { controlledShip, servedShip } from "./controlled-ship.ts";

const KEYS = [
  ["ahead", "KeyI"],
  ["port", "KeyJ"],
  ["astern", "KeyK"],
  ["starboard", "KeyL"],
] as const;

export function registerKeybindings(): void {
  for (const [step, key] of KEYS) {
    game.keybindings.register(host.id, step, {
      name: `WILDSPACE.Step.${step}`,
      hint: "WILDSPACE.Canvas.keyHint",
      editable: [{ key }],
      onDown: () => {
        const seen = controlledShip() ?? servedShip();
        // Sent as the helm's button is, so that it cannot overtake a click or an edit that came first.
        if (seen)
          void new SheetPanel(() => seen.ship.id).order({ data: { order: "steer", step }, modified: false });
        return seen !== null;
      },
    });
  }
}
