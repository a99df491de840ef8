// What the user is in the middle of within one window: typing, pressing, or waiting for an edit to be saved.
import { isElement } from "./controls.ts";

function isTextField(target: unknown): target is HTMLInputElement {
  return isElement(target) && target.matches("input:is([type=text], [type=number])");
}

/** An open list, or an open editor of rich text. */
function isOpen(control: Element): boolean {
  if (control.localName !== "select") return (control as { open?: unknown }).open === true;
  return CSS.supports("selector(:open)") && control.matches(":open");
}

/** A browser leaves a field when the user turns to another program, though they will come back to it. */
function isSetAside(field: unknown): boolean {
  return isTextField(field) && field === field.ownerDocument.activeElement && !field.ownerDocument.hasFocus();
}

export class Interaction {
  readonly #redraw: () => void;
  /** The control with input that is not yet committed. */
  #typing: Element | null = null;
  /** Controls committed since the latest render began, which that render therefore knows nothing of. */
  readonly #committed = new Set<Element>();
  /** One entry for each save in flight. */
  readonly #saving: Element[] = [];
  #skipped = false;
  #drawing = false;
  #press: Promise<void> | null = null;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  /** Must come before any other listener on the root, so that it can keep a false `change` from them. */
  watch(root: HTMLElement, isActive: () => boolean): void {
    this.#typing = null;
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type]) => unknown,
    ): void => root.addEventListener(type, (event) => isActive() && listener(event), { capture: true });
    on("input", ({ target }) => (this.#typing = target as Element));
    on("change", (event) => this.#onChange(event));
    on("keydown", (event) => this.#onKey(event));
    on("focusout", (event) => this.#onLeave(event));
    on("pointerdown", (event) => this.#onPress(event));
  }

  #onChange(event: Event): void {
    const control = event.target as Element;
    // A browser commits a field that is taken off the page, and repeats a commit that Enter has made here.
    const repeated = isTextField(control) && control !== this.#typing;
    if (this.#drawing || (event.isTrusted && (repeated || isSetAside(control))))
      return event.stopImmediatePropagation();
    if (this.#typing?.contains(control) || control.contains(this.#typing)) this.#typing = null;
    this.#committed.add(control);
  }

  /** A browser sends no `change` for the same text typed again, though a second "-5" is a second edit. */
  #commit(field: EventTarget | null): void {
    if (field === this.#typing && isTextField(field))
      field.dispatchEvent(new Event("change", { bubbles: true }));
  }

  #onKey({ key, isComposing, target }: KeyboardEvent): void {
    if (key !== "Enter" || isComposing || !isTextField(target)) return;
    this.#commit(target);
    target.select();
  }

  #onLeave({ target }: FocusEvent): void {
    if (this.#drawing || isSetAside(target)) return;
    this.#commit(target);
    if (target === this.#typing) this.#typing = null;
    if (this.#skipped) this.#redraw();
  }

  #onPress({ button, target }: PointerEvent): void {
    const control = target as Element;
    // A list that opens takes the release for itself.
    if (button !== 0 || this.#press || control.closest("select")) return;
    this.#press = new Promise((resolve) => {
      const listening = new AbortController();
      const release = (event: Event): void => {
        if (event.type === "pointermove" && (event as PointerEvent).buttons !== 0) return;
        listening.abort();
        this.#press = null;
        // The click follows the release within the same task.
        setTimeout(resolve);
      };
      for (const type of ["pointerup", "pointercancel", "pointermove", "contextmenu"])
        control.ownerDocument.addEventListener(type, release, { capture: true, signal: listening.signal });
    });
  }

  /** Waits until no press is under way. A redraw could move the button from under the pointer. */
  async released(): Promise<void> {
    while (this.#press) await this.#press;
  }

  /** Keeps a control as the user left it until its save is over, and then shows what was stored. */
  async whileSaving(control: Element, save: Promise<unknown>): Promise<void> {
    this.#saving.push(control);
    try {
      await save;
    } finally {
      this.#saving.splice(this.#saving.indexOf(control), 1);
      this.#committed.add(control);
      this.#redraw();
    }
  }

  /** Call this when a render is about to read its data. */
  renderBegins(): void {
    this.#committed.clear();
    this.#skipped = false;
  }

  /** Runs an update of the page, telling it which controls to leave alone. */
  draw(update: (inUse: (control: Element) => boolean) => void): void {
    const held = [this.#typing, ...this.#committed, ...this.#saving];
    this.#drawing = true;
    try {
      update((control) => {
        const open = isOpen(control);
        this.#skipped ||= open;
        return open || held.some((one) => control.contains(one));
      });
    } finally {
      this.#drawing = false;
    }
  }
}
