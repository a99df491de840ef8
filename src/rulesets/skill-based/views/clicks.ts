import { declaredRange } from "../../3e/views/panel/selection.ts";
import { aimed, type ShipClicks } from "../../3e/views/panel/targets.ts";
import { encounterForm, pilotingForm, pursuitForm } from "./forms.ts";

export const SKILL_CLICKS: ShipClicks = {
  encounter: ({ context }) => encounterForm(context),
  reveal: ({ ship }) => ({ type: "reveal", ships: [ship.id] }),
  pursue: aimed(({ context, ship, selection, modified }, target) => {
    const hexes = declaredRange(context, ship, selection);
    const command = { type: "pursue", ship: ship.id, target: target.id, hexes } as const;
    return modified ? pursuitForm(context, command, target) : command;
  }),
  flee: ({ ship }) => ({ type: "flee", ship: ship.id }),
  breakOff: ({ ship }) => ({ type: "breakOff", ship: ship.id }),
  pilot: ({ context, ship }) => pilotingForm(context, ship, "dock"),
  bear: ({ context, ship, data: { weapon = "" }, modified }) =>
    modified
      ? pilotingForm(context, ship, "bear-two", weapon)
      : { type: "pilot", ship: ship.id, task: "bear-one", weapons: [weapon] },
};
