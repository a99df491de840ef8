import type { Ruleset } from "../../engine/ruleset.ts";
import { carryOutOrders } from "./acting.ts";
import { GALLEON_COMMANDS } from "./commands.ts";
import { declare, finishDeclaring, takePost, withdraw } from "./declaring.ts";
import { damageModule, leave, setDistance, setModule, standDown, unlock } from "./gm-commands.ts";
import { refit } from "./repairs.ts";
import { endRound, endTurn, resume, rollInitiative, start, stepBack } from "./rounds.ts";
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
  commands: {
    start,
    rollInitiative,
    endTurn,
    endRound,
    stepBack,
    resume,
    standDown,
    declare,
    withdraw,
    finishDeclaring,
    unlock,
    carryOut: carryOutOrders,
    takePost,
    setDistance,
    setModule,
    damageModule,
    refit,
    leave,
  },
};
