// Makes an unlinked token's ship an Actor of the sidebar, so that its damage and crew outlast the scene.
import { same } from "../../engine/plain-data.ts";
import { refusal } from "../../engine/refusal.ts";
import { freeName } from "../../ui/names.ts";
import { storedOf } from "../data/models.ts";
import { t, warn } from "../i18n.ts";
import { crewOf, isVessel, type VesselActor } from "../store/actors.ts";
import { combatOf } from "../store/battle-documents.ts";
import { handOver } from "./posts.ts";
import { isTemplate, tokensOf } from "./service.ts";

/** Marks a new Actor that takes a token's place, and so is no copy of it. */
const REPLACES_TOKEN = "wildspaceReplacesToken";

export function replacesToken(operation: object): boolean {
  return REPLACES_TOKEN in operation;
}

function itemsOf(actor: VesselActor): Record<string, object> {
  const { items } = actor.toObject();
  return Object.fromEntries(
    items.map(({ _id, name, img, sort, system, flags }) => [
      _id ?? "",
      { _id, name, img, sort, system, flags },
    ]),
  );
}

function areAlike(one: VesselActor, other: VesselActor): boolean {
  return same(storedOf(one), storedOf(other)) && same(itemsOf(one), itemsOf(other));
}

/** Gives the base Actor all that its token's ship has become. */
async function overwrite(base: VesselActor, ship: VesselActor, name: string): Promise<VesselActor> {
  const { img, system, ownership, flags, items } = ship.toObject();
  const [old, wanted] = [itemsOf(base), itemsOf(ship)];
  const prototypeToken = { name, actorLink: true };
  await base.update({ name, img, system, ownership, flags, prototypeToken } as never);
  const changed = Object.keys(wanted).filter((id) => id in old && !same(old[id], wanted[id]));
  const removed = Object.keys(old).filter((id) => !(id in wanted));
  const added = items.filter(({ _id }) => !old[_id ?? ""]);
  await base.updateEmbeddedDocuments("Item", changed.map((id) => wanted[id]) as never);
  await base.deleteEmbeddedDocuments("Item", removed);
  await base.createEmbeddedDocuments("Item", added as never, { keepId: true });
  return base;
}

/** Makes the linked Actor that takes a token's place, from the data of that token's ship. */
export async function createInPlaceOfToken(
  { _id, prototypeToken, ...data }: { _id: unknown; prototypeToken: object },
  name: string,
): Promise<unknown> {
  const source = { ...data, name, prototypeToken: { ...prototypeToken, name, actorLink: true } };
  return Actor.implementation.create(source as never, { [REPLACES_TOKEN]: true } as never);
}

/**
 * The base Actor becomes the ship where no other token would change with it. A token that the GM has
 * renamed gets an Actor of its own, unless the link was asked for from the base's sheet (`opened`).
 */
export async function linkToken(ship: VesselActor, opened: VesselActor): Promise<VesselActor> {
  const { token } = ship;
  const base = token?.baseActor;
  if (!token || !isVessel(base)) return ship;
  // Linking changes the ship's UUID, which a battle and its history rely on.
  if (combatOf(ship.uuid)) {
    warn(refusal("Crew.linkInBattle", { ship: token.name }));
    return ship;
  }
  const isMeant = opened === base || token.name === base.name;
  const reuses = isMeant && isTemplate(base) && (tokensOf(base).length === 1 || areAlike(ship, base));
  const wanted = reuses ? base.name : token.name || ship.name;
  const name = freeName(
    wanted,
    game.actors.filter((one) => !reuses || one !== base).map((one) => one.name),
  );
  const linked = await (reuses ? overwrite(base, ship, name) : createInPlaceOfToken(ship.toObject(), name));
  if (!isVessel(linked)) return ship;
  await ship.sheet?.close();
  await token.update({ actorId: linked.id, actorLink: true, ...(name !== wanted && { name }) });
  if (!reuses) await handOver(base, crewOf(linked));
  ui.notifications?.info(foundry.utils.escapeHTML(t("Muster.linked", { ship: name })));
  await linked.sheet?.render(true);
  return linked;
}
