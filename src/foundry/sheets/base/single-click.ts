// The second click of a double click would repeat a button's action, or land on whatever has appeared under
// the pointer, such as the button of a dialog that asks first. So this system's buttons ignore it.
import { closest } from "../../../ui/dom/controls.ts";
import { inEveryWindow } from "./browser-windows.ts";

const OURS = ".wildspace, .ws-entrances, .ws-tracker, dialog:has(.ws-form)";

/** Buttons that are meant to be pressed several times running, and those of Foundry's text editor. */
const REPEATABLE = [
  "[data-order=steer]",
  ...["addHand", "removeHand", "sort", "more"].map((action) => `[data-action=${action}]`),
  "prose-mirror *",
].join();

function onClick(event: MouseEvent): void {
  const button = event.detail > 1 ? closest(event, "button, [role=button]") : null;
  if (!button?.closest(OURS) || button.matches(REPEATABLE)) return;
  event.preventDefault();
  event.stopPropagation();
  // The second press has raised its window over any dialog that the first click opened.
  const windows = [...foundry.applications.instances.values()];
  windows.findLast((app) => app instanceof foundry.applications.api.DialogV2 && app.rendered)?.bringToFront();
}

export function ignoreDoubleClicks(): void {
  inEveryWindow(({ page }) => page.addEventListener("click", onClick, { capture: true }));
}
