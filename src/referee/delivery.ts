// A request is repeated until it is answered. The referee carries each out once, in the order that its sender gave.
import { type Answer, refusal } from "../engine/refusal.ts";
import type { Sender } from "./history.ts";
import { type Message, ANSWER_TIMEOUT_MS, type RefereeRequest } from "./messages.ts";

const REPEAT_MS = 4000;
/** Longer than a sender goes on repeating a request. */
const REMEMBERED_MS = 60_000;

type Broadcast = (message: Message) => void;

/** The sender's end. */
export class Outbox {
  readonly #broadcast: Broadcast;
  /** In the order given. */
  readonly #waiting = new Map<
    string,
    { request: RefereeRequest; answer: (refused: Answer | null) => void }
  >();
  #repeating: ReturnType<typeof setTimeout> | undefined;

  constructor(broadcast: Broadcast) {
    this.#broadcast = broadcast;
  }

  send(request: RefereeRequest): Promise<Answer | null> {
    const after = [...this.#waiting.keys()].at(-1);
    return new Promise((resolve) => {
      const answer = (refused: Answer | null): void => {
        this.#waiting.delete(request.id);
        clearTimeout(timer);
        resolve(refused);
      };
      const timer = setTimeout(() => answer(refusal("noAnswer")), ANSWER_TIMEOUT_MS);
      this.#waiting.set(request.id, { request, answer });
      if (after === undefined) this.#repeatLater();
      this.#broadcast({ ...request, after });
    });
  }

  hear(message: Message): void {
    if (message.kind === "reply") this.#waiting.get(message.id)?.answer(message.refusal);
  }

  repeat(): void {
    if (this.#waiting.size > 0) this.#repeatLater();
    let after: string | undefined;
    for (const [id, { request }] of this.#waiting) {
      this.#broadcast({ ...request, after });
      after = id;
    }
  }

  #repeatLater(): void {
    clearTimeout(this.#repeating);
    this.#repeating = setTimeout(() => this.repeat(), REPEAT_MS);
  }
}

/** Undefined means that another has become the referee. */
type Handler = (request: RefereeRequest, sender: Sender) => Promise<Answer | null | undefined>;

/** The referee's end. */
export class Inbox {
  readonly #broadcast: Broadcast;
  readonly #handle: Handler;
  /** The answers to recent requests, by sender and id. */
  readonly #answers = new Map<string, ReturnType<Handler>>();

  constructor(broadcast: Broadcast, handle: Handler) {
    this.#broadcast = broadcast;
    this.#handle = handle;
  }

  async take(request: RefereeRequest, sender: Sender): Promise<void> {
    const keyOf = (id: string): string => `${sender.id} ${id}`;
    const { id, after } = request;
    const key = keyOf(id);
    if (!this.#answers.has(key)) {
      // The request before it was lost on the way. The sender will repeat both.
      if (after !== undefined && !this.#answers.has(keyOf(after))) return;
      this.#answers.set(key, this.#handle(request, sender));
      setTimeout(() => this.#answers.delete(key), REMEMBERED_MS);
    }
    const refusal = await this.#answers.get(key);
    if (refusal === undefined) this.#answers.delete(key);
    else this.#broadcast({ kind: "reply", id, refusal });
  }
}
