import type { Crewed, Vessel } from "./state/vessel.ts";

/** Who is looking or acting. Ships and people are named by id. */
export interface Viewer {
  gm: boolean;
  /** Set where the GM lets players know the figures of every ship that they can see. */
  openBook?: boolean;
  owns(id: string): boolean;
  observes(id: string): boolean;
}

export const GM: Viewer = { gm: true, owns: () => true, observes: () => true };

function hasCrewAboard(viewer: Viewer, vessel: Crewed): boolean {
  return Object.values(vessel.posts).some((post) => post.named.some((id) => viewer.owns(id)));
}

/** Whether the viewer is one of the ship's own, from whom it cannot hide. */
export function isInsider(viewer: Viewer, vessel: Crewed): boolean {
  return viewer.observes(vessel.id) || hasCrewAboard(viewer, vessel);
}

/** Whether the viewer may know the ship's figures, rather than only how it looks. */
export function knowsFigures(viewer: Viewer, vessel: Crewed): boolean {
  return (
    viewer.openBook === true ||
    isInsider(viewer, vessel) ||
    (vessel.slot?.knownTo.some((id) => viewer.observes(id)) ?? false)
  );
}

export function sees(viewer: Viewer, vessel: Crewed & { hidden: boolean }): boolean {
  return !vessel.hidden || isInsider(viewer, vessel);
}

/** Whether the viewer owns the vessel or someone aboard. */
export function serves(viewer: Viewer, vessel: Crewed): boolean {
  return viewer.owns(vessel.id) || hasCrewAboard(viewer, vessel);
}

/** The name of a vessel, or of its weapon or spell, as the cause of a condition. Everyone can read a cause. */
export function publicName(vessel: Vessel, name = vessel.name): string {
  return vessel.hidden ? "" : name;
}

/** Whether a change alters who knows a vessel's figures. */
export function changesWhoKnows({ path: [, , field, part] }: { path: string[] }): boolean {
  return field === "slot" && part === "knownTo";
}
