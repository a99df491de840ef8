import { crewRef } from "../../../../engine/events.ts";
import { postName } from "../../../../ui/i18n.ts";
import { answersFor, commandersOf } from "../../crew/command.ts";
import { vacantStep } from "../../crew/fighters.ts";
import { postHeldBy } from "../../crew/posts.ts";
import type { Ship } from "../../state/ship.ts";
import type { ShipViewContext } from "../common/context.ts";
import type { ShipSelection } from "../common/selection.ts";
import { type Panel, panelOf } from "./panel.ts";

export interface PostPanel extends Omit<Panel, "helm"> {
  ship: Ship;
  post: string;
  helm: Panel["helm"] | null;
  canEndTurn: boolean;
}

/** The whole panel, or with a person only their post and the posts that they command. */
export function panelFor(
  context: ShipViewContext,
  ship: Ship,
  selection: ShipSelection,
  personId: string | null,
): Panel | PostPanel {
  const { t, battle } = context;
  const panel = panelOf(context, ship, selection, personId);
  if (personId === null) return panel;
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
