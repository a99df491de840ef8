// What a player is shown, gathered from the same views that Foundry and the practice table draw.
import type { BattleEvent } from "../../../src/engine/events.ts";
import type { Battle } from "../../../src/engine/state/battle.ts";
import { namedCrewOf } from "../../../src/engine/state/vessel.ts";
import { isInsider, knowsFigures, sees, type Viewer } from "../../../src/engine/viewer.ts";
import { conditionViews } from "../../../src/rulesets/3e/views/common/conditions.ts";
import { NOTHING_SELECTED } from "../../../src/rulesets/3e/views/common/selection.ts";
import { overlayFor } from "../../../src/rulesets/3e/views/overlay.ts";
import { panelOf } from "../../../src/rulesets/3e/views/panel/panel.ts";
import { summaryOf } from "../../../src/rulesets/3e/views/panel/summary.ts";
import { galleonPanel } from "../../../src/rulesets/galleon/views/index.ts";
import { galleonSummary } from "../../../src/rulesets/galleon/views/summary.ts";
import { CARDS, viewsOf } from "../../../src/rulesets/index.ts";
import { t } from "../../rulesets/galleon/fleet.ts";
import { contextOf } from "../../support/engine.ts";

export function vesselsOf({ ships, galleons }: Battle) {
  return [...Object.values(ships), ...Object.values(galleons)];
}

export function cardFor(viewer: Viewer, battle: Battle, events: BattleEvent[]) {
  const asks = (question) => (id: string) => question(viewer, battle.ships[id] ?? battle.galleons[id]);
  const reader = {
    t,
    gm: viewer.gm,
    knowsFigures: asks(knowsFigures),
    isInsider: asks(isInsider),
    sees: asks(sees),
  };
  return CARDS.sections(reader, events);
}

/** The panel of the viewer's own ship with each target in turn, its action bars, and the tracker rows and token captions. */
export function screenFor(viewer: Viewer, battle: Battle, own: string) {
  const context = { ...contextOf(battle, viewer), t, tilt: 0 };
  const targets = vesselsOf(battle).map(({ id }) => (id === own ? null : id));
  const seen = vesselsOf(battle).filter((ship) => sees(viewer, ship));
  const { panel: views } = viewsOf(context.rules);
  const ship = battle.ships[own] ?? battle.galleons[own];
  const bars = [null, ...namedCrewOf(ship)].map((person) => {
    const selection = { ...views.nothingSelected, person };
    const target = views.barTarget?.(context, ship, selection, person) ?? null;
    return views.bar(context, ship, { ...selection, target }, person);
  });
  if (battle.ruleset === "galleon") {
    const panel = (target) =>
      galleonPanel.view(context, battle.galleons[own], { target, module: "cargo", called: "cargo" }, null);
    return { bars, panels: targets.map(panel), rows: seen.map((ship) => galleonSummary(context, ship)) };
  }
  return {
    bars,
    panels: targets.map((target) => panelOf(context, battle.ships[own], { ...NOTHING_SELECTED, target })),
    rows: seen.map((ship) => summaryOf(context, ship)),
    reach: overlayFor(context, battle.ships[own], null),
    captions: seen.map((ship) => conditionViews(context, ship)),
  };
}

/** Another number of points that has the same word: Scarred, Battered or Crippled. Sound and Wrecked have only one. */
export function sameLooking({ value, max }: { value: number; max: number }) {
  if (value <= 0 || value >= max) return value;
  const [low, high] =
    value <= max / 4 ? [0, max / 4] : value <= max / 2 ? [max / 4, max / 2] : [max / 2, max - 1];
  return value === Math.floor(high) ? Math.floor(low) + 1 : Math.floor(high);
}
