import * as v from "valibot";
import type { Sender } from "../../referee/history.ts";
import { type Message, MessageSchema } from "../../referee/messages.ts";
import { host } from "../host.ts";

type Listener = (message: Message, sender: Sender) => void;

const listeners: Listener[] = [];

export function listen(listener: Listener): void {
  listeners.push(listener);
}

/** Foundry does not echo a message, so this client is told directly. */
export function broadcast(message: Message): void {
  game.socket.emit(host.channel, message);
  for (const listener of listeners) listener(message, game.user);
}

/** The server appends the sender's id, which is why a socket is used and not a query. */
export function openSocket(): void {
  game.socket.on(host.channel, (data: unknown, senderId: string) => {
    const sender = game.users.get(senderId);
    if (!sender || !v.is(MessageSchema, data)) return;
    if (data.kind === "request" || sender.isGM) for (const listener of listeners) listener(data, sender);
  });
}
