import type { Ruleset } from "../ruleset.ts";
import { standDown } from "../stand-down.ts";
import { carryOutOrders } from "./acting.ts";
import { declare, finishDeclaring, takePost, withdraw } from "./declaring.ts";
import { refit } from "./repairs.ts";
import { endRound, endTurn, resume, rollInitiative, start, stepBack } from "./rounds.ts";
import { damageModule, leave, setDistance, setModule, unlock } from "./rulings.ts";

export const galleon: Ruleset = {
  vessels: "galleons",
  hexFeet: null,
  turnSeconds: 6,
  rulings: {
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
