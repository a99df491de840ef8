// The action bar depends on how Foundry lays out the foot of the screen, which other modules often change.
import { t } from "../../i18n.ts";
import { failWith } from "../failure.ts";

/** The bar must be wholly on the screen, clear of the hotbar, and within reach of the pointer. */
export function checkBar(): string {
  const bar = document.querySelector("#ui-bottom > #wildspace-bar") ?? failWith("barMisplaced");
  // With no battle under way the bar is empty and has no size, so it is given a blank line for a moment.
  const filler = Object.assign(document.createElement("div"), { className: "ws-bar" });
  if (!bar.querySelector(".ws-bar")) bar.append(filler);
  const { left, right, top, bottom, width } = bar.getBoundingClientRect();
  const hotbar = document.getElementById("hotbar")?.getBoundingClientRect();
  const isReached = document.elementsFromPoint((left + right) / 2, (top + bottom) / 2).includes(bar);
  filler.remove();
  if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) failWith("barOffScreen");
  if (hotbar && top < hotbar.bottom && bottom > hotbar.top) failWith("barOverHotbar");
  if (!isReached) failWith("barUnreached");
  return t("SystemCheck.Seen.bar", { width: Math.round(width) });
}
