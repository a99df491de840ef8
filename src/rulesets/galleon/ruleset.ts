import { commandsIn, type Ruleset } from "../../engine/ruleset.ts";
import * as commands from "./commands.ts";
import { leave, standDown } from "./gm-commands.ts";
import { endRound, endTurn, resume, rollInitiative, start, stepBack } from "./rounds.ts";
import { GALLEON_OPTIONS, GALLEON_PROFILE_FIELDS } from "./state.ts";
import { GALLEON } from "./vessel.ts";

declare module "../../engine/command.ts" {
  interface CommandLists {
    galleon: typeof commands;
  }
}

export const galleon: Ruleset = {
  id: "galleon",
  vessel: GALLEON,
  weaponProfile: GALLEON_PROFILE_FIELDS,
  battleOptions: GALLEON_OPTIONS,
  commands: commandsIn(commands),
  turns: { rollInitiative, start, endTurn, endRound, stepBack, resume, leave, standDown },
  hexFeet: null,
  turnSeconds: 6,
};
