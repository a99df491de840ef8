// The referee's end of the socket: each request is carried out once, and in the order that its sender gave.
import type { Answer } from "../../ui/dispatch.ts";
import { editsSaved } from "../store/edit.ts";
import { enqueue, isReferee } from "./election.ts";
import type { Request } from "./messages.ts";
import { broadcast, listen } from "./socket.ts";

/** Longer than a sender goes on repeating a request. */
const REMEMBERED_MS = 60_000;

/** The answers to recent requests, by sender and id. Undefined means that another tab has become the referee. */
const answers = new Map<string, Promise<Answer | null | undefined>>();

function carryOut(request: Request, sender: User.Implementation): Promise<Answer | null | undefined> {
  return enqueue(async () => {
    const [{ rule }] = await Promise.all([import("./handle-request.ts"), editsSaved()]);
    return rule(request, sender);
  });
}

async function take(request: Request, sender: User.Implementation): Promise<void> {
  const keyOf = (id: string): string => `${sender.id} ${id}`;
  const { id, after } = request;
  const key = keyOf(id);
  if (!answers.has(key)) {
    // The request before it was lost on the way. The sender will repeat both.
    if (after !== undefined && !answers.has(keyOf(after))) return;
    answers.set(key, carryOut(request, sender));
    setTimeout(() => answers.delete(key), REMEMBERED_MS);
  }
  const refusal = await answers.get(key);
  if (refusal === undefined) answers.delete(key);
  else broadcast({ kind: "reply", id, refusal });
}

export function takeRequests(): void {
  listen((message, sender) => void (message.kind === "request" && isReferee() && take(message, sender)));
}
