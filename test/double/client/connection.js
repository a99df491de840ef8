import { abandon, hurry, idle, track } from "./activity.js";

const line = new WebSocket(`ws://${location.host}/socket${location.search}`);
const opened = new Promise((resolve) => line.addEventListener("open", resolve));
const answers = new Map();
let asked = 0;

function post(message) {
  const json = JSON.stringify(message);
  opened.then(() => line.send(json));
}

function ask(message) {
  post({ ...message, ticket: ++asked });
  return track(new Promise((resolve) => answers.set(asked, resolve)));
}

/** Hands `receive` all that the server sends unasked. */
export function connect(receive) {
  line.addEventListener("message", ({ data }) => {
    const message = JSON.parse(data);
    if (message.kind === "answer") answers.get(message.ticket)(message);
    else if (message.kind === "idle") idle().then(() => post(message));
    else if (message.kind === "abandon") abandon();
    else if (message.kind === "hurry") hurry(message.milliseconds);
    else receive(message);
  });
}

/** Asks the server. Everything crosses as JSON, as it does on Foundry's socket. */
export async function request(kind, details = {}) {
  const { result, error } = await ask({ kind, ...details });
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
