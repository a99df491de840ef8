import type { Ship } from "../rulesets/3e/state/ship.ts";

/** Who is looking or acting. Ships and people are named by id. */
export interface Viewer {
  gm: boolean;
  /** Set where the GM lets players know the figures of every ship that they can see. */
  openBook?: boolean;
  owns(id: string): boolean;
  observes(id: string): boolean;
}

/** A ship or a galleon, as far as it matters to who may know of it. */
export interface Crewed {
  id: string;
  posts: Record<string, { named: string[] }>;
}

export const GM: Viewer = { gm: true, owns: () => true, observes: () => true };

export function hasCrewAboard(viewer: Viewer, ship: Crewed): boolean {
  return Object.values(ship.posts).some((post) => post.named.some((id) => viewer.owns(id)));
}

/** Whether the viewer is one of the ship's own, from whom it cannot hide. */
export function isInsider(viewer: Viewer, ship: Crewed): boolean {
  return viewer.observes(ship.id) || hasCrewAboard(viewer, ship);
}

/** Whether the viewer may know the ship's figures, rather than only how it looks. */
export function knowsFigures(viewer: Viewer, ship: Crewed): boolean {
  return viewer.openBook === true || isInsider(viewer, ship);
}

/** The name of a ship, or of its weapon or spell, as the cause of a condition. Everyone can read a cause. */
export function publicName(ship: Ship, name = ship.name): string {
  return ship.hidden ? "" : name;
}

export function sees(viewer: Viewer, ship: Crewed & { hidden: boolean }): boolean {
  return !ship.hidden || isInsider(viewer, ship);
}
