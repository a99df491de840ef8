import type { HistoryEntry } from "../../referee/history.ts";
import { cardOf } from "../data/models.ts";
import { enqueue } from "../referee/election.ts";
import { markSettled, replaceEntries, storedEntries } from "../store/history.ts";
import { requireAll } from "./failure.ts";

/** Actors go first: a battle that ends with its ships still there sends the referee to stand them down. */
const DELETION_ORDER = ["Actor", "Item", "Combat", "Scene", "Folder"] as const;

interface Created {
  id: string | null;
  uuid: string;
  documentName: string;
}

interface DocumentClass<Made> {
  documentName: string;
  prototype: Made;
}

interface Maker<Made> {
  createDocuments(data: object[], operation: object): Promise<Made[]>;
  deleteDocuments(ids: unknown[]): Promise<unknown>;
}

function makerOf<Made>(documentName: string): Maker<Made> {
  return getDocumentClass(documentName as never) as never;
}

/** Documents that are made together and may have to go together, with all that the referee kept of them. */
export class DocumentBatch {
  readonly #made: Created[] = [];
  readonly #history = storedEntries();

  async makeAll<Made extends Created>(
    { documentName }: DocumentClass<Made>,
    data: object[],
  ): Promise<Made[]> {
    const made = await makerOf<Made>(documentName).createDocuments(data, { keepId: true });
    this.#made.push(...made);
    return requireAll(made, data, documentName);
  }

  async make<Made extends Created>(kind: DocumentClass<Made>, data: object): Promise<Made> {
    return (await this.makeAll(kind, [data]))[0] as Made;
  }

  isOurCard(message: { system: unknown }): boolean {
    return cardOf(message)?.events.some(({ ship }) => this.#holds(ship.id)) ?? false;
  }

  cards(): ChatMessage.Stored[] {
    return game.messages.filter((message) => this.isOurCard(message));
  }

  /** The UUIDs of all that is still in the world. */
  remaining(): string[] {
    const uuids = [...this.#made, ...this.cards()].map(({ uuid }) => uuid);
    return uuids.filter((uuid) => foundry.utils.fromUuidSync(uuid as never));
  }

  async deleteAll(): Promise<void> {
    await makerOf("ChatMessage").deleteDocuments(this.cards().map(({ id }) => id));
    for (const name of DELETION_ORDER) {
      const remaining = this.remaining();
      const due = this.#made.filter(
        ({ documentName, uuid }) => documentName === name && remaining.includes(uuid),
      );
      await makerOf(name).deleteDocuments(due.map(({ id }) => id));
    }
    await enqueue(() => this.#restoreHistory());
  }

  /** Whether it is one of the documents made, or is inside one, as an unlinked token's Actor is. */
  #holds(uuid: string): boolean {
    return this.#made.some((prop) => uuid === prop.uuid || uuid.startsWith(`${prop.uuid}.`));
  }

  /** The history is bounded, so these commands may have pushed out ones that the table could still undo. */
  async #restoreHistory(): Promise<void> {
    const isOurs = ({ venue }: HistoryEntry): boolean => this.#holds(`Combat.${venue.combat}`);
    if (!storedEntries().some(isOurs)) return;
    const others = storedEntries().filter((entry) => !isOurs(entry));
    const kept = [...this.#history.filter(({ id }) => !others.some((other) => other.id === id)), ...others];
    await Promise.all([replaceEntries(kept), markSettled(kept.at(-1)?.id ?? "")]);
  }
}
