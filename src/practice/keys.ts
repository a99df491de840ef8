import { closest } from "../ui/dom/controls.ts";
import { notify } from "./dialog.ts";
import { fitMap, zoomMap } from "./map/map.ts";
import { pick, undo } from "./play.ts";
import { part } from "./templates.ts";

/** There may be no button for all when only one weapon can be declared, or only one order carried out. */
const LONE_DEED =
  '.ws-deeds > li:not(:has(.warning)) > :is([data-weapon][aria-pressed="false"], [data-order="carryOut"]):not([aria-disabled="true"])';

/** The button that each key presses. Keys go by their place on the keyboard, whatever its layout. */
const BUTTONS: Partial<Record<string, string>> = {
  KeyW: '#helm [data-step="ahead"]',
  KeyA: '#helm [data-step="port"]',
  KeyD: '#helm [data-step="starboard"]',
  KeyS: '#helm [data-step="astern"]',
  KeyF: `#bridge :is([data-order="volley"], [data-declares="all"], .ws-round [data-order="carryOut"], ${LONE_DEED})`,
  KeyE: ':is(#helm, .ws-round) :is([data-order="endTurn"], [data-order="ready"], [data-order="rollInitiative"])',
};

/** A ship's list also has its allies and wrecks, which only a click picks. */
function nextTarget(): void {
  const targets = [...document.querySelectorAll<HTMLButtonElement>('main [data-select="target"]')].filter(
    (one) => "foe" in one.dataset || !one.closest(".ws-ship"),
  );
  const next = targets[(targets.findIndex(({ ariaPressed }) => ariaPressed === "true") + 1) % targets.length];
  if (next) pick("aim", next.value);
}

/** During the computer's turn a greyed button is left alone, since the key was meant for the player's own. */
function press(selector: string): void {
  const button = document.querySelector<HTMLElement>(selector);
  if (button?.ariaDisabled !== "true" || !document.body.classList.contains("waiting")) button?.click();
}

/** These go by the character typed. */
const ACTIONS: Partial<Record<string, () => void>> = {
  "+": () => zoomMap(1),
  "=": () => zoomMap(1),
  "-": () => zoomMap(-1),
  "0": fitMap,
  "?": () => part("help").click(),
  Escape: () => notify(""),
};

function actionFor({
  key,
  code,
  ctrlKey,
  metaKey,
  altKey,
  shiftKey,
}: KeyboardEvent): (() => void) | undefined {
  if (altKey) return undefined;
  if (ctrlKey || metaKey) return key.toLowerCase() === "z" && !shiftKey ? undo : undefined;
  const selector = BUTTONS[code];
  if (shiftKey || (!selector && code !== "KeyT")) return ACTIONS[key];
  return selector ? () => press(selector) : nextTarget;
}

/** The keys work everywhere but in a dialog or a text field. A list does not get them, or it would change its choice. */
export function onKey(event: KeyboardEvent): void {
  if (part<HTMLDialogElement>("dialog").open || closest(event, "input")) return;
  const action = actionFor(event);
  if (action && event.key !== "Escape") event.preventDefault();
  if (!event.repeat) action?.();
}
