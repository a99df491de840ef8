import { at, ship, type ShipFigures } from "./fleet.ts";
import { fight, type Setting } from "./table.ts";

export const FIRE = { type: "fire", ship: "wasp", weapon: "gun", target: "squid" } as const;
export const VOLLEY = { type: "volley", ship: "wasp", target: "squid" } as const;
export const RAM = { type: "ram", ship: "wasp", target: "squid" } as const;

/** It is the wasp's turn, and the squid lies one hex dead ahead, facing it. */
export function duel(wasp: ShipFigures = {}, squid: ShipFigures = {}, setting?: Setting) {
  return fight([ship("wasp", wasp), ship("squid", { position: at(0, 1, 3), ...squid })], setting);
}
