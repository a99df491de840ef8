// The ways to a host character's Post: their own sheet, their token, and their ship's turn.
import { shipInPlay } from "../../crew/service.ts";
import { isBattle } from "../../host.ts";
import { t } from "../../i18n.ts";
import { type CrewActor, isVessel } from "../../store/actors.ts";
import { addHeaderButton, buttonElement, type HeaderButton } from "../header-button.ts";
import { originalOf } from "./forms.ts";
import { guestsAboard, isGuest } from "./guest-crew.ts";
import { showPost } from "./post-window.ts";

export function openPost(actor: Actor.Implementation, tab?: "figures"): void {
  if (actor.isOwner) void showPost(actor as CrewActor, tab);
}

/** The Actor whom a post lists, for one of this user's characters in any shape. */
function postHolder(actor: CrewActor): CrewActor | undefined {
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

/** Under rules in which no vessel has the first turn, a round begins with all of them. */
function bringForward(combat: Combat.Implementation, changes: object | null | undefined): void {
  // D35E also calls this hook itself, with no changes.
  if (!changes) return;
  if (game.user.isGM || !combat.started || !isBattle(combat) || !("turn" in changes || "round" in changes))
    return;
  const due = combat.combatant ? [combat.combatant] : combat.combatants.contents;
  const own = due
    .flatMap(({ actor }) => (isVessel(actor) ? guestsAboard(actor) : []))
    .flatMap((one) => postHolder(one) ?? []);
  // One window is enough for a player who also runs the party's hirelings.
  const person = own.find((one) => one === game.user.character) ?? own[0];
  if (person) openPost(person);
}

export function offerPosts(): void {
  addHeaderButton("open-post", postButton);
  Hooks.on("renderTokenHUD", addHudButton as never);
  Hooks.on("updateCombat", bringForward);
}
