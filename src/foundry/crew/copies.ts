// One person serves on one ship. On a copy, hands take the posts of those who cannot come along.
import { refusal } from "../../engine/refusal.ts";
import { t, warn } from "../i18n.ts";
import {
  actorAt,
  type CrewActor,
  crewOf,
  everyVessel,
  kindOf,
  shipsOf,
  type VesselActor,
  vesselOf,
} from "../store/actors.ts";
import { combatOf } from "../store/battle-documents.ts";
import { crewNamesUpdate, missingCrew } from "./missing.ts";
import { handOver, relieveStandIn } from "./posts.ts";
import { areOneShip, inPlay, unlinkedShipsOf } from "./service.ts";

function nameOf({ token, name }: VesselActor): string {
  return token?.name || name;
}

function warnOfMissing(vessel: VesselActor, ids: readonly string[]): void {
  const missing = missingCrew(vessel).filter(({ id }) => ids.includes(id));
  const names = missing.map(({ name }) => name ?? t("Muster.unknown")).join(", ");
  if (names) warn(refusal("Crew.missing", { names, ship: nameOf(vessel) }));
}

/**
 * Gives hands the posts of any of `ids` who serve on another ship or are not in this world, and says so.
 * The ships in `ignored` are about to be deleted.
 */
export async function checkCrew(
  vessel: VesselActor,
  ids: readonly string[] = crewOf(vessel),
  ignored: readonly string[] = [],
): Promise<void> {
  const listed = crewOf(vessel).filter((id) => ids.includes(id));
  if (listed.length === 0 || vessel.pack || !vessel.isOwner || !actorAt(vessel.uuid)) return;
  const missing = missingCrew(vessel)
    .map(({ id }) => id)
    .filter((id) => listed.includes(id));
  const others = everyVessel().filter((other) => !areOneShip(vessel, other) && !ignored.includes(other.uuid));
  const taken = listed.filter(
    (id) => !missing.includes(id) && others.some((other) => crewOf(other).includes(id)),
  );
  await handOver(vessel, taken, missing);
  warnOfMissing(vessel, missing);
  const names = taken.map((id) => actorAt(id)?.name).join(", ");
  if (names)
    warn(refusal(vessel.isToken ? "Crew.notOnToken" : "Crew.notOnCopy", { names, ship: nameOf(vessel) }));
}

/** The crew that a vessel and each of its unlinked tokens list, by UUID. */
export type CrewLists = Map<string, string[]>;

export function crewLists(vessel: VesselActor): CrewLists {
  return new Map([vessel, ...unlinkedShipsOf(vessel)].map((one) => [one.uuid, crewOf(one)]));
}

/** Checks whoever an update has put aboard. All the vessel's tokens inherit them, and at most one may keep them. */
export async function checkNewcomers(vessel: VesselActor, before: CrewLists): Promise<void> {
  const had = ({ uuid }: VesselActor): string[] => before.get(uuid) ?? [];
  const gained = (one: VesselActor): string[] => crewOf(one).filter((id) => !had(one).includes(id));
  await checkCrew(vessel, gained(vessel));
  const tokens = unlinkedShipsOf(vessel);
  const keeper = crewedToken(vessel, before);
  for (const token of tokens) if (token !== keeper) await handOver(token, gained(token));
}

/** The unlinked token that takes a sidebar ship's crew: the one that has them already, or else the likeliest. */
export function crewedToken(base: VesselActor, before: CrewLists): VesselActor | undefined {
  const tokens = unlinkedShipsOf(base).filter((token) => areOneShip(base, token));
  const sharing = tokens.filter(({ uuid }) => before.get(uuid)?.some((id) => crewOf(base).includes(id)));
  return inPlay(sharing) ?? tokens.find(({ token }) => token?.object?.controlled) ?? inPlay(tokens);
}

/** A ship whose helmsman is missing could not move at all. Gives those whom a hand has replaced. */
async function fillHelm(vessel: VesselActor): Promise<string[]> {
  const empty = kindOf(vessel).lacksStandIn?.(vesselOf(vessel));
  const ids = missingCrew(vessel).flatMap(({ id, post }) => (empty && post === "helm" ? id : []));
  await handOver(vessel, [], ids);
  return ids;
}

/** For a ship that joins a battle. Its helmsman may have been deleted unseen, such as while the module was off. */
export async function replaceMissingHelmsman(vessel: VesselActor): Promise<void> {
  if (vessel.isOwner) warnOfMissing(vessel, await fillHelm(vessel));
}

/** In mid-battle the rules refill every post but the helm by themselves. */
export async function replaceDeleted(person: { uuid: string; name: string }): Promise<void> {
  const vessels = everyVessel().filter((vessel) => vessel.isOwner && crewOf(vessel).includes(person.uuid));
  for (const vessel of vessels) {
    await vessel.update(crewNamesUpdate(vessel, person));
    if (combatOf(vessel.uuid)?.started) await fillHelm(vessel);
    else await handOver(vessel, [], [person.uuid]);
  }
  const ship = inPlay(vessels);
  if (ship) warnOfMissing(ship, [person.uuid]);
}

/** Someone who is imported after their ship, with the id that it lists, takes up their post again. */
export async function restoreImported(person: CrewActor): Promise<void> {
  const vessels = shipsOf(person).filter(({ isOwner }) => isOwner);
  for (const vessel of vessels.toReversed()) await checkCrew(vessel, [person.uuid]);
  for (const vessel of vessels) await relieveStandIn(vessel, person.uuid);
}
