// A post lists its crew by UUID, which says nothing once the person is gone. So a flag keeps their names.
import { isRecord } from "../../engine/plain-data.ts";
import { flagOf, withFlags } from "../host.ts";
import { actorAt, crewed, crewOf, isCrew, type VesselActor } from "../store/actors.ts";

export interface MissingPerson {
  id: string;
  post: string;
  /** Null for someone who was lost before names were kept. */
  name: string | null;
}

/** The flag may come from an edited file, so its shape is not trusted. */
function keptName(vessel: VesselActor, id: string): string | null {
  const kept = flagOf(vessel, "crewNames");
  const entry: unknown = Array.isArray(kept) && kept.find((one) => isRecord(one) && one.id === id);
  return isRecord(entry) && typeof entry.name === "string" ? entry.name : null;
}

/** Those whom a vessel lists, but who have been deleted or were never in this world. */
export function missingCrew(vessel: VesselActor): MissingPerson[] {
  return Object.entries(crewed(vessel).posts).flatMap(([post, { named }]) =>
    named.filter((id) => !isCrew(actorAt(id))).map((id) => ({ id, post, name: keptName(vessel, id) })),
  );
}

/** An update that records the name of everyone listed. `deleted` is someone who can no longer be looked up. */
export function crewNamesUpdate(vessel: VesselActor, deleted?: { uuid: string; name: string }): object {
  const crewNames = crewOf(vessel).map((id) => ({
    id,
    name: (id === deleted?.uuid ? deleted : actorAt(id))?.name ?? keptName(vessel, id),
  }));
  return crewNames.length > 0 ? withFlags({ crewNames }) : {};
}
