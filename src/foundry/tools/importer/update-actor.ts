// Updates an Actor from a stat block, and shows beforehand what that will do.
import { valueAt } from "../../../engine/plain-data.ts";
import type { ImportedShip } from "../../../import/import.ts";
import { rebuilding, weaponChanges } from "../../../import/refit.ts";
import { laidOver, updatedDesign } from "../../../import/update.ts";
import type { Draft, UpdateView } from "../../../import/views/preview.ts";
import type { Ship } from "../../../rulesets/3e/state/ship.ts";
import { explain } from "../../../ui/i18n.ts";
import { t } from "../../i18n.ts";
import { sendInOrder } from "../../referee/send.ts";
import { type VesselActor, vesselOf } from "../../store/actors.ts";
import { editsSaved } from "../../store/edit.ts";
import { paragraphs } from "./create-actors.ts";
import type { Offer } from "./namesakes.ts";

function designFor(imported: ImportedShip, ship: Ship): Ship {
  return updatedDesign(imported, ship, () => foundry.utils.randomID());
}

/** Tells Actors of one name apart. */
function labelOf(actor: VesselActor, at: number): string {
  const folder = actor.folder?.name ?? t("Importer.noFolder");
  return t("Importer.namesake", { number: at + 1, name: actor.name, folder, ...vesselOf<Ship>(actor).hull });
}

/** A ticked ship is shown as the update will leave it. */
export function draftOf(imported: ImportedShip, img: string, offer: Offer | null): Draft {
  if (!offer) return { imported, img, update: null };
  const { key, actors, chosen, ticked } = offer;
  const choices =
    actors.length > 1
      ? actors.map((actor, at) => ({
          value: actor.id ?? "",
          label: labelOf(actor, at),
          selected: actor === chosen,
        }))
      : [];
  const update: UpdateView = { key, ticked, choices, removed: [] };
  if (!ticked) return { imported, img, update };
  const ship = vesselOf<Ship>(chosen);
  const { goneIds } = weaponChanges(ship, designFor(imported, ship));
  const removed = goneIds.map((id) => ship.weapons[id]?.name ?? "");
  return { imported: laidOver(imported, ship), img: ship.img, update: { ...update, removed } };
}

/** The sheet's editor may have rewritten the markup, so lines are looked for in the text. */
async function addNotes(actor: VesselActor, notes: string): Promise<void> {
  const html = valueAt(actor._source, ["system", "description"]) as string;
  const flat = (text: string): string => text.replace(/\s+/g, " ").trim();
  const known = flat(new DOMParser().parseFromString(html, "text/html").body.textContent);
  const fresh = notes.split("\n").filter((line) => !known.includes(flat(line)));
  if (fresh.length === 0) return;
  const done = await actor.update({ system: { description: html + paragraphs(fresh.join("\n")) } } as never);
  if (!done) throw new Error(t("Importer.stopped"));
}

export async function updateActor(actor: VesselActor, imported: ImportedShip): Promise<void> {
  await editsSaved();
  const ship = vesselOf<Ship>(actor);
  const refused = await sendInOrder(rebuilding(ship, designFor(imported, ship)));
  if (refused) throw new Error(explain(t, refused));
  await addNotes(actor, imported.notes);
}
