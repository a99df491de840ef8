import { request } from "./connection.js";
import { Hooks } from "./hooks.js";
import { stored, watchers } from "./settings.js";

/** The server keeps the pause among its settings, so that a tab that joins later learns of it. */
const KEY = "double.paused";

export const isPaused = () => stored.get(KEY) === "true";

/** Only a GM's call with `broadcast` reaches the other clients. */
export function togglePause(paused = !isPaused(), { broadcast = false } = {}) {
  const json = JSON.stringify(paused);
  stored.set(KEY, json);
  if (broadcast && game.user.isGM) request("setting", { key: KEY, json });
  Hooks.callAll("pauseGame", paused, { broadcast, userId: game.userId });
  return paused;
}

watchers.set(KEY, (userId) => {
  if (userId !== game.userId) Hooks.callAll("pauseGame", isPaused(), { broadcast: false, userId });
});
