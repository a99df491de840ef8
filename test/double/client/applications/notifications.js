import { request } from "../connection.js";
import { element } from "../data/inputs.js";
import { cleanHTML, escapeHTML, mapValues } from "../utils.js";

/** The message is HTML. It is reported to the harness as the text that the user would read. */
const notify =
  (type) =>
  (message, { localize = false, format } = {}) => {
    let innerHTML = message instanceof Error ? message.message : String(message);
    if (format) innerHTML = game.i18n.format(innerHTML, mapValues(format, escapeHTML));
    else if (localize) innerHTML = game.i18n.localize(innerHTML);
    else innerHTML = cleanHTML(innerHTML);
    const note = Object.assign(element("li", { class: `notification ${type}` }), { innerHTML });
    document.getElementById("notifications").append(note);
    setTimeout(() => note.remove(), 5000);
    request("notification", { type, text: note.textContent });
  };

export const notifications = {
  info: notify("info"),
  success: notify("success"),
  warn: notify("warning"),
  error: notify("error"),
};
