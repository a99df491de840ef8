import { compareInitiative } from "../../engine/turn-order.ts";
import { engaged } from "../../rulesets/galleon/lookup.ts";
import type { Galleon } from "../../rulesets/galleon/state.ts";
import { galleonPanel } from "../../rulesets/galleon/views/panel.ts";
import { galleonSummary } from "../../rulesets/galleon/views/summary.ts";
import { colourOf } from "../fleet.ts";
import type { Table } from "../table.ts";
import { render } from "../templates.ts";

/** The parts of the page for a battle of galleons. */
export function galleonParts(
  { context, galleonSelection }: Table,
  ship: Galleon,
): Record<"order" | "bridge" | "plans", string> {
  const { battle } = context;
  const all = Object.values(battle.galleons);
  const ranked = battle.order.active === null ? engaged(battle) : engaged(battle).sort(compareInitiative);
  const fleet = [...ranked, ...all.filter(({ slot }) => slot === null)].map((one) => ({
    id: one.id,
    name: one.name,
    img: one.img,
    side: one.side,
    colour: colourOf(one, all),
    initiative: one.slot?.initiative,
    active: one.id === battle.order.active,
    shown: one.id === ship.id,
    fled: one.slot?.defeated,
    galleon: { ...galleonSummary(context, one), roll: "" },
  }));
  const panel = galleonPanel(context, ship, galleonSelection.picks);
  const acting = fleet.find(({ active, shown }) => active && !shown);
  return {
    order: render("practice/order", { fleet }),
    bridge: render("practice/bridge", { ...fleet.find(({ shown }) => shown), acting, panel }),
    plans: render("galleon/chart", panel),
  };
}
