import { isUnderWay } from "../../../../engine/state/battle.ts";
import type { PanelViews } from "../../../../ui/ruleset-views.ts";
import type { ShipRules } from "../../state/ship-rules.ts";
import type { Ship } from "../../state/ship.ts";
import { BOARDING_CLICKS } from "../boarding/clicks.ts";
import { NOTHING_SELECTED, select, type ShipSelection } from "../common/selection.ts";
import { likeliestTarget } from "../common/targets.ts";
import { encounterForm } from "../forms/encounter.ts";
import { barTarget, shipBar } from "./bar.ts";
import { SHIP_CLICKS } from "./clicks.ts";
import { panelFor } from "./post.ts";

const CLICKS = { ...SHIP_CLICKS, ...BOARDING_CLICKS };

export const shipPanel: PanelViews<ShipRules, Ship, ShipSelection> = {
  nothingSelected: NOTHING_SELECTED,
  select,
  afterStep: (selection) => ({ ...selection, fighter: "", mark: "", officer: "" }),
  forPerson: (selection, _ship, person) => ({ ...selection, person }),
  likeliestTarget,
  view: panelFor,
  bar: shipBar,
  barTarget,
  click: (click) => CLICKS[click.data.order ?? ""]?.(click),

  battleButtons: (context) =>
    isUnderWay(context.battle)
      ? []
      : [{ label: context.t("Encounter.roll"), icon: "binoculars", form: () => encounterForm(context) }],
  checkSteps: {
    turn: [
      (ship, { ships }) => Object.keys(ships).map((target) => ({ type: "volley", ship, target })),
      (ship) => [{ type: "steer", ship, steps: ["ahead"] }],
      (ship) => [{ type: "endTurn", ship }],
    ],
    edits: [
      (target) => [{ type: "harm", target, name: "", damage: "1" }],
      (ship) => [{ type: "addCondition", ship, kind: "note" }],
      (ship, { ships }) =>
        Object.keys(ships[ship]?.conditions ?? {}).map((condition) => ({
          type: "clearCondition",
          ship,
          condition,
        })),
    ],
  },
};
