import type { Ruleset } from "../3e/ship-rules.ts";
import { standDown } from "../3e/turns/stand-down.ts";
import { carryOutOrders } from "./acting.ts";
import { declare, finishDeclaring, takePost, withdraw } from "./declaring.ts";
import { damageModule, leave, setDistance, setModule, unlock } from "./gm-commands.ts";
import { refit } from "./repairs.ts";
import { endRound, endTurn, resume, rollInitiative, start, stepBack } from "./rounds.ts";

export const galleon: Ruleset = {
  vessels: "galleons",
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
