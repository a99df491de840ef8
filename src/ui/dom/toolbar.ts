// The keyboard within a toolbar. It takes a key only while it has the focus, and leaves all others to the page.

const CONTROLS = "button, select, input";

/** Where each key moves the focus, from one place among so many. */
const MOVES: Partial<Record<string, (place: number, count: number) => number>> = {
  ArrowRight: (place, count) => (place + 1) % count,
  ArrowLeft: (place, count) => (place + count - 1) % count,
  Home: () => 0,
  End: (_, count) => count - 1,
};

export class ToolbarKeys {
  #root: HTMLElement | null = null;

  watch(root: HTMLElement): void {
    this.#root = root;
    root.addEventListener("keydown", (event) => {
      if (!this.#takes(event)) return;
      event.preventDefault();
      event.stopPropagation();
    });
  }

  /** Focuses the first control that matches, or else the first of all. Gives false if the toolbar is empty. */
  enter(preferred: string): boolean {
    const control = this.#root?.querySelector<HTMLElement>(preferred) ?? this.#controls()[0];
    control?.focus({ preventScroll: true });
    return !!control;
  }

  /** Runs a redraw. If that takes the focused control away, the first of its group gets the focus. */
  keepingFocus(redraw: () => void): void {
    const focused = this.#focused();
    const group = focused?.closest("[data-part]")?.getAttribute("data-part");
    redraw();
    if (focused && !this.#focused()) this.enter(`[data-part="${group}"] button`);
  }

  #controls(): HTMLElement[] {
    return [...(this.#root?.querySelectorAll<HTMLElement>(CONTROLS) ?? [])];
  }

  #focused(): HTMLElement | undefined {
    return this.#controls().find((control) => control === control.ownerDocument.activeElement);
  }

  #takes({ key, repeat, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
    const [controls, focused] = [this.#controls(), this.#focused()];
    if (!focused || ctrlKey || altKey || metaKey) return false;
    // A held key would press each button that took the place of the last.
    if (key === "Enter") return repeat;
    if (key === "Escape") {
      focused.blur();
      return true;
    }
    // A text field needs these keys for its caret.
    const move = focused.localName === "input" ? undefined : MOVES[key];
    if (move) controls[move(controls.indexOf(focused), controls.length)]?.focus({ preventScroll: true });
    return !!move;
  }
}
