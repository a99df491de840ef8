// Foundry v14 can detach any application into a browser window of its own, which has its own document.

interface BrowserWindow {
  page: Document;
  /** Foundry's id for a detached window. The main one has none. */
  windowId?: string;
}

const MAIN: BrowserWindow = { page: document };

/** The window in which the user last pressed a button or a key. */
let current = MAIN;

/** Calls back for the main window at once, and for each detached one as it opens. */
export function inEveryWindow(setUp: (window: BrowserWindow) => void): void {
  setUp(MAIN);
  Hooks.on("openDetachedWindow", (windowId, { document: page }) => setUp({ page, windowId }));
}

export function trackCurrentWindow(): void {
  inEveryWindow((window) => {
    for (const type of ["pointerdown", "keydown"])
      window.page.addEventListener(type, () => (current = window), { capture: true });
  });
  Hooks.on("closeDetachedWindow", (windowId) => {
    if (current.windowId === windowId) current = MAIN;
  });
}

/** The part of a dialog's options that opens it where the user is working. Foundry would use the main window. */
export function inCurrentWindow(): object {
  const { windowId } = current;
  return windowId ? { renderOptions: { window: { windowId } } } : {};
}

export function focusedControl(): HTMLElement | null {
  return current.page.activeElement as HTMLElement | null;
}
