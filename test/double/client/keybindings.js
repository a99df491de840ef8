import { fail } from "./strict.js";

const MODIFIERS = { Shift: "shiftKey", Control: "ctrlKey", Alt: "altKey" };
const bindings = [];

export const keybindings = {
  register(namespace, action, config) {
    if ("users" in game) fail(`The keybinding ${namespace}.${action} must be registered during init.`);
    bindings.push({ precedence: 1, editable: [], uneditable: [], ...config });
    bindings.sort((a, b) => a.precedence - b.precedence);
  },
};

function isPressed({ key, modifiers = [] }, event, reserved = []) {
  const agrees = ([name, flag]) => reserved.includes(name) || modifiers.includes(name) === event[flag];
  return key === event.code && Object.entries(MODIFIERS).every(agrees);
}

export function hearKey(event) {
  if (event.target.closest("input, select, textarea, [contenteditable]")) return;
  const up = event.type === "keyup";
  const { code: key, repeat, shiftKey: isShift, ctrlKey: isControl, altKey: isAlt } = event;
  for (const binding of bindings) {
    if ((binding.restricted && !game.user.isGM) || (repeat && !binding.repeat)) continue;
    const keys = [...binding.uneditable, ...binding.editable];
    if (!keys.some((candidate) => isPressed(candidate, event, binding.reservedModifiers))) continue;
    const respond = up ? binding.onUp : binding.onDown;
    if (respond?.({ event, key, up, repeat, isShift, isControl, isAlt })) return event.preventDefault();
  }
}
