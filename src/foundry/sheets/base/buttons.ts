// How this system's buttons take the keyboard and double clicks.
import { closest } from "../../../ui/dom/controls.ts";
import { focusedControl, inEveryWindow } from "./browser-windows.ts";

const OURS = ".wildspace, .ws-entrances, .ws-tracker, dialog:has(.ws-form)";

/** Buttons that are meant to be pressed several times running, and those of Foundry's text editor. */
const REPEATABLE = [
  "[data-order=steer]",
  ...["addHand", "removeHand", "sort", "more"].map((action) => `[data-action=${action}]`),
  "prose-mirror *",
].join();

/** Ignores the second click of a double click, which would repeat the action or land on a dialog that it opened. */
function ignoreSecondClick(event: MouseEvent): void {
  const button = event.detail > 1 ? closest(event, "button, [role=button]") : null;
  if (!button?.closest(OURS) || button.matches(REPEATABLE)) return;
  event.preventDefault();
  event.stopPropagation();
  // The second press has raised its window over any dialog that the first click opened.
  const windows = [...foundry.applications.instances.values()];
  windows.findLast((app) => app instanceof foundry.applications.api.DialogV2 && app.rendered)?.bringToFront();
}

const BUTTONS = "button, summary, [role=button]";
const BUTTON_KEYS = [" ", "Enter", "Tab"];

/** The focused control, if it is one of these and ours. Dialogs and tool windows are left as they are. */
function focused(selector: string): HTMLElement | null {
  const control = focusedControl();
  if (!control?.matches(selector) || control.closest("dialog, .ws-yard")) return null;
  return control.closest(".wildspace, .ws-tracker") && control;
}

/**
 * Shares the keys between Foundry and a focused button. Foundry ignores its keybindings while a button in a form has
 * the focus, and elsewhere takes Space and Tab from a focused button.
 */
export function watchButtons(): void {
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
    page.addEventListener("click", ignoreSecondClick, capture);
  });
}
