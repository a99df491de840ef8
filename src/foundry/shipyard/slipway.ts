// Turns what the reader found into Actors.
import type { Weapon } from "../../battle/state/weapon.ts";
import { type ImportedShip, launchImported } from "../../shipyard/import.ts";
import { asset } from "../../views/assets.ts";
import { shipSource } from "../sources.ts";
import { weaponOf } from "../state/actors.ts";
import { say } from "../words.ts";
import { insistOnAll } from "./failure.ts";
import { inPacks, inWorld } from "./holdings.ts";

/** What an import draws on. */
export interface Stores {
  weapons: Weapon[];
  /** By a stock ship's name, in lower case. */
  pictures: Map<string, string>;
  problems: string[];
}

/** The reader takes the first weapon of a name, so the world's own outranks a compendium's. */
export async function gatherStores(): Promise<Stores> {
  const { documents, problems } = await inPacks(["ship", "weapon"]);
  const weapons = [...inWorld(), ...documents].filter(({ type }) => type === "weapon");
  const ships = documents.filter(({ type }) => type === "ship");
  return {
    weapons: (weapons as Item.OfType<"weapon">[]).map(weaponOf),
    pictures: new Map(ships.map(({ name, img }) => [name.toLowerCase(), img ?? ""])),
    problems,
  };
}

export function pictureOf({ pictures }: Stores, { figures }: ImportedShip): string {
  return pictures.get(figures.name?.toLowerCase() ?? "") || asset("ships/tradesman");
}

function paragraphs(text: string): string {
  return text.replace(/.+\n?/g, (line) => `<p>${foundry.utils.escapeHTML(line.trim())}</p>`);
}

/** Makes them all in a folder of their own, or makes nothing. */
export async function launchAll(stores: Stores, ships: ImportedShip[]): Promise<Actor.Implementation[]> {
  const name = say("Importer.folder");
  const known = game.folders.find((one) => one.type === "Actor" && one.name === name);
  const folder = known ?? (await Folder.implementation.create({ name, type: "Actor" }));
  const sources = ships.map((imported) => {
    const ship = launchImported(imported, () => foundry.utils.randomID(), say("Import.unnamed"));
    const source = shipSource({ ...ship, img: pictureOf(stores, imported) }, paragraphs(imported.notes));
    return { ...source, _id: ship.id, folder: folder?.id };
  });
  try {
    const made = await Actor.implementation.createDocuments(sources as never, { keepId: true });
    return insistOnAll(made, sources, "Actor");
  } catch (error) {
    await Actor.implementation.deleteDocuments(
      sources.map(({ _id }) => _id).filter((id) => game.actors.has(id)),
    );
    if (!known) await folder?.delete();
    throw error;
  }
}
