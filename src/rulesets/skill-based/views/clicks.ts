import { meanDamage } from "../../../engine/dice/chances.ts";
import { readinessRefusal } from "../../3e/gunnery/aim.ts";
import { gunsOf } from "../../3e/gunnery/guns.ts";
import { declaredRange } from "../../3e/views/panel/selection.ts";
import { aimed, chosenTarget, type ShipClicks } from "../../3e/views/panel/targets.ts";
import { bringToBear } from "../piloting.ts";
import { pilotingForm, pursuitForm } from "./forms.ts";

export const SKILL_CLICKS: ShipClicks = {
  pursue: aimed(({ context, ship, selection, modified }, target) => {
    const hexes = declaredRange(context, ship, selection);
    const command = { type: "pursue", ship: ship.id, target: target.id, hexes } as const;
    return modified ? pursuitForm(context, command, target) : command;
  }),
  flee: ({ ship }) => ({ type: "flee", ship: ship.id }),
  breakOff: ({ ship }) => ({ type: "breakOff", ship: ship.id }),
  pilot: ({ context, ship, selection }) =>
    pilotingForm(context, ship, "dock", undefined, chosenTarget(context, ship, selection.target)),
  bear({ context, ship, selection, data: { weapon = "" }, modified }) {
    const target = chosenTarget(context, ship, selection.target);
    if (modified) return pilotingForm(context, ship, "bear-two", weapon, target);
    const others = gunsOf(context, ship)
      .filter((gun) => gun.id !== weapon && !readinessRefusal(context, ship, gun))
      .sort((a, b) => meanDamage(b.profile.hull) - meanDamage(a.profile.hull));
    return (
      bringToBear(context, ship, [weapon, ...others.map(({ id }) => id)], target) ?? {
        type: "pilot",
        ship: ship.id,
        task: "bear-one",
        weapons: [weapon],
      }
    );
  },
};
