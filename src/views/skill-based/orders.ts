import { aimed, type OrderBook } from "../order-book.ts";
import { declaredRange } from "../panel/selection.ts";
import { encounterForm, pilotingForm, pursuitForm } from "./forms.ts";

export const SKILL_ORDERS: OrderBook = {
  encounter: ({ look }) => encounterForm(look),
  reveal: ({ ship }) => ({ type: "reveal", ships: [ship.id] }),
  pursue: aimed(({ look, ship, selection, modified }, target) => {
    const hexes = declaredRange(look, ship, selection);
    const command = { type: "pursue", ship: ship.id, target: target.id, hexes } as const;
    return modified ? pursuitForm(look, command, target) : command;
  }),
  flee: ({ ship }) => ({ type: "flee", ship: ship.id }),
  breakOff: ({ ship }) => ({ type: "breakOff", ship: ship.id }),
  pilot: ({ look, ship }) => pilotingForm(look, ship, "dock"),
  bear: ({ look, ship, data: { weapon = "" }, modified }) =>
    modified
      ? pilotingForm(look, ship, "bear-two", weapon)
      : { type: "pilot", ship: ship.id, task: "bear-one", weapons: [weapon] },
};
