import { refusal } from "../../engine/refusal.ts";
import { host } from "../host.ts";
import { t, warn } from "../i18n.ts";
import { type CrewActor, crewOf, isCrew, isVessel, shipsOf, type VesselActor } from "../store/actors.ts";
import { queued } from "../store/edit.ts";
import { crewedToken, crewLists } from "./copies.ts";
import { missingCrew } from "./missing.ts";
import { offerAccess } from "./offers.ts";
import { reseat } from "./posts.ts";
import { areOneShip } from "./service.ts";

/** If one of a host's character's figures cannot be read, the tab where it can be typed is then opened. */
async function welcome(ship: VesselActor, person: CrewActor, isFirst: boolean): Promise<void> {
  await offerAccess(ship, person, t("Form.welcome", { name: person.name }), isFirst);
  if (host.crew.lacksFigures?.(person)) host.crew.openPost?.(person, "figures");
}

async function seatPerson(ship: VesselActor, person: CrewActor, postId: string): Promise<void> {
  const { uuid, name } = person;
  const newcomer = !crewOf(ship).includes(uuid);
  const token = crewedToken(ship, crewLists(ship));
  // Nobody serves on two ships at once.
  const former = shipsOf(person).filter((other) =>
    other.isToken ? ![ship.uuid, token?.uuid].includes(other.uuid) : !areOneShip(ship, other),
  );
  if (newcomer && former.some(({ isOwner }) => !isOwner))
    return warn(refusal("Drop.servesElsewhere", { name }));
  for (const other of former) if (other.isOwner) await reseat(other, uuid, null);
  await reseat(ship, uuid, postId);
  // A token inherits nothing at a post that it has changed.
  if (token?.isOwner) await reseat(token, uuid, postId);
  const isFirst = crewOf(ship).length === missingCrew(ship).length + 1;
  // Queued, so that it follows the check that takes the person off the ship's other tokens.
  if (newcomer) void queued(() => void welcome(ship, person, isFirst));
}

export async function seatDropped(
  ship: VesselActor,
  dropped: Actor.Implementation,
  postId: string,
): Promise<void> {
  const values = { name: dropped.name };
  if (!isCrew(dropped)) return warn(refusal(isVessel(dropped) ? "Drop.ship" : "Drop.noPerson", values));
  if (ship.pack) return warn(refusal("Drop.inCompendium", values));
  if (dropped.pack && !game.user.isGM) return warn(refusal("Drop.needsImport", values));
  const enlisted = host.crew.enlist ? await host.crew.enlist(dropped, ship) : dropped;
  const person =
    isCrew(enlisted) && enlisted.pack
      ? await Actor.implementation.create(game.actors.fromCompendium(enlisted) as never)
      : enlisted;
  if (isCrew(person)) await queued(() => seatPerson(ship, person, postId));
}
