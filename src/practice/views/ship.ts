// What the table adds to the panel of a ship that is played on hexes.
import { hasActed, officersOf } from "../../rulesets/3e/crew-actions/officers.ts";
import type { Ship } from "../../rulesets/3e/state/ship.ts";
import type { HelmView } from "../../rulesets/3e/views/panel/helm.ts";
import type { Panel } from "../../rulesets/3e/views/panel/panel.ts";
import type { Choice } from "../../ui/forms/form.ts";
import { t } from "../words.ts";
import { joined } from "../../ui/i18n.ts";
import { type Bridge, TABS } from "../battle/bridge.ts";

interface ShipView extends Panel {
  tab: string;
  tabs: { id: string; label: string; current: boolean }[];
  officers: (Choice & { img?: string; icon: string; acted: boolean })[];
  officer?: string;
}

interface HelmBar extends HelmView {
  steps: (HelmView["steps"][number] & { key: string })[];
  /** Why the turn cannot be ended. */
  waiting: string;
  who?: string;
  ending: string | null;
}

const POST_ICONS: Partial<Record<string, string>> = {
  captain: "bullhorn",
  helm: "dharmachakra",
  lookout: "binoculars",
};

/** Everyone aboard who has an action, each with a picture. */
function officerViews({ table }: Bridge, ship: Ship, panel: Panel): ShipView["officers"] {
  const { battle } = table.context;
  const officers = officersOf(battle, ship);
  return (panel.crewActions?.officers ?? []).map((choice) => {
    const officer = officers.find(({ who }) => who === choice.value);
    const post = officer?.post ?? "";
    return {
      ...choice,
      img: battle.people[choice.value]?.img || ship.weapons[post]?.img,
      icon: POST_ICONS[post] ?? "users",
      acted: !!officer && battle.order.active === ship.id && hasActed(ship, officer),
    };
  });
}

/** The deck comes first while characters act, or while one of them has an action readied against a ship that has paused. */
function tabViews({ tab, table }: Bridge, panel: Panel): Pick<ShipView, "tab" | "tabs"> {
  const offered = TABS.filter((id) => ({ crew: panel.crewActions, deck: panel.deck, orders: true })[id]);
  const searches = panel.canSearch && panel.targets.length === 0;
  const onDeck = panel.deckFirst || (table.awaitsAnswer && !panel.volley?.count);
  const usual = onDeck && panel.deck ? "deck" : searches ? "orders" : offered[0];
  const current = offered.find((id) => id === tab) ?? usual ?? "orders";
  return {
    tab: current,
    tabs: offered.map((id) => ({ id, label: t(`Practice.Tab.${id}`), current: id === current })),
  };
}

export function shipView(bridge: Bridge, ship: Ship, panel: Panel): ShipView {
  const { crewActions } = panel;
  const { openBook, gm } = bridge.table.context.viewer;
  return {
    ...panel,
    ...tabViews(bridge, panel),
    officers: officerViews(bridge, ship, panel),
    officer: crewActions?.officers.find(({ selected }) => selected)?.label,
    crewActions: crewActions && {
      ...crewActions,
      officers: [],
      rows: crewActions.rows.map((row) =>
        row.action === "study" && (openBook || gm)
          ? { ...row, effect: joined([row.effect, t("Practice.alreadyKnown")]) }
          : row,
      ),
    },
  };
}

/** The bar beneath the map. Its buttons keep their places, and are blocked while it is not the player's turn. */
export function helmView({ table }: Bridge, ship: Ship, panel: Panel): HelmBar {
  const { awaitsAnswer, context, due } = table;
  const { step } = context.battle.order;
  const waits = due.includes(ship.id) || awaitsAnswer;
  return {
    ...panel.helm,
    steps: panel.helm.steps.map((one) => ({ ...one, key: t(`Practice.Key.${one.step}`) })),
    status: due.includes(ship.id) || context.battle.order.round === 0 ? panel.helm.status : "",
    waiting: waits ? "" : t("Refusal.notYourTurn", { ship: ship.name }),
    who: step?.who,
    ending: awaitsAnswer ? t("Practice.sailOn") : step && t("Practice.endsRound"),
  };
}
