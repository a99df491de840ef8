// Changes to who holds a vessel's posts. An owner makes them with no referee.
import { editWithout } from "../../engine/state/vessel.ts";
import { actorAt, type VesselActor } from "../store/actors.ts";
import { changeVessel } from "../store/edit.ts";
import { missingCrew, type MissingPerson } from "./missing.ts";

/** Someone who is seated replaces a missing person: their namesake, or else one at the same post. */
function replacedBy(name: string, postId: string, missing: MissingPerson[]): string | undefined {
  const namesake = missing.find((one) => one.name === name);
  return (namesake ?? missing.find(({ post }) => post === postId && post !== "deck"))?.id;
}

/** Seats someone, or with null puts them ashore. */
export function reseat(actor: VesselActor, personId: string, postId: string | null): Promise<void> {
  const missing = missingCrew(actor);
  const absent = missing.map(({ id }) => id);
  const replaced = postId === null ? personId : replacedBy(actorAt(personId)?.name ?? "", postId, missing);
  const kept = absent.filter((id) => id !== replaced);
  return changeVessel(actor, (vessel, rules) =>
    editWithout(vessel, absent, kept, () => rules.vessel.seat(vessel, personId, postId, rules)),
  );
}

/** Gives hands the posts of those who are `leaving`, and of the `missing`, who stay listed. */
export function handOver(
  actor: VesselActor,
  leaving: readonly string[],
  missing: readonly string[] = [],
): Promise<void> {
  return changeVessel(actor, (vessel, rules) => rules.vessel.handOver(vessel, leaving, missing, rules));
}

export function relieveStandIn(actor: VesselActor, personId: string): Promise<void> {
  return changeVessel(actor, (vessel, rules) => rules.vessel.releaseStandIn?.(vessel, personId, rules));
}
