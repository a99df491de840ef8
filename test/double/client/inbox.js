import { hearSocket } from "./connection.js";
import { luck } from "./dice.js";
import { hearWrite } from "./documents/broadcast.js";
import { connected } from "./documents/user.js";
import { Hooks } from "./hooks.js";
import { addPack } from "./packs.js";
import { hearSetting } from "./settings.js";

const LISTENERS = {
  write: hearWrite,
  setting: hearSetting,
  socket: hearSocket,
  createPack: addPack,
  script: ({ script }) => (luck.script = script),
  rolled: () => luck.script.shift(),
  time({ worldTime, delta, userId }) {
    game.time.worldTime = worldTime;
    Hooks.callAll("updateWorldTime", worldTime, delta, {}, userId);
  },
  presence({ userId, active }) {
    connected[active ? "add" : "delete"](userId);
    Hooks.callAll("userConnected", game.users.get(userId), active);
  },
};

let held = [];

/** Until the game is ready, changes wait their turn. A socket message does not: with no listener yet, it is lost. */
export function receive(message) {
  if (held && message.kind !== "socket") held.push(message);
  else LISTENERS[message.kind](message);
}

export function openInbox() {
  const waiting = held;
  held = null;
  waiting.forEach(receive);
}
