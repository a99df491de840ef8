// The tracker's menu is a popover, so the browser opens it, gives it the Tab order and closes it on a click elsewhere.
import { closest } from "../../ui/dom/controls.ts";

const MENU = ".ws-menu";

function buttonOf(menu: HTMLElement): HTMLElement | null {
  return menu.ownerDocument.querySelector(`[popovertarget="${menu.id}"]`);
}

/** Hangs the menu beneath its button. The place is kept on the tracker, since a render resets the menu's own style. */
function place(tracker: HTMLElement, menu: HTMLElement): void {
  const { bottom = 0, right = 0 } = buttonOf(menu)?.getBoundingClientRect() ?? {};
  tracker.style.setProperty("--ws-menu-top", `${bottom + 4}px`);
  tracker.style.setProperty("--ws-menu-end", `${right}px`);
}

export function closeMenu(tracker: HTMLElement): void {
  tracker.querySelector<HTMLElement>(`${MENU}:popover-open`)?.hidePopover();
}

export function watchMenu(tracker: HTMLElement): void {
  const onToggle = (event: Event): void => {
    const menu = closest(event, MENU);
    if (menu) place(tracker, menu);
  };
  tracker.addEventListener("beforetoggle", onToggle, { capture: true });

  // Foundry would take Escape to close every window, wherever the focus is.
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || !tracker.querySelector(`${MENU}:popover-open`)) return;
    event.stopPropagation();
    closeMenu(tracker);
  };
  tracker.addEventListener(
    "toggle",
    (event) => {
      if (!closest(event, MENU)) return;
      const change = event.newState === "open" ? "addEventListener" : "removeEventListener";
      tracker.ownerDocument[change]("keydown", onKey as EventListener, { capture: true });
    },
    { capture: true },
  );

  // Tab has moved on to something that the menu may be covering.
  tracker.addEventListener("focusin", (event) => {
    if (!closest(event, `${MENU}, [popovertarget]`)) closeMenu(tracker);
  });
}
