import { element } from "../data/inputs.js";
import { escapeHTML } from "../utils.js";

export class TextEditor {
  static implementation = TextEditor;

  static async enrichHTML(content, { secrets = false } = {}) {
    const link = (_, uuid, label = uuid) =>
      `<a class="content-link" data-uuid="${escapeHTML(uuid)}">${label}</a>`;
    const innerHTML = (content ?? "").replace(/@UUID\[([^\]]+)\](?:{([^}]+)})?/g, link);
    const root = Object.assign(element("div"), { innerHTML });
    if (!secrets) for (const secret of root.querySelectorAll("section.secret")) secret.remove();
    return root.innerHTML;
  }

  static getDragEventData(event) {
    try {
      return JSON.parse(event.dataTransfer.getData("text/plain"));
    } catch {
      return {};
    }
  }
}
