// The Actors and Items that this user may read, wherever they are kept.
import { hasType, ownType } from "../host.ts";
import { t } from "../i18n.ts";
import { KINDS } from "./browser/kinds.ts";
import { reasonOf } from "./failure.ts";

export type CatalogDocument = Actor.Implementation | Item.Implementation;

export interface PackContents {
  documents: CatalogDocument[];
  /** One line for each compendium that could not be read. */
  problems: string[];
}

export async function inPacks(types: readonly string[] = Object.keys(KINDS)): Promise<PackContents> {
  const wanted = (entry: object): boolean => "type" in entry && types.some((type) => hasType(entry, type));
  const packs = game.packs.filter(
    ({ visible, documentName, index }) =>
      visible && ["Actor", "Item"].includes(documentName) && index.some(wanted),
  );
  const problems: string[] = [];
  const read = packs.map((pack) =>
    (pack.getDocuments() as Promise<CatalogDocument[]>).catch((error: unknown) => {
      problems.push(t("Failure.pack", { pack: pack.title, reason: reasonOf(error) }));
      return [];
    }),
  );
  return { documents: (await Promise.all(read)).flat().filter(wanted), problems };
}

/** Limited ownership shows a picture and no figures, so it is not enough. */
export function inWorld(): CatalogDocument[] {
  return [...game.actors, ...game.items].filter(
    (one) => ownType(one) && one.testUserPermission(game.user, "OBSERVER"),
  );
}
