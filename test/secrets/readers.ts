// What a player is shown, gathered from the same views that Foundry and the practice table draw.
import type { BattleEvent } from "../../src/battle/events.ts";
import { situationOf } from "../../src/battle/rulesets.ts";
import type { Battle } from "../../src/battle/state/battle.ts";
import { isInsider, knowsFigures, sees, type Viewer } from "../../src/battle/viewer.ts";
import { cardSections } from "../../src/views/card/card.ts";
import { conditionViews } from "../../src/views/conditions.ts";
import { galleonPanel } from "../../src/views/galleon/panel.ts";
import { galleonSummary } from "../../src/views/galleon/summary.ts";
import { overlayFor } from "../../src/views/overlay.ts";
import { panelOf } from "../../src/views/panel/panel.ts";
import { NOTHING_SELECTED } from "../../src/views/panel/selection.ts";
import { summaryOf } from "../../src/views/summary.ts";
import { say } from "../galleon/fleet.ts";

export function vesselsOf({ ships, galleons }: Battle) {
  return [...Object.values(ships), ...Object.values(galleons)];
}

export function cardFor(viewer: Viewer, battle: Battle, events: BattleEvent[]) {
  const asks = (question) => (id: string) => question(viewer, battle.ships[id] ?? battle.galleons[id]);
  const reader = {
    say,
    gm: viewer.gm,
    knowsFigures: asks(knowsFigures),
    isInsider: asks(isInsider),
    sees: asks(sees),
  };
  return cardSections(reader, events);
}

/** The panel of the viewer's own ship with each target in turn, and the tracker rows and token captions. */
export function screenFor(viewer: Viewer, battle: Battle, own: string) {
  const look = { ...situationOf(battle, viewer), say, tilt: 0 };
  const targets = vesselsOf(battle).map(({ id }) => (id === own ? null : id));
  const seen = vesselsOf(battle).filter((ship) => sees(viewer, ship));
  if (battle.ruleset === "galleon") {
    const panel = (target) =>
      galleonPanel(look, battle.galleons[own], { target, module: "cargo", called: "cargo" });
    return { panels: targets.map(panel), rows: seen.map((ship) => galleonSummary(look, ship)) };
  }
  return {
    panels: targets.map((target) => panelOf(look, battle.ships[own], { ...NOTHING_SELECTED, target })),
    rows: seen.map((ship) => summaryOf(look, ship)),
    reach: overlayFor(look, battle.ships[own], null),
    captions: seen.map((ship) => conditionViews(look, ship)),
  };
}

/** Another number of points that has the same word: Scarred, Battered or Crippled. Sound and Wrecked have only one. */
export function sameLooking({ value, max }: { value: number; max: number }) {
  if (value <= 0 || value >= max) return value;
  const [low, high] =
    value <= max / 4 ? [0, max / 4] : value <= max / 2 ? [max / 4, max / 2] : [max / 2, max - 1];
  return value === Math.floor(high) ? Math.floor(low) + 1 : Math.floor(high);
}
