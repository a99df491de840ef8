import * as v from "valibot";
import { CHANNEL, type Message, MessageSchema } from "./messages.ts";

type Listener = (message: Message, sender: User.Implementation) => void;

const listeners: Listener[] = [];

export function listen(listener: Listener): void {
  listeners.push(listener);
}

/** Foundry does not echo a message, so this client is told directly. */
export function broadcast(message: Message): void {
  game.socket.emit(CHANNEL, message);
  for (const listener of listeners) listener(message, game.user);
}

/** The server appends the sender's id, which is why a socket is used and not a query. */
export function openSocket(): void {
  game.socket.on(CHANNEL, (data: unknown, senderId: string) => {
    const sender = game.users.get(senderId);
    if (!sender || !v.is(MessageSchema, data)) return;
    if (data.kind === "request" || sender.isGM) for (const listener of listeners) listener(data, sender);
  });
}
