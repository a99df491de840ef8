import { vesselsOf } from "../engine/context.ts";
import type { BattleContext } from "../engine/ruleset.ts";
import { isUnderWay } from "../engine/state/battle.ts";
import { inBattle, type Vessel } from "../engine/state/vessel.ts";
import { standings } from "../engine/status.ts";
import { compareInitiative } from "../engine/turn-order.ts";
import { viewsOf } from "../rulesets/views.ts";
import { t } from "../ui/english.ts";
import type { Table } from "./table.ts";
import { render } from "./templates.ts";

const SIDE_COLOURS = 6;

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
  const sides = [...new Set(all.map(({ side, name }) => side || name))];
  const fighting = inBattle(vesselsOf(context));
  const ranked = battle.order.active === null ? fighting : fighting.toSorted(compareInitiative);
  return [...ranked, ...all.filter(({ slot }) => slot === null)].map((vessel) => {
    const { id, name, img, side, slot } = vessel;
    const summary = views.summary(context, vessel);
    const wrecked = rules.vessel.isLost(vessel);
    return {
      id,
      name,
      img,
      side,
      colour: sides.indexOf(side || name) % SIDE_COLOURS,
      initiative: slot?.initiative ?? null,
      active: id === battle.order.active,
      shown: id === shown?.ship.id,
      targeted: id === target,
      wrecked,
      fled: !wrecked && !!slot?.defeated && !("surrendered" in slot && slot.surrendered),
      summary,
      summaryHtml: render(views.templates.summary, summary),
    };
  });
}

/** Who has won, or blank while enemies still face each other. */
export function verdictOf(context: BattleContext): string {
  const vessels = standings(context);
  const [first, ...others] = vessels.filter(({ out }) => !out);
  if (!isUnderWay(context.battle) || !vessels.some(({ out }) => out)) return "";
  if (!first) return t("Practice.drawn");
  return others.some(({ side }) => side !== first.side) ? "" : t("Practice.won", { side: first.sideName });
}
