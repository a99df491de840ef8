// Named crew suggest a ship that matters. The GM is offered to link its token, and to let their players see it.
import { type Field, field } from "../../ui/forms/form.ts";
import { t, warn } from "../i18n.ts";
import { sendOperation } from "../referee/operation.ts";
import { ask } from "../sheets/dialogs.ts";
import { actorAt, type CrewActor, crewed, crewOf, isVessel, type VesselActor } from "../store/actors.ts";
import { combatOf } from "../store/battle-documents.ts";
import { queued } from "../store/edit.ts";
import type { LINK_SHIP } from "./linking.ts";
import { handOver, reseat } from "./posts.ts";
import { isTemplate, unlinkedShipsOf } from "./service.ts";

/** Gives the ship as it now is. It must not be awaited in a queued edit, since the referee waits for those. */
async function linkToken(ship: VesselActor, opened: VesselActor): Promise<VesselActor> {
  const { token } = ship;
  const refused = await sendOperation<typeof LINK_SHIP>("linkShip", { ship: ship.uuid, opened: opened.uuid });
  warn(refused);
  const linked = token?.actor;
  if (refused || !isVessel(linked)) return ship;
  ui.notifications?.info(foundry.utils.escapeHTML(t("Muster.linked", { ship: linked.name })));
  await linked.sheet?.render(true);
  return linked;
}

/** The tokens that could become this sidebar ship, from left to right. */
function linkable(base: VesselActor): VesselActor[] {
  const ships = isTemplate(base) ? unlinkedShipsOf(base).filter(({ uuid }) => !combatOf(uuid)) : [];
  return ships.sort((a, b) => (a.token?._source.x ?? 0) - (b.token?._source.x ?? 0));
}

function tokenChoice(ships: VesselActor[], person: CrewActor): Field {
  const choices = ships.map((ship, index) => {
    const { name = "", parent } = ship.token ?? {};
    const number = ships.slice(0, index + 1).filter(({ token }) => token?.parent === parent).length;
    const label = t("Form.tokenChoice", { name, number, scene: parent?.name ?? "" });
    return { value: ship.uuid, label, selected: crewOf(ship).includes(person.uuid) };
  });
  const none = { value: "", label: t("Form.linkNone"), selected: false };
  return field(t, "linkWhich", "select", { name: "link", choices: [none, ...choices] });
}

/** Null where there is nothing that can be linked now. */
function linkField(ship: VesselActor, person: CrewActor): Field | null {
  const tick = field(t, "link", "checkbox", { value: "on" });
  if (combatOf(ship.uuid)) return null;
  if (ship.isToken) return tick;
  const tokens = isTemplate(ship) ? unlinkedShipsOf(ship) : [];
  if (tokens.length === 0) return ship.prototypeToken.actorLink ? null : tick;
  if (tokens.some((one) => combatOf(one.uuid) && crewOf(one).includes(person.uuid))) return null;
  const free = linkable(ship);
  if (free.length === 0) return null;
  return tokens.length === 1 ? tick : tokenChoice(free, person);
}

/** Moves a sidebar ship's crew to one of its tokens, from any other that has them. */
async function moveCrew(base: VesselActor, to: VesselActor): Promise<void> {
  for (const other of unlinkedShipsOf(base)) if (other !== to) await handOver(other, crewOf(base));
  for (const [post, { named }] of Object.entries(crewed(base).posts))
    for (const id of named) if (!crewOf(to).includes(id)) await reseat(to, id, post);
}

/** `answer` is a ticked box, or the UUID of the chosen token's ship. Gives the ship as it now is. */
async function link(ship: VesselActor, answer: string): Promise<VesselActor> {
  if (ship.isToken) return linkToken(ship, ship);
  const chosen = actorAt(answer) ?? (isTemplate(ship) ? unlinkedShipsOf(ship)[0] : null);
  if (!isVessel(chosen)) {
    await queued(() => ship.update({ prototypeToken: { actorLink: true } }));
    return ship;
  }
  await queued(() => moveCrew(ship, chosen));
  return linkToken(chosen, ship);
}

function excludedPlayers(ship: VesselActor, person: CrewActor): User.Stored[] {
  return game.users.filter(
    (user) => person.testUserPermission(user, "OWNER") && !ship.testUserPermission(user, "OBSERVER"),
  );
}

/** Asks only if a player of this person cannot observe the ship, or if `suggestsLink`. */
export async function offerAccess(
  ship: VesselActor,
  person: CrewActor,
  title: string,
  suggestsLink = false,
): Promise<void> {
  const excluded = excludedPlayers(ship, person);
  const players = excluded.map(({ name }) => name).join(", ");
  const observe: Field = {
    name: "observe",
    type: "checkbox",
    value: "on",
    label: t("Form.observe", { players }),
  };
  const linking = excluded.length > 0 || suggestsLink ? linkField(ship, person) : null;
  const fields = [...(excluded.length > 0 ? [observe] : []), ...(linking ? [linking] : [])];
  if (!game.user.isGM || fields.length === 0) return;
  const hint = linking?.type === "select" ? t("Form.severalTokens") : "";
  const answers = await ask({
    title,
    submit: t("Form.save"),
    groups: [{ legend: ship.name, hint, fields }],
  });
  // The ship may have been deleted or linked while the dialog was open.
  if (!answers || !actorAt(ship.uuid)) return;
  const linked = answers.link ? await link(ship, answers.link) : ship;
  const { OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const ownership = Object.fromEntries(excludedPlayers(linked, person).map(({ id }) => [id, OBSERVER]));
  if (answers.observe) await queued(() => linked.update({ ownership }));
}
