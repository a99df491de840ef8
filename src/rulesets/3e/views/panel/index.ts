import { crewRef } from "../../../../engine/events.ts";
import { isUnderWay } from "../../../../engine/state/battle.ts";
import { areEnemies } from "../../../../engine/state/vessel.ts";
import { postName } from "../../../../ui/i18n.ts";
import type { PanelViews } from "../../../../ui/ruleset-views.ts";
import { answersFor, commandersOf } from "../../crew/command.ts";
import { vacantStep } from "../../crew/fighters.ts";
import { postHeldBy } from "../../crew/posts.ts";
import { isOut, isWrecked } from "../../state/lookup.ts";
import type { ShipRules } from "../../state/ship-rules.ts";
import type { Ship } from "../../state/ship.ts";
import { BOARDING_CLICKS } from "../boarding/clicks.ts";
import type { ShipViewContext } from "../common/context.ts";
import { encounterForm } from "../forms/encounter.ts";
import { SHIP_CLICKS } from "./clicks.ts";
import { type Panel, panelOf } from "./panel.ts";
import { NOTHING_SELECTED, select, type ShipSelection } from "../common/selection.ts";
import { otherShips, targetView } from "../common/targets.ts";

const CLICKS = { ...SHIP_CLICKS, ...BOARDING_CLICKS };

interface PostPanel extends Omit<Panel, "helm"> {
  ship: Ship;
  post: string;
  helm: Panel["helm"] | null;
  canEndTurn: boolean;
}

/** The panel, cut down to one person's post and the nameless posts that they command. */
function postPanel({ t, battle }: ShipViewContext, ship: Ship, panel: Panel, personId: string): PostPanel {
  const post = postHeldBy(ship, personId) ?? "";
  const isTheirs = ({ id }: { id: string }): boolean => answersFor(battle, ship, personId, id);
  const inCommand = commandersOf(battle, ship).includes(personId);
  const atHelm = isTheirs({ id: "helm" });
  return {
    ...panel,
    ship,
    post: postName(t, crewRef(ship, post)),
    weapons: panel.weapons.filter(isTheirs),
    unfigured: panel.unfigured.filter(isTheirs),
    volley: inCommand ? panel.volley : null,
    fireAtWill: inCommand ? panel.fireAtWill : null,
    helm: atHelm ? panel.helm : null,
    canEndTurn: !atHelm && panel.helm.canEndTurn && (inCommand || vacantStep(battle)?.who === personId),
  };
}

export const shipPanel: PanelViews<ShipRules, Ship, ShipSelection> = {
  nothingSelected: NOTHING_SELECTED,
  select,
  afterStep: (selection) => ({ ...selection, fighter: "", mark: "", officer: "" }),
  forPerson: (selection, _ship, person) => ({ ...selection, person }),

  /** The nearest enemy that a weapon bears on, or failing that the nearest. */
  likeliestTarget(context, ship, current) {
    const kept = context.battle.ships[current ?? ""];
    if (kept && (!isOut(kept) || kept.slot?.surrendered)) return current;
    const enemies = otherShips(context, ship).filter((other) => areEnemies(ship, other) && !isWrecked(other));
    return (enemies.find((other) => targetView(context, ship, other, false).inArc) ?? enemies[0])?.id ?? null;
  },

  view(context, ship, selection, personId) {
    const panel = panelOf(context, ship, selection, personId);
    return personId === null ? panel : postPanel(context, ship, panel, personId);
  },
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
