// The Actors and Items that this user may read, wherever they are kept.
import { KINDS } from "../../views/shipyard/kinds.ts";
import { say } from "../words.ts";
import { reasonOf } from "./failure.ts";

export type Holding = Actor.Implementation | Item.Implementation;

export interface Shelved {
  documents: Holding[];
  /** One line for each compendium that could not be read. */
  problems: string[];
}

export async function inPacks(types: readonly string[] = Object.keys(KINDS)): Promise<Shelved> {
  const wanted = (entry: object): boolean => "type" in entry && types.includes(String(entry.type));
  const packs = game.packs.filter(
    ({ visible, documentName, index }) =>
      visible && ["Actor", "Item"].includes(documentName) && index.some(wanted),
  );
  const problems: string[] = [];
  const read = packs.map((pack) =>
    (pack.getDocuments() as Promise<Holding[]>).catch((error: unknown) => {
      problems.push(say("Failure.pack", { pack: pack.title, reason: reasonOf(error) }));
      return [];
    }),
  );
  return { documents: (await Promise.all(read)).flat().filter(wanted), problems };
}

/** Limited ownership shows a picture and no figures, so it is not enough. */
export function inWorld(): Holding[] {
  return [...game.actors, ...game.items].filter((one) => one.testUserPermission(game.user, "OBSERVER"));
}
