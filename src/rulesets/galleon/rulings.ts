import type { Rulings } from "../../engine/ruleset.ts";
import { carryOutOrders } from "./acting.ts";
import { declare, finishDeclaring, takePost, withdraw } from "./declaring.ts";
import { damageModule, leave, setDistance, setModule, standDown, unlock } from "./gm-commands.ts";
import { refit } from "./repairs.ts";
import { endRound, endTurn, resume, rollInitiative, start, stepBack } from "./rounds.ts";

export const galleonRulings: Rulings = {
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
