import { CHANNEL } from "../../referee/messages.ts";
import { say } from "../../words.ts";
import { abort } from "../failure.ts";
import type { Hail } from "./hails.ts";
import type { Skipped } from "./trial.ts";

const PATIENCE_MS = 4000;

/** The users who have not answered by the time that all have, or that patience runs out. */
function hail(users: User.Stored[]): Promise<User.Stored[]> {
  return new Promise((resolve) => {
    let silent = users;
    const hear = (data: Hail | null, senderId: string): void => {
      if (data?.kind !== "hailed" || data.caller !== game.user.id) return;
      silent = silent.filter(({ id }) => id !== senderId);
      if (silent.length === 0) finish();
    };
    const finish = (): void => {
      clearTimeout(timer);
      game.socket.off(CHANNEL, hear);
      resolve(silent);
    };
    const timer = setTimeout(finish, PATIENCE_MS);
    game.socket.on(CHANNEL, hear);
    game.socket.emit(CHANNEL, { kind: "hail" });
  });
}

export async function checkSocket(): Promise<string | Skipped> {
  if (!game.socket.connected || !game.system.socket) abort("noSocket");
  const others = game.users.filter(({ active, isSelf }) => active && !isSelf);
  if (others.length === 0) return { skipped: say("SystemCheck.Seen.alone") };
  const silent = await hail(others);
  if (silent.length > 0) abort("silent", { names: silent.map(({ name }) => name).join(", ") });
  return say("SystemCheck.Seen.answered", { count: others.length });
}
