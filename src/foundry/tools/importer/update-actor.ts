// Updates an Actor from a stat block, and shows beforehand what that will do.
import type { ImportedShip } from "../../../import/import.ts";
import { weaponChanges } from "../../../import/refit.ts";
import { laidOver, updateCommand, updatedDesign } from "../../../import/update.ts";
import type { Draft, UpdateView } from "../../../import/views/preview.ts";
import type { Ship } from "../../../rulesets/3e/state/ship.ts";
import { explain } from "../../../ui/i18n.ts";
import { withCopies } from "../../campaign/subject.ts";
import { t } from "../../i18n.ts";
import { sendInOrder } from "../../referee/send.ts";
import { type VesselActor, vesselOf } from "../../store/actors.ts";
import { editsSaved } from "../../store/edit.ts";
import { paragraphs } from "./create-actors.ts";
import type { Offer } from "./namesakes.ts";

function newId(): string {
  return foundry.utils.randomID();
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
  const { goneIds } = weaponChanges(ship, updatedDesign(imported, ship, newId));
  const removed = goneIds.map((id) => ship.weapons[id]?.name ?? "");
  return { imported: laidOver(imported, ship), img: ship.img, update: { ...update, removed } };
}

/** The notes with the lines that are new. The sheet's editor may have rewritten the markup, so lines are looked for in the text. */
function withNotes(html: string, notes: string): string {
  const flat = (text: string): string => text.replace(/\s+/g, " ").trim();
  const known = flat(new DOMParser().parseFromString(html, "text/html").body.textContent);
  const fresh = notes.split("\n").filter((line) => !known.includes(flat(line)));
  return html + paragraphs(fresh.join("\n"));
}

export async function updateActor(actor: VesselActor, imported: ImportedShip): Promise<void> {
  await editsSaved();
  const rebuild = (): ReturnType<typeof sendInOrder> => {
    const ship = vesselOf<Ship>(actor);
    const description = withNotes(ship.description ?? "", imported.notes);
    return sendInOrder(withCopies(actor, { ...updateCommand(imported, ship, newId), description }));
  };
  const first = await rebuild();
  // The referee first takes back what is left of a failed update, which may remove a weapon that this one names.
  const refused = first?.refused === "noSuchWeapon" ? await rebuild() : first;
  if (refused) throw new Error(explain(t, refused));
}
