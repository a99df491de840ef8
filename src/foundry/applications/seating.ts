import { seat, unseat } from "../../battle/crew/seating.ts";
import { refusal } from "../../battle/refusal.ts";
import { field } from "../../views/forms/form.ts";
import { galleonOf } from "../galleon/actors.ts";
import { reassign } from "../galleon/seating.ts";
import {
  type CrewActor,
  crewed,
  isCrew,
  isShip,
  isVessel,
  namedCrewOf,
  shipOf,
  shipsOf,
  type VesselActor,
} from "../state/actors.ts";
import { editShip } from "../state/edit.ts";
import { combatOf } from "../state/stage.ts";
import { say, warn } from "../words.ts";
import { ask } from "./dialogs.ts";

/** Its only token is linked with it, unless that has changes of its own to lose or is in a battle. */
async function linkBase(ship: VesselActor): Promise<void> {
  const tokens = game.scenes.contents.flatMap((scene) =>
    scene.tokens.filter(({ actorId }) => actorId === ship.id),
  );
  const [only, other] = tokens;
  const figures = (actor: VesselActor): string =>
    JSON.stringify({ ...(isShip(actor) ? shipOf(actor) : galleonOf(actor)), id: "" });
  await ship.update({ prototypeToken: { actorLink: true } });
  if (other || !only || !isVessel(only.actor) || combatOf(only.actor.uuid)) return;
  if (figures(only.actor) === figures(ship)) await only.update({ actorLink: true });
}

/** A token's own ship becomes an Actor of the world, so that its damage and crew outlast the scene. */
async function link(ship: VesselActor): Promise<void> {
  const { token } = ship;
  if (!token) return linkBase(ship);
  const { _id, prototypeToken, ...data } = ship.toObject();
  const { name } = token;
  const linked = await Actor.implementation.create({
    ...data,
    name,
    prototypeToken: { ...prototypeToken, name, actorLink: true },
  });
  if (!linked) return;
  await ship.sheet?.close();
  await token.update({ actorId: linked.id, actorLink: true });
  await linked.sheet?.render(true);
}

/** Named crew suggest a ship that matters, whose players will want to see it. */
async function offerBerth(ship: VesselActor, person: CrewActor): Promise<void> {
  const excluded = game.users.filter(
    (user) => person.testUserPermission(user, "OWNER") && !ship.testUserPermission(user, "OBSERVER"),
  );
  // Linking changes the ship's UUID, which a battle and its journal rely on.
  const unlinked = (ship.isToken || !ship.prototypeToken.actorLink) && !combatOf(ship.uuid);
  const firstAboard = namedCrewOf(crewed(ship)).length === 1;
  const players = excluded.map(({ name }) => name).join(", ");
  const fields = [
    ...(excluded.length > 0
      ? [{ name: "observe", type: "checkbox" as const, value: "on", label: say("Form.observe", { players }) }]
      : []),
    ...(unlinked && (firstAboard || excluded.length > 0)
      ? [field(say, "link", "checkbox", { value: "on" })]
      : []),
  ];
  if (!game.user.isGM || fields.length === 0) return;
  const answers = await ask({
    title: say("Form.welcome", { name: person.name }),
    submit: say("Form.save"),
    groups: [{ legend: ship.name, fields }],
  });
  const { OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  if (answers?.observe)
    await ship.update({ ownership: Object.fromEntries(excluded.map(({ id }) => [id, OBSERVER])) });
  if (answers?.link) await link(ship);
}

/** Null puts the person ashore. */
function reseat(vessel: VesselActor, personId: string, postId: string | null): Promise<void> {
  if (!isShip(vessel)) return reassign(vessel, personId, postId);
  return editShip(vessel, (ship, ruleset) =>
    postId === null ? unseat(ship, personId, ruleset) : seat(ship, personId, postId, ruleset),
  );
}

export async function seatDropped(
  ship: VesselActor,
  dropped: Actor.Implementation,
  postId: string,
): Promise<void> {
  const values = { name: dropped.name };
  if (!isCrew(dropped)) return warn(refusal("Drop.ship", values));
  if (ship.pack) return warn(refusal("Drop.inCompendium", values));
  if (dropped.pack && !game.user.isGM) return warn(refusal("Drop.needsImport", values));
  const person = dropped.pack
    ? await Actor.implementation.create(game.actors.fromCompendium(dropped) as never)
    : dropped;
  if (!isCrew(person)) return;
  const newcomer = !namedCrewOf(crewed(ship)).includes(person.uuid);
  // Nobody serves on two ships at once.
  const former = newcomer ? shipsOf(person).filter((other) => other !== ship.token?.baseActor) : [];
  if (former.some(({ isOwner }) => !isOwner)) return warn(refusal("Drop.servesElsewhere", values));
  for (const other of former) await reseat(other, person.uuid, null);
  await reseat(ship, person.uuid, postId);
  if (newcomer) void offerBerth(ship, person);
}
