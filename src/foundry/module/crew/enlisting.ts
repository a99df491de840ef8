// An NPC whose tokens are unlinked is the pattern of them all, so a wound to it would wound each. A copy serves instead.
import { refusal } from "../../../engine/refusal.ts";
import { freeName } from "../../../ui/names.ts";
import { t, warn } from "../../i18n.ts";
import { crewOf, isVessel } from "../../store/actors.ts";
import { originalOf } from "./forms.ts";
import { isGuest } from "./guest-crew.ts";

export function isPattern(actor: Actor.Implementation): boolean {
  const isPlayed = (actor.type as string) === "character" && actor.hasPlayerOwner;
  return isGuest(actor) && !actor.isToken && !actor.prototypeToken.actorLink && !isPlayed;
}

/** The data of a copy that has its tokens to itself. */
export function linkedCopyOf(actor: Actor.Implementation, name: string): object {
  const { _id, prototypeToken, ...data } = actor.pack ? game.actors.fromCompendium(actor) : actor.toObject();
  return { ...data, name, prototypeToken: { ...prototypeToken, name, actorLink: true } };
}

export async function enlist(dropped: Actor.Implementation, ship: Actor.Implementation): Promise<unknown> {
  const actor = originalOf(dropped);
  if (!isPattern(actor) || (isVessel(ship) && crewOf(ship).includes(actor.uuid))) return actor;
  if (!game.user.isGM) return warn(refusal("Drop.needsCopy", { name: actor.name }));
  const name = freeName(
    t("Guest.copyName", { name: actor.name, ship: ship.token?.name ?? ship.name }),
    game.actors.map((one) => one.name),
  );
  const copy = await Actor.implementation.create(linkedCopyOf(actor, name) as never);
  if (copy)
    ui.notifications?.info(foundry.utils.escapeHTML(t("Guest.copied", { name: actor.name, copy: name })));
  return copy;
}
