import type { Ruleset } from "../../engine/ruleset.ts";
import { GALLEON_COMMANDS } from "./commands.ts";
import { GALLEON_OPTIONS, GALLEON_PROFILE_FIELDS } from "./state.ts";
import { GALLEON } from "./vessel.ts";

export const galleon: Ruleset = {
  id: "galleon",
  vessel: GALLEON,
  weaponProfile: GALLEON_PROFILE_FIELDS,
  battleOptions: GALLEON_OPTIONS,
  commandSchemas: GALLEON_COMMANDS,
  hexFeet: null,
  turnSeconds: 6,
};
