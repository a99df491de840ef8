import { weaponCommands } from "./campaign/commands.ts";
import { SHIP_COMMANDS } from "./commands.ts";
import { SHIP_OPTIONS } from "./ship-rules.ts";
import { springAmbush } from "./sighting/sightings.ts";
import { PHLOGISTON_OPTIONS } from "./terrain/phlogiston.ts";
import { SHIP } from "./vessel.ts";

/** What a ruleset that is played with ships starts from. */
export const SHIP_RULES = {
  vessel: SHIP,
  commandSchemas: SHIP_COMMANDS,
  weaponCommandSchemas: weaponCommands,
  worldOptions: SHIP_OPTIONS,
  battleOptions: PHLOGISTON_OPTIONS,
  openRound: springAmbush,
};
