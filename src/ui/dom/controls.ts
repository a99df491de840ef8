import type { Click } from "../clicks.ts";
import type { Answers } from "../forms/form.ts";

/** What a user can do to a ship's panel. */
export interface Controls {
  order(click: Click): unknown;
  select(name: string, value: string): void;
  /** The weapon under the pointer or the focus, or null. */
  point?(weaponId: string | null): void;
}

/** Unlike `instanceof Element`, this holds for a node of another browser window. */
export function isElement(target: unknown): target is Element {
  return (target as Node | null)?.nodeType === Node.ELEMENT_NODE;
}

export function closest(event: Event, selector: string): HTMLElement | null {
  return (event.target as Element).closest<HTMLElement>(selector);
}

export function clickOn(button: HTMLElement, event: MouseEvent): Click {
  return {
    data: { ...button.dataset },
    modified: event.shiftKey || event.ctrlKey || event.altKey || event.metaKey,
  };
}

/** Listens on a root that outlives the panel's renders, so it is called once. */
export function bindControls(root: HTMLElement, controls: Controls): void {
  const select = (control: HTMLElement | null): void => {
    if (control) controls.select(control.dataset.select ?? "", (control as HTMLInputElement).value);
  };
  root.addEventListener("click", (event) => {
    const button = closest(event, "[data-order]");
    // The second click of a double click is no second order, except at the helm.
    if (event.detail > 1 && button?.dataset.order !== "steer") return;
    if (button) controls.order(clickOn(button, event));
    else select(closest(event, "button[data-select]"));
  });
  const onChange = (event: Event): void => {
    const control = closest(event, "[data-select]");
    // A selection is not stored, so a sheet's form must not hear of it.
    if (control) event.stopPropagation();
    select(control);
  };
  root.addEventListener("change", onChange, { capture: true });

  const point = (event: Event): void =>
    controls.point?.(closest(event, "[data-weapon]")?.dataset.weapon ?? null);
  root.addEventListener("pointerover", point);
  root.addEventListener("focusin", point);
  root.addEventListener("pointerleave", () => controls.point?.(null));
}

export function answersOf(form: HTMLFormElement): Answers {
  return Object.fromEntries(new FormData(form)) as Answers;
}

/** Acts on Enter in any field under `root`, which would otherwise submit a dialog's form. */
export function onEnter(root: HTMLElement, act: () => void): void {
  root.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !closest(event, "input")) return;
    event.preventDefault();
    act();
  });
}
