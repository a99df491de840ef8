import { vesselsOf } from "../engine/context.ts";
import { inBattle, type Vessel } from "../engine/state/vessel.ts";
import { compareInitiative } from "../engine/turn-order.ts";
import { viewsOf } from "../rulesets/views.ts";
import { standingOf } from "../ui/autopilot.ts";
import { sidesOf } from "../ui/sides.ts";
import type { Table } from "./table.ts";
import { render } from "./templates.ts";

/** A vessel as the order of battle and the map show it. */
export interface FleetRow extends Pick<Vessel, "id" | "name" | "img" | "side"> {
  colour: number;
  initiative: number | null;
  active: boolean;
  shown: boolean;
  targeted: boolean;
  wrecked: boolean;
  fled: boolean;
  summary: object;
  summaryHtml: string;
}

/** Every vessel, in the order of battle and then those outside it. */
export function fleetOf({ context, shown, target }: Table): FleetRow[] {
  const { battle, rules } = context;
  const views = viewsOf(rules);
  const all = Object.values(vesselsOf(context));
  const sides = sidesOf(context);
  const fighting = inBattle(vesselsOf(context));
  const ranked = battle.order.active === null ? fighting : fighting.toSorted(compareInitiative);
  return [...ranked, ...all.filter(({ slot }) => slot === null)].map((vessel) => {
    const { id, name, img, side, slot } = vessel;
    const summary = views.summary(context, vessel);
    const standing = standingOf(context, vessel, sides);
    const wrecked = rules.vessel.isLost(vessel);
    return {
      id,
      name,
      img,
      side,
      colour: standing?.side?.colour ?? 0,
      initiative: slot?.initiative ?? null,
      active: id === battle.order.active,
      shown: id === shown?.ship.id,
      targeted: id === target,
      wrecked,
      fled: !wrecked && !!slot?.defeated && !slot.surrendered,
      summary,
      summaryHtml: render(views.templates.summary, { ...summary, standing }),
    };
  });
}
