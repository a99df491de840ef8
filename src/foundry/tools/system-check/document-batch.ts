// All that the System check makes carries a flag. So a check that is cut short is cleared away by the next referee.
import { isWithin } from "../../../referee/documents.ts";
import type { HistoryEntry } from "../../../referee/history.ts";
import { cardOf } from "../../data/models.ts";
import { flagOf, withFlags } from "../../host.ts";
import { enqueue } from "../../referee/election.ts";
import { deleteDocuments, deletion, type WorldDocument } from "../../store/documents.ts";
import { markSettled, replaceEntries, storedEntries } from "../../store/history.ts";
import { requireAll } from "../failure.ts";
import type { DocumentClass, DocumentMaker } from "./check.ts";

interface Maker<Made> {
  createDocuments(data: object[], operation: object): Promise<Made[]>;
}

/** In the order in which they are deleted: each may refer to those after it. */
function flagged(): WorldDocument[] {
  const all = [...game.combats, ...game.scenes, ...game.actors, ...game.items, ...game.folders];
  return all.filter((document) => flagOf(document, "systemCheck") === true);
}

/** Whether it is one of the check's documents, or is inside one, as an unlinked token's Actor is. */
function isChecksOwn(uuid: string): boolean {
  return flagged().some((document) => isWithin(uuid, document.uuid));
}

export function isChecksCard(message: { system: unknown }): boolean {
  return cardOf(message)?.events.some(({ ship }) => isChecksOwn(ship.id)) ?? false;
}

export function checksCards(): ChatMessage.Stored[] {
  return game.messages.filter((one) => isChecksCard(one) || flagOf(one, "systemCheck") === true);
}

/** All that a check has made and that is still in the world. */
export function checksDocuments(): WorldDocument[] {
  return [...checksCards(), ...flagged()];
}

/**
 * Removes the check's history entries, and then its documents. It must run in the referee's queue.
 * The history is bounded, so `earlier` gives the table's own entries that the check's may have pushed out.
 */
export async function clearCheck(earlier: readonly HistoryEntry[] = []): Promise<void> {
  const isOurs = ({ scope }: HistoryEntry): boolean =>
    [`Combat.${scope.combat}`, `Scene.${scope.scene}`].some(isChecksOwn);
  if (storedEntries().some(isOurs)) {
    const others = storedEntries().filter((entry) => !isOurs(entry));
    const kept = [...earlier.filter(({ id }) => !others.some((other) => other.id === id)), ...others];
    await Promise.all([replaceEntries(kept), markSettled(kept.at(-1)?.id ?? "")]);
  }
  await deleteDocuments(checksDocuments().map(deletion), new AbortController().signal);
}

/** Makes documents for one run of the check. */
export class DocumentBatch implements DocumentMaker {
  readonly #history = storedEntries();

  async makeAll<Made>({ documentName }: DocumentClass<Made>, data: object[]): Promise<Made[]> {
    const marked = data.map((one) =>
      foundry.utils.mergeObject(one, withFlags({ systemCheck: true }), { inplace: false }),
    );
    const maker = getDocumentClass(documentName as never) as Maker<Made>;
    return requireAll(await maker.createDocuments(marked, { keepId: true }), data, documentName);
  }

  async make<Made>(kind: DocumentClass<Made>, data: object): Promise<Made> {
    return (await this.makeAll(kind, [data]))[0] as Made;
  }

  async deleteAll(): Promise<void> {
    await enqueue(() => clearCheck(this.#history));
  }
}
