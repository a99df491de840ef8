import { valueAt } from "../../engine/plain-data.ts";
import { refusal, type Refusal } from "../../engine/refusal.ts";
import { holdsPrize } from "../../rulesets/3e/campaign/access.ts";
import { dispatch } from "../../ui/dispatch.ts";
import { downloadOrWarn } from "../download.ts";
import { warn } from "../i18n.ts";
import { unlinkedShipsOf } from "../crew/service.ts";
import { uiPort } from "../sheets/dialogs.ts";
import { shownShip } from "../ship/actors.ts";
import { actorAt, isShip, isVessel, type VesselActor } from "../store/actors.ts";
import { editsSaved } from "../store/edit.ts";
import type * as Forms from "./forms.ts";
import { type FormSubject, shipInWorld } from "./subject.ts";

/** The type of the drag data of a lot that holds a game system's Item. No sheet knows it, so none can copy or delete the lot. */
export const HOLD_DRAG = "wildspace.goods";

export function campaignForms(): Promise<typeof Forms | undefined> {
  return downloadOrWarn(() => import("./forms.ts"));
}

/** Whether this user can still decide what becomes of a prize. */
export function mayDisposeOf(prize: Actor.Implementation | null): boolean {
  const [prizeOf, disposal] = ["prizeOf", "disposal"].map((field) =>
    valueAt(prize?._source, ["system", field]),
  );
  if (game.user.isGM) return !!prizeOf || disposal === null;
  const shown = prize && !!prizeOf && shownShip(prize.uuid);
  return !!shown && holdsPrize(shown.context, shown.ship);
}

function copyRefusal(receiver: Actor.Implementation | null): Refusal | null {
  return receiver && unlinkedShipsOf(receiver).length > 0
    ? refusal("wouldBeCopied", { ship: receiver.name })
    : null;
}

/** Whether an Actor is a vessel of the world and no creature, so that goods can pass to it or from it. */
export function carriesGoods(actor: unknown): actor is VesselActor {
  return isVessel(actor) && !actor.pack && !valueAt(actor._source, ["system", "creature"]);
}

/** Moves a weapon that was dragged from one vessel to another. `module` is the weapons deck that it was dropped on. */
export async function moveDroppedWeapon(
  item: Item.Implementation,
  to: VesselActor,
  module?: string,
): Promise<void> {
  await editsSaved();
  const move = {
    ship: item.parent?.uuid ?? "",
    target: to.uuid,
    weapon: item.id ?? "",
    ...(module && { module }),
  };
  await dispatch(uiPort(), copyRefusal(to) ?? { type: "moveWeapon", ...move });
}

/** Opens a form of the hold, the port or the shipyard. */
export async function openCampaignForm(name: string, actor: unknown, subject: FormSubject): Promise<void> {
  if (!isShip(actor)) return warn(refusal("noSuchShip"));
  if (actor.pack) return warn(refusal("inCompendium"));
  const copied = name === "transfer" && copyRefusal(actorAt(subject.other ?? ""));
  if (copied) return warn(copied);
  await editsSaved();
  // These two have no form, and a later order must not overtake them during a download.
  if (name === "stow" || name === "mount")
    return void (await dispatch(uiPort(), {
      type: "stow",
      ship: actor.uuid,
      weapon: subject.item ?? "",
      stowed: name === "stow",
    }));
  const forms = await campaignForms();
  if (!forms) return;
  const shown = shipInWorld(actor, subject);
  const order = shown ? await forms.FORMS[name]?.(shown) : refusal("noSuchShip");
  if (order) await dispatch(uiPort(), order);
}
