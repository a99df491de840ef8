// Foundry does not echo a message, so the socket can be tried only with the help of another user's tab.
import { CHANNEL } from "../../referee/messages.ts";

export interface Hail {
  kind?: "hail" | "hailed";
  /** In an answer, the sender that the server named. The referee relies on that name. */
  caller?: string;
}

export function answerHails(): void {
  game.socket.on(CHANNEL, (data: Hail | null, senderId: string) => {
    if (data?.kind === "hail") game.socket.emit(CHANNEL, { kind: "hailed", caller: senderId });
  });
}
