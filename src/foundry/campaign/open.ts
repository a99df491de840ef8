import { valueAt } from "../../engine/plain-data.ts";
import { refusal } from "../../engine/refusal.ts";
import { holdsPrize } from "../../rulesets/3e/campaign/access.ts";
import { dispatch } from "../../ui/dispatch.ts";
import { downloadOrWarn } from "../download.ts";
import { warn } from "../i18n.ts";
import { unlinkedShipsOf } from "../crew/service.ts";
import { uiPort } from "../sheets/dialogs.ts";
import { shownShip } from "../ship/actors.ts";
import { actorAt, isShip } from "../store/actors.ts";
import { editsSaved } from "../store/edit.ts";
import type * as Forms from "./forms.ts";
import { type FormSubject, shipInWorld } from "./subject.ts";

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

/** Opens a form of the hold, the port or the shipyard. */
export async function openCampaignForm(name: string, actor: unknown, subject: FormSubject): Promise<void> {
  if (!isShip(actor)) return warn(refusal("noSuchShip"));
  if (actor.pack) return warn(refusal("inCompendium"));
  const receiver = name === "transfer" ? actorAt(subject.other ?? "") : null;
  if (receiver && unlinkedShipsOf(receiver).length > 0)
    return warn(refusal("wouldBeCopied", { ship: receiver.name }));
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
