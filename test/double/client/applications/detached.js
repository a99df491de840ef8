// The browser windows into which v14 moves an application that is detached from the main one.
import { Hooks } from "../hooks.js";
import { fail } from "../strict.js";

const windows = new Map();

/** Opens a window with the main page's styles, under this id. */
export function openWindow(id) {
  if (game.release.generation < 14) fail("Only v14 has detached windows.");
  const opened = window.open("", "", "popup,width=900,height=900");
  const { head, body } = opened.document;
  head.append(Object.assign(document.createElement("base"), { href: document.baseURI }));
  head.append(...Array.from(document.querySelectorAll("link, style"), (node) => node.cloneNode(true)));
  body.className = document.body.className;
  windows.set(id, opened);
  Hooks.callAll("openDetachedWindow", id, opened);
}

/** The body of a detached window, or with no id that of the main one. */
export function bodyOf(id) {
  return (id ? (windows.get(id) ?? fail(`There is no detached window "${id}".`)) : window).document.body;
}

export function closeIfEmpty(id) {
  const opened = windows.get(id);
  if (!opened || opened.document.querySelector(".application")) return;
  windows.delete(id);
  opened.close();
  Hooks.callAll("closeDetachedWindow", id, opened);
}
