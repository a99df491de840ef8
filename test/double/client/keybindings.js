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

export const keyboard = {
  /** Whether the focused element takes the keys for itself, so that no keybinding runs. */
  get hasFocus() {
    const focused = document.activeElement;
    if (!(focused instanceof HTMLElement)) return false;
    const declared = focused.dataset.keyboardFocus;
    if (["", "true", "false"].includes(declared)) return declared !== "false";
    return focused.isContentEditable || focused.matches("input, select, textarea, form button");
  },
};

export function hearKey(event) {
  if (keyboard.hasFocus) return;
  const up = event.type === "keyup";
  const { code: key, repeat, shiftKey: isShift, ctrlKey: isControl, altKey: isAlt } = event;
  for (const binding of bindings) {
    if ((binding.restricted && !game.user.isGM) || (repeat && !binding.repeat)) continue;
    const keys = [...binding.uneditable, ...binding.editable];
    if (!keys.some((candidate) => isPressed(candidate, event, binding.reservedModifiers))) continue;
    const respond = up ? binding.onUp : binding.onDown;
    if (respond?.({ event, key, up, repeat, isShift, isControl, isAlt })) return event.preventDefault();
  }
  const [, digit] = /^Digit(\d)$/.exec(key) ?? [];
  if (digit && !up && !repeat && isPressed({ key }, event))
    game.macros.get(game.user.hotbar[Number(digit) || 10])?.execute();
}
