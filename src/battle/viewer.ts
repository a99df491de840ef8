import type { Ship } from "./state/ship.ts";

/** Who is looking or acting. Ships and people are named by id. */
export interface Viewer {
  gm: boolean;
  owns(id: string): boolean;
  observes(id: string): boolean;
}

export const GM: Viewer = { gm: true, owns: () => true, observes: () => true };

export function hasCrewAboard(viewer: Viewer, ship: Pick<Ship, "posts">): boolean {
  return Object.values(ship.posts).some((post) => post.named.some((id) => viewer.owns(id)));
}

/** Whether the viewer may know the ship's figures, rather than only how it looks. */
export function knowsFigures(viewer: Viewer, ship: Pick<Ship, "id" | "posts">): boolean {
  return viewer.observes(ship.id) || hasCrewAboard(viewer, ship);
}

/** A ship's name for the conditions that it leaves on others, which everyone can read. */
export function publicName(ship: Ship): string {
  return ship.hidden ? "" : ship.name;
}

export function sees(viewer: Viewer, ship: Ship): boolean {
  return !ship.hidden || knowsFigures(viewer, ship);
}
