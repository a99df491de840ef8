// Turns what the reader found into Actors.
import type { Weapon } from "../../../engine/state/weapon.ts";
import type { Hull } from "../../../import/hulls.ts";
import { buildImported, type ImportedShip } from "../../../import/import.ts";
import type { Ship } from "../../../rulesets/3e/state/ship.ts";
import { SHIP } from "../../../rulesets/3e/vessel.ts";
import { asset } from "../../../ui/assets.ts";
import { vesselData, withTypeNames } from "../../data/creation-data.ts";
import { hasType, host } from "../../host.ts";
import { t } from "../../i18n.ts";
import { type VesselActor, vesselOf, weaponOf } from "../../store/actors.ts";
import { inPacks, inWorld } from "../catalog.ts";
import { requireAll } from "../failure.ts";
import { nearestHull } from "./hull-picker.ts";

/** What an import draws on. */
export interface ImportCatalog {
  weapons: Weapon[];
  hulls: Hull[];
  /** The pictures that ships are to have in place of the nearest hull's, by `pictureKey`. */
  pictures: Map<string, string>;
  problems: string[];
}

/** The reader takes the first weapon of a name, so the world's own outranks a compendium's. */
export async function readCatalog(): Promise<ImportCatalog> {
  const { documents, problems } = await inPacks(["ship", "weapon"]);
  const weapons = [...inWorld(), ...documents].filter((one) => hasType(one, "weapon"));
  const ships = documents.filter((one) => hasType(one, "ship"));
  return {
    weapons: (weapons as Item.Implementation[]).map(weaponOf),
    hulls: ships.map((actor) => vesselOf<Ship>(actor as VesselActor)).filter(({ creature }) => !creature),
    pictures: new Map(),
    problems,
  };
}

/** A picture goes by the ship's name, so that the choice outlasts edits to the text. */
export function pictureKey(name: string | null): string {
  return name?.toLowerCase() ?? "";
}

export function pictureOf({ pictures, hulls }: ImportCatalog, { figures, design }: ImportedShip): string {
  const nearest = nearestHull(hulls, { ...design, name: figures.name ?? "" });
  return pictures.get(pictureKey(figures.name)) ?? nearest?.img ?? asset("ships/tradesman");
}

/** Written as a browser writes HTML, so that the server stores it unchanged and an update can be undone. */
export function paragraphs(text: string): string {
  return text.replace(
    /.+\n?/g,
    (line) =>
      Object.assign(document.createElement("p"), { textContent: line.replace(/\u00a0/g, " ").trim() })
        .outerHTML,
  );
}

/** Makes them all in a folder of their own, or makes nothing. */
export async function createActors(
  catalog: ImportCatalog,
  ships: ImportedShip[],
): Promise<Actor.Implementation[]> {
  const name = t("Importer.folder");
  const known = game.folders.find((one) => one.type === "Actor" && one.name === name);
  const folder = known ?? (await Folder.implementation.create({ name, type: "Actor" }));
  const sources = ships.map((imported) => {
    const ship = buildImported(imported, () => foundry.utils.randomID(), t("Import.unnamed"));
    const source = vesselData(
      SHIP,
      { ...ship, img: pictureOf(catalog, imported) },
      paragraphs(imported.notes),
    );
    return { ...withTypeNames(source, host.typeName), _id: ship.id, folder: folder?.id };
  });
  try {
    const made = await Actor.implementation.createDocuments(sources as never, { keepId: true });
    return requireAll(made, sources, "Actor");
  } catch (error) {
    await Actor.implementation.deleteDocuments(
      sources.map(({ _id }) => _id).filter((id) => game.actors.has(id)),
    );
    if (!known) await folder?.delete();
    throw error;
  }
}
