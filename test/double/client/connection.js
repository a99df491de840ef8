import { track } from "./activity.js";

/** Asks the server. Everything crosses as JSON, as it does on Foundry's socket. */
export async function request(kind, details = {}) {
  const { result, error } = JSON.parse(await track(doubleServer(JSON.stringify({ kind, ...details }))));
  if (error === undefined) return result;
  ui.notifications.error(foundry.utils.escapeHTML(error));
  throw new Error(error);
}

let listeners = [];

export const socket = {
  connected: true,
  on: (channel, listener) => void listeners.push({ channel, listener }),
  off(channel, listener) {
    listeners = listeners.filter((entry) => entry.channel !== channel || entry.listener !== listener);
  },
  emit: (channel, data) => void request("socket", { channel, data }),
};

export function hearSocket({ channel, data, userId }) {
  for (const entry of listeners) if (entry.channel === channel) entry.listener(data, userId);
}
