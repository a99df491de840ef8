import { element } from "../data/inputs.js";

const HOTBAR_PIXELS = 52;
let topmost = 100;

export function createFrame({ id, options: { tag, classes, window: chrome } }) {
  const frame = element(tag, { id, class: classes.join(" "), autocomplete: tag === "form" && "off" });
  if (!chrome.frame) return frame;
  const close = {
    type: "button",
    class: "header-control icon fa-solid fa-xmark",
    "aria-label": "Close Window",
  };
  frame.append(
    element(
      "header",
      { class: "window-header" },
      element("i", { class: `window-icon ${chrome.icon}`, inert: true }),
      element("h1", { class: "window-title" }),
      element("button", { ...close, "data-action": "close" }),
    ),
    element(chrome.contentTag, { class: ["window-content", ...chrome.contentClasses].join(" ") }),
  );
  return frame;
}

export function raise(frame) {
  frame.style.zIndex = ++topmost;
}

/** Windows open in the middle of the canvas, so that they leave the sidebar within reach. */
export function place(frame, { width, height, left, top }) {
  const pixels = (length) => (typeof length === "number" ? `${length}px` : "");
  Object.assign(frame.style, { width: pixels(width), height: pixels(height) });
  const room = document.getElementById("board").getBoundingClientRect();
  frame.style.left = pixels(left ?? Math.max(0, (room.width - frame.offsetWidth) / 2));
  frame.style.top = pixels(top ?? Math.max(0, (room.height - frame.offsetHeight) / 2));
  frame.style.maxHeight = `min(100vh - ${frame.style.top}, 100vh - 1.5 * ${HOTBAR_PIXELS}px)`;
}
