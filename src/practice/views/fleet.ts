import { vesselsOf } from "../../engine/context.ts";
import { inBattle, type Vessel } from "../../engine/state/vessel.ts";
import { compareInitiative } from "../../engine/turn-order.ts";
import { sees } from "../../engine/viewer.ts";
import { viewsOf } from "../../rulesets/index.ts";
import { standingOf, type StandingView } from "../../ui/autopilot.ts";
import type { SummaryModel } from "../../ui/ruleset-views.ts";
import { sidesOf } from "../../ui/sides.ts";
import type { Bridge } from "../battle/bridge.ts";

/** A vessel as the order of battle and the map show it. */
export interface FleetRow extends Pick<Vessel, "id" | "name" | "img" | "side"> {
  colour: number;
  mark: string;
  initiative: number | null;
  /** Whether the player commands it. */
  own: boolean;
  active: boolean;
  shown: boolean;
  targeted: boolean;
  wrecked: boolean;
  fled: boolean;
  summary: SummaryModel & { standing: StandingView | null };
}

/** Every vessel that the player can see, in the order of battle and then those outside it. */
export function fleetOf({ table: { context }, shown, target }: Bridge): FleetRow[] {
  const { battle, rules, viewer } = context;
  const views = viewsOf(rules);
  const all = Object.values(vesselsOf(context));
  const sides = sidesOf(context);
  const fighting = inBattle(vesselsOf(context));
  const ranked = battle.order.active === null ? fighting : fighting.toSorted(compareInitiative);
  const seen = [...ranked, ...all.filter(({ slot }) => slot === null)].filter((one) => sees(viewer, one));
  return seen.map((vessel) => {
    const { id, name, img, slot } = vessel;
    const standing = standingOf(context, vessel, sides);
    const wrecked = rules.vessel.isLost(vessel);
    return {
      id,
      name,
      img,
      side: vessel.side && (standing?.side?.name ?? vessel.side),
      colour: standing?.side?.colour ?? 0,
      mark: standing?.side?.mark ?? "circle",
      initiative: slot?.initiative ?? null,
      own: viewer.owns(id),
      active: id === battle.order.active,
      shown: id === shown?.ship.id,
      targeted: id === target,
      wrecked,
      fled: !wrecked && !!slot?.defeated && !slot.surrendered,
      summary: { ...views.summary(context, vessel), standing },
    };
  });
}
