import type { Ruleset } from "../../../engine/ruleset.ts";
import { isInBattle } from "../../../engine/state/vessel.ts";
import { carried, stored, worded } from "../../../ui/catalog.ts";
import { joined, signed } from "../../../ui/i18n.ts";
import type { RulesetViews } from "../../../ui/ruleset-views.ts";
import { compartments } from "../modules.ts";
import { actionsLeft } from "../rounds.ts";
import type { Galleon, Module } from "../state.ts";
import { fullHitPoints, MODULE_KINDS } from "../tables.ts";
import { damageBadges, grappleBadges } from "./badges.ts";
import { GALLEON_FORMATTERS } from "./cards.ts";
import { galleonPanel } from "./panel.ts";
import { galleonSummary, moduleCondition, statusText } from "./summary.ts";

export const galleonViews: RulesetViews<Ruleset, Galleon> = {
  formatters: GALLEON_FORMATTERS,
  templates: {
    summary: "galleon/summary",
    post: "galleon/post",
    controls: "galleon/orders",
    chart: "galleon/chart",
  },
  summary: galleonSummary,
  unfired: (context, ship) =>
    (isInBattle(ship) && context.battle.order.active === ship.id ? actionsLeft(context, ship) : []).flatMap(
      (action) => (action.kind === "fire" && ship.weapons[action.weapon]?.name) || [],
    ),
  nextStep({ battle }, { id, slot }) {
    if (battle.order.active === id) return "carryOut";
    if (slot?.declaration.ready.length) return "roll";
    return slot?.declaration.actions.length ? "declared" : "declare";
  },
  badges(t, ship, inBattle) {
    const shown = inBattle();
    return [...damageBadges(t, ship), ...(shown ? grappleBadges(shown.context, shown.ship) : [])];
  },
  statusLines: (t, ship) => [
    joined([ship.name, statusText(t, ship)]),
    ...compartments(ship).map((part) => `  ${joined([part.module.name, moduleCondition(t, part, true)])}`),
  ],
  pictures: { galleon: "galleons/lantern-brig", module: "modules/cargo-hold" },
  catalog: {
    galleon: {
      icon: "fa-ship",
      columns: {
        size: { ...stored("size"), filter: "span" },
        speedRating: { ...stored("speedRating"), text: (figure) => signed(Number(figure)) },
        defence: stored("defence"),
        modules: carried("module"),
        weapons: carried("weapon"),
      },
    },
    module: {
      icon: "fa-cubes",
      columns: {
        moduleKind: { ...worded("ModuleKind", "kind"), filter: MODULE_KINDS },
        quality: { ...stored("quality"), filter: "span" },
        hitPoints: { read: ({ system }) => fullHitPoints(system as Module) },
      },
    },
  },
  personFields: { "Galleon.skills": ["skills.driving", "skills.strength", "skills.technology"] },
  panel: galleonPanel,
};
