import { refusal } from "../../engine/refusal.ts";
import { warn } from "../i18n.ts";
import { unlinkedShipsOf } from "../crew/service.ts";
import { actorAt, isShip } from "../store/actors.ts";
import { editsSaved } from "../store/edit.ts";
import type { FormSubject } from "./subject.ts";

/** Fetches the forms of the hold, the port and the shipyard when one is first wanted. */
export async function openCampaignForm(name: string, actor: unknown, subject: FormSubject): Promise<void> {
  if (!isShip(actor)) return warn(refusal("noSuchShip"));
  if (actor.pack) return warn(refusal("inCompendium"));
  const receiver = name === "transfer" ? actorAt(subject.other ?? "") : null;
  if (receiver && unlinkedShipsOf(receiver).length > 0)
    return warn(refusal("wouldBeCopied", { ship: receiver.name }));
  await editsSaved();
  await (await import("./forms.ts")).openForm(name, actor, subject);
}
