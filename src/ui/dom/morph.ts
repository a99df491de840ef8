// Updates an element to match fresh markup, with idiomorph, so that focus, caret, typed text and scroll survive.
import { Idiomorph } from "idiomorph";

/** Whether a control holds input of the user's that the fresh markup does not know of. */
type InUse = (control: Element) => boolean;

const CONTROLS = "button, input, select, textarea, details, [tabindex]";

/** Data attributes that change while a control stays the same control. */
const STATE = /^(actions|card|cell|foe|tooltip)/;

/** Each custom element's markup before it reached the page, where it builds its own contents. */
const firstMarkup = new WeakMap<Element, string>();

function customElementsIn(root: Element): Element[] {
  return [...root.querySelectorAll("*")].filter(({ localName }) => localName.includes("-"));
}

/** What a control does and which row it is in, such as `["w1", "fire", "w1"]`. */
function purposeOf(element: HTMLElement, root: Element): string[] {
  if (element === root || !element.parentElement) return [];
  const data = Object.entries(element.dataset).flatMap(([key, value]) =>
    STATE.test(key) ? [] : value || key,
  );
  const own = [element.getAttribute("name"), element.matches("button") && element.getAttribute("value")];
  return [...purposeOf(element.parentElement, root), ...data, ...own.filter((one): one is string => !!one)];
}

/**
 * Readies fresh markup, before it first reaches the page or is given to `morph`. Idiomorph follows elements by id,
 * so each control that has none gets one. `scope` keeps the ids apart when two windows show one template.
 */
export function prepareMarkup(fresh: Element, scope: string): void {
  const customs = customElementsIn(fresh);
  const counts = new Map<string, number>();
  for (const control of [...fresh.querySelectorAll(CONTROLS), ...customs] as HTMLElement[]) {
    const id = encodeURIComponent([scope, control.localName, ...purposeOf(control, fresh)].join("-"));
    counts.set(id, (counts.get(id) ?? 0) + 1);
    control.id ||= `${id}-${counts.get(id)}`;
  }
  for (const custom of customs) firstMarkup.set(custom, custom.outerHTML);
  // Idiomorph detaches an element to match the white space after it, which closes an editor and resets a scroll.
  for (const { parentNode } of fresh.querySelectorAll(".ws-prose, .ws-scroll, .ws-pane"))
    for (const node of [...(parentNode?.childNodes ?? [])])
      if (node.nodeType === Node.TEXT_NODE && !node.nodeValue?.trim()) node.remove();
}

/** Returns a function that puts the selection back. Text that was all selected, as after Tab, is all selected again. */
function saveSelection(field: HTMLInputElement): (into: HTMLInputElement) => void {
  const { selectionStart: start, selectionEnd: end, value } = field;
  // A number field does not tell where its caret is.
  const all = start === null || (start === 0 && end === value.length);
  return (into) => (all ? into.select?.() : into.setSelectionRange?.(start, end));
}

/** Compares a group of checkboxes by what it shows, so that saving a tick does not replace the group. */
function isCurrent(live: Element, fresh: Element): boolean {
  if (!firstMarkup.has(live) || live.hasAttribute("disabled") !== fresh.hasAttribute("disabled"))
    return false;
  if (live.localName !== "multi-checkbox") return firstMarkup.get(live) === firstMarkup.get(fresh);
  const valuesOf = (group: Element, selector: string): string =>
    [...group.querySelectorAll(selector)].map((one) => one.getAttribute("value")).join();
  return valuesOf(live, "input:checked") === valuesOf(fresh, "option[selected]");
}

/** Replaces a custom element whole, and moves the focus to the same control in the new one. */
function replaceCustom(live: Element, fresh: Element): void {
  const controlsOf = (root: Element): HTMLInputElement[] => [
    ...root.querySelectorAll<HTMLInputElement>(CONTROLS),
  ];
  const focused = live.ownerDocument.activeElement as HTMLInputElement;
  const index = controlsOf(live).indexOf(focused);
  const restore = index < 0 ? null : saveSelection(focused);
  live.replaceWith(fresh);
  const successor = controlsOf(fresh)[index];
  successor?.focus({ preventScroll: true });
  if (successor) restore?.(successor);
}

/** Elements whose markup does not tell all that they show. */
const STATEFUL = "input, option, textarea";

/** Whether there is nothing to update in a node or within it, as in most rows of a long list. */
function isUnchanged(live: Node, fresh: Node): boolean {
  if (live.nodeType !== Node.ELEMENT_NODE || !live.isEqualNode(fresh)) return false;
  const [shown, wanted] = [live, fresh] as [HTMLSelectElement, HTMLSelectElement];
  if (shown.type === "select-one") return shown.selectedIndex === wanted.selectedIndex;
  return !shown.matches(STATEFUL) && !shown.querySelector(STATEFUL);
}

/** Makes `live` match `fresh`, whose nodes it may take. A control that is in use keeps its value. */
export function morph(live: Element, fresh: Element, inUse: InUse): void {
  const customs = customElementsIn(fresh);
  const { activeElement } = live.ownerDocument;
  const field = activeElement?.matches("input, textarea") ? (activeElement as HTMLInputElement) : null;
  const [typed, restore] = [field?.value, field && saveSelection(field)];
  void Idiomorph.morph(live, fresh, {
    callbacks: {
      beforeNodeMorphed: (node, next) =>
        !node.nodeName.includes("-") &&
        !(node.nodeName === "SELECT" && inUse(node)) &&
        !isUnchanged(node, next),
      beforeAttributeUpdated: (name, element) =>
        element.localName === "details"
          ? name !== "open"
          : !(/^(value|checked)$/.test(name) && inUse(element)),
      afterNodeMorphed(node) {
        // A number field reports text that it cannot read as blank, so idiomorph sees nothing to clear.
        const input = node as HTMLInputElement;
        if (input.validity?.badInput && !inUse(input)) input.value = "";
      },
    },
  });
  if (field && field.value !== typed) restore?.(field);
  for (const custom of customs) {
    const shown = live.querySelector(`#${CSS.escape(custom.id)}`);
    if (shown && !isCurrent(shown, custom) && !inUse(shown)) replaceCustom(shown, custom);
  }
}
