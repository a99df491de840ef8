// Foundry ignores its keybindings while a button in a form has the focus, and elsewhere takes Space and Tab
// from a focused button. These listeners share the keys out on this system's sheets, tracker and cards.
import { focusedControl, inEveryWindow } from "./browser-windows.ts";

const BUTTONS = "button, summary, [role=button]";
const BUTTON_KEYS = [" ", "Enter", "Tab"];

/** The focused control, if it is one of these and ours. Dialogs and tool windows are left as they are. */
function focused(selector: string): HTMLElement | null {
  const control = focusedControl();
  if (!control?.matches(selector) || control.closest("dialog, .ws-yard")) return null;
  return control.closest(".wildspace, .ws-tracker") && control;
}

export function shareKeysWithButtons(): void {
  let byPointer = false;
  const capture = { capture: true };
  const onKey = ({ key }: KeyboardEvent): void => {
    byPointer = false;
    focused(BUTTONS)?.setAttribute("data-keyboard-focus", String(BUTTON_KEYS.includes(key)));
  };
  // A control that was worked by the pointer gives up the focus, so that Space does not work it again.
  const release = (selector: string) => (): void => {
    if (byPointer) focused(selector)?.blur();
  };
  inEveryWindow(({ page }) => {
    page.addEventListener("pointerdown", () => (byPointer = true), capture);
    page.addEventListener("keydown", onKey, capture);
    page.addEventListener("click", release(`${BUTTONS}, [type=checkbox]`), capture);
    page.addEventListener("change", release("select:is([data-select], [data-setting])"), capture);
  });
}
