import { commandsIn } from "../../engine/ruleset.ts";
import { announceDecksWon } from "./boarding/prizes.ts";
import * as commands from "./commands.ts";
import { leave } from "./helm/leaving.ts";
import { SHIP_OPTIONS, type ShipCommandContext } from "./ship-rules.ts";
import { keepWatch, springAmbush } from "./sighting/sightings.ts";
import { PHLOGISTON_OPTIONS } from "./terrain/phlogiston.ts";
import { rollInitiative } from "./turns/initiative.ts";
import { castOff, partAfterBusiness, standDown } from "./turns/stand-down.ts";
import { endRound, endTurn, resume, start, stepBack } from "./turns/turns.ts";
import { SHIP } from "./vessel.ts";

declare module "../../engine/command.ts" {
  interface CommandLists {
    ships: typeof commands;
  }
}

/** What a ruleset that is played with ships starts from. */
export const SHIP_RULES = {
  vessel: SHIP,
  worldOptions: SHIP_OPTIONS,
  battleOptions: PHLOGISTON_OPTIONS,
  commands: commandsIn(commands),
  turns: { rollInitiative, start, endTurn, endRound, stepBack, resume, leave, standDown },
  openRound: springAmbush,
  castOff,
  afterCommand(context: ShipCommandContext): void {
    partAfterBusiness(context);
    announceDecksWon(context);
    keepWatch(context);
  },
};
