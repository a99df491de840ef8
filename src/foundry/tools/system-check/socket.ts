// Foundry does not echo a message, so the socket can be tried only with the help of another user's tab.
import { host } from "../../host.ts";
import { t } from "../../i18n.ts";
import { failWith } from "../failure.ts";
import type { Skipped } from "./check.ts";

export interface Ping {
  kind?: "hail" | "hailed";
  /** In an answer, the sender that the server named. The referee relies on that name. */
  caller?: string;
}

export function answerPings(): void {
  game.socket.on(host.channel, (data: Ping | null, senderId: string) => {
    if (data?.kind === "hail") game.socket.emit(host.channel, { kind: "hailed", caller: senderId });
  });
}

const PATIENCE_MS = 4000;

/** The users who have not answered by the time that all have, or that patience runs out. */
function ping(users: User.Stored[]): Promise<User.Stored[]> {
  return new Promise((resolve) => {
    let silent = users;
    const hear = (data: Ping | null, senderId: string): void => {
      if (data?.kind !== "hailed" || data.caller !== game.user.id) return;
      silent = silent.filter(({ id }) => id !== senderId);
      if (silent.length === 0) finish();
    };
    const finish = (): void => {
      clearTimeout(timer);
      game.socket.off(host.channel, hear);
      resolve(silent);
    };
    const timer = setTimeout(finish, PATIENCE_MS);
    game.socket.on(host.channel, hear);
    game.socket.emit(host.channel, { kind: "hail" });
  });
}

export async function checkSocket(): Promise<string | Skipped> {
  if (!game.socket.connected || !host.manifest.socket) failWith("noSocket");
  const others = game.users.filter(({ active, isSelf }) => active && !isSelf);
  if (others.length === 0) return { skipped: t("SystemCheck.Seen.alone") };
  const silent = await ping(others);
  if (silent.length > 0) failWith("silent", { names: silent.map(({ name }) => name).join(", ") });
  return t("SystemCheck.Seen.answered", { count: others.length });
}
