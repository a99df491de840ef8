// The ways to a host character's Post: their own sheet and their token.
import { shipInPlay } from "../../crew/service.ts";
import { t } from "../../i18n.ts";
import type { CrewActor } from "../../store/actors.ts";
import { addHeaderButton, buttonElement, type HeaderButton } from "../header-button.ts";
import { guestFigures } from "./figures.ts";
import { originalOf } from "./forms.ts";
import { isGuest } from "./guest-crew.ts";
import { showPost } from "./post-window.ts";

export function openPost(actor: Actor.Implementation, tab?: "figures"): void {
  if (actor.isOwner) void showPost(actor as CrewActor, tab);
}

export function lacksFigures(actor: Actor.Implementation): boolean {
  return isGuest(actor) && guestFigures(actor).some(({ origin }) => origin === "missing");
}

/** The Actor whom a post lists, for one of this user's characters in any shape. */
export function postHolder(actor: CrewActor): CrewActor | undefined {
  return [actor, originalOf(actor)].find((one) => one.isOwner && shipInPlay(one));
}

function postButton(actor: unknown): HeaderButton | null {
  const person = isGuest(actor) && postHolder(actor);
  return person ? { label: t("Guest.post"), icon: "dharmachakra", press: () => openPost(person) } : null;
}

function addHudButton({ document }: { document: TokenDocument.Implementation }, element: HTMLElement): void {
  const button = postButton(document.actor);
  if (button)
    element.querySelector(".col.left")?.append(buttonElement(element.ownerDocument, "control-icon", button));
}

export function offerPosts(): void {
  addHeaderButton("open-post", postButton);
  Hooks.on("renderTokenHUD", addHudButton as never);
}
