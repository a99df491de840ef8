import * as v from "valibot";
import { commandsIn } from "../../engine/ruleset.ts";
import { keepMapsInOrder } from "./boarding/maps.ts";
import { announceDecksWon } from "./boarding/prizes.ts";
import { carryWounds } from "./boarding/squads.ts";
import { PHLOGISTON_OPTIONS } from "./damage/phlogiston.ts";
import { ManualBearingSchema } from "./gunnery/bearing.ts";
import { ownAim } from "./heroes/guns.ts";
import { monsterFigures } from "./rolls/providers.ts";
import { keepWatch, springAmbush } from "./sighting/sightings.ts";
import { SHIP_OPTIONS, type ShipCommandContext } from "./state/ship-rules.ts";
import { rollInitiative } from "./turns/initiative.ts";
import { leave } from "./turns/leaving.ts";
import { castOff, partAfterBusiness, standDown } from "./turns/stand-down.ts";
import { endRound, endTurn, resume, start, stepBack } from "./turns/turns.ts";
import { SHIP } from "./vessel.ts";
import * as commands from "./commands.ts";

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
  autopilotFields: { declared: v.optional(ManualBearingSchema) },
  commands: commandsIn(commands),
  baseProviders: [ownAim, monsterFigures],
  turns: { rollInitiative, start, endTurn, endRound, stepBack, resume, leave, standDown },
  openRound: springAmbush,
  castOff,
  afterCommand(context: ShipCommandContext): void {
    partAfterBusiness(context);
    carryWounds(context);
    keepMapsInOrder(context.battle);
    announceDecksWon(context);
    keepWatch(context);
  },
};
