import type { Ruleset } from "../engine/ruleset.ts";
import { Cards } from "../ui/cards/cards.ts";
import type { PanelViews, RulesetViews } from "../ui/ruleset-views.ts";
import { shipViews } from "./3e/views/index.ts";
import { galleonViews } from "./galleon/views/index.ts";
import { skillBasedViews } from "./skill-based/views/index.ts";

const VIEWS: Record<string, RulesetViews> = {
  classic: shipViews,
  "skill-based": skillBasedViews,
  galleon: galleonViews,
};

export const CARDS = new Cards(Object.values(VIEWS).map(({ formatters }) => formatters));

export function viewsOf({ id }: Pick<Ruleset, "id">): RulesetViews {
  const views = VIEWS[id];
  if (!views) throw new RangeError(`The ruleset "${id}" has no views.`);
  return views;
}

/** Fetches every ruleset's panel, and gives a function that looks one up. */
export async function loadPanels(): Promise<(rules: Ruleset) => PanelViews> {
  const loaded = await Promise.all(
    Object.entries(VIEWS).map(async ([id, views]) => [id, await views.loadPanel()] as const),
  );
  return ({ id }) => new Map(loaded).get(id) as PanelViews;
}
