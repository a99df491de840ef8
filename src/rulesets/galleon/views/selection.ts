import type { Selection } from "../../../ui/ruleset-views.ts";
import type { GalleonInBattle } from "../lookup.ts";

export interface GalleonSelection extends Selection {
  /** The module of their own ship that is being looked at. */
  module: string | null;
  /** The module of the target that shots are to be called on. */
  called: string | null;
}

/** The selection after a use of a control with `data-select`. Picking a module again lets it go. */
export function pick(selection: GalleonSelection, name: string, value: string): GalleonSelection {
  if (name === "target") return { ...selection, target: value, called: null };
  return name === "module" || name === "called"
    ? { ...selection, [name]: selection[name] === value ? null : value }
    : selection;
}

/** Until one is picked, the first will do. */
export function chosenEnemy(enemies: GalleonInBattle[], picked: string | null): GalleonInBattle | undefined {
  return enemies.find(({ id }) => id === picked) ?? enemies[0];
}
