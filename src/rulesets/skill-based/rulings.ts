import type { Rulings } from "../../engine/ruleset.ts";
import { SHIP_RULINGS } from "../3e/rulings.ts";
import type { ShipCommandContext } from "../3e/ship-rules.ts";
import { noteAttackers } from "./defence.ts";
import { pilot } from "./piloting.ts";
import { breakOff, dropLostChases, flee, pursue } from "./pursuit.ts";

export const skillBasedRulings: Rulings = {
  ...SHIP_RULINGS,
  commands: { ...SHIP_RULINGS.commands, flee, pursue, breakOff, pilot },
  afterCommand(context: ShipCommandContext) {
    noteAttackers(context);
    dropLostChases(context);
    SHIP_RULINGS.afterCommand(context);
  },
};
