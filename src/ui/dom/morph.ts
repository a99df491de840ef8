// Updates an element to match fresh markup without replacing it. The focused control and its ancestors
// are never detached, even for a moment, since a browser would commit the field's text and drop its caret.
import { isElement } from "./controls.ts";

/** The attributes that say which control or row an element is, rather than what state it is in. */
const NAMING =
  /^(id|name|data-(order|select|action|tab|step|weapon|target|condition|attack|module|person|who|kind|type|column|ruleset|post|part|uuid|item-id|combatant-id|battle|setting))$/;

/** Whether a control holds something of the user's that the fresh markup does not know of. */
type InUse = (control: Element) => boolean;

/** A custom element builds its own contents once it is on the page, so its first markup is kept to compare with. */
const markup = new WeakMap<Element, string>();

function isCustom({ localName }: Element): boolean {
  return localName.includes("-");
}

/** Call this on all fresh markup, before any of it reaches the page. */
export function noteCustomElements(fresh: Element): void {
  for (const element of fresh.querySelectorAll("*"))
    if (isCustom(element)) markup.set(element, element.outerHTML);
}

function nameOf(element: Element): string {
  const byValue = element.matches("button, option");
  return element
    .getAttributeNames()
    .filter((name) => NAMING.test(name) || (byValue && name === "value"))
    .map((name) => `[${name}=${element.getAttribute(name)}]`)
    .sort()
    .join("");
}

function keyOf(element: Element): string {
  return element.localName + (nameOf(element) || `.${element.classList[0] ?? ""}`);
}

/** An element and its ancestors, up to but without the root. */
function lineage(element: Element, root: Element): Element[] {
  const { parentElement } = element;
  return element === root || !parentElement ? [] : [element, ...lineage(parentElement, root)];
}

/** Pairs the focused control and each of its ancestors with its fresh counterpart: fresh to live. */
function focusPairs(live: Element, fresh: Element): Map<Element, Element> {
  const { activeElement } = live.ownerDocument;
  const path = activeElement && live.contains(activeElement) ? lineage(activeElement, live) : [];
  const focused = path.findLast(isCustom) ?? path[0];
  if (!focused) return new Map();
  const addressOf = (element: Element, root: Element): string =>
    lineage(element, root)
      .map((one) => one.localName + nameOf(one))
      .join();
  const address = addressOf(focused, live);
  const alike = (root: Element): Element[] =>
    [...root.querySelectorAll(focused.localName)].filter((one) => addressOf(one, root) === address);
  const twin = alike(fresh)[alike(live).indexOf(focused)];
  const kept = lineage(focused, live);
  return new Map(twin ? lineage(twin, fresh).map((one, depth) => [one, kept[depth] ?? one]) : []);
}

function copyAttributes(live: Element, fresh: Element, except: string[]): void {
  for (const name of live.getAttributeNames())
    if (!fresh.hasAttribute(name) && !except.includes(name)) live.removeAttribute(name);
  for (const { name, value } of fresh.attributes)
    if (live.getAttribute(name) !== value && !except.includes(name)) live.setAttribute(name, value);
}

/** Gives a function that puts the selection back. Text that was all selected, as after Tab, is all selected again. */
function saveSelection(field: HTMLInputElement): (into: HTMLInputElement) => void {
  const { selectionStart: start, selectionEnd: end, value } = field;
  // A number field does not tell where its caret is.
  const all = start === null || (start === 0 && end === value.length);
  return (into) => (all ? into.select?.() : into.setSelectionRange?.(start, end));
}

function updateField(live: HTMLInputElement, fresh: HTMLInputElement): void {
  const changes = live.value !== fresh.value || live.validity.badInput;
  const restore = changes && live === live.ownerDocument.activeElement ? saveSelection(live) : null;
  copyAttributes(live, fresh, []);
  if (live.type === "checkbox" || live.type === "radio") live.checked = fresh.checked;
  else if (changes && live.type !== "file") {
    live.value = fresh.value;
    restore?.(live);
  }
}

/** A group of ticks is judged by what it shows, so that saving a tick does not replace the group. */
function isCurrent(live: Element, fresh: Element): boolean {
  if (live.hasAttribute("disabled") !== fresh.hasAttribute("disabled")) return false;
  if (live.localName !== "multi-checkbox") return markup.get(live) === markup.get(fresh);
  const valuesOf = (group: Element, selector: string): string =>
    [...group.querySelectorAll(selector)].map((one) => one.getAttribute("value")).join();
  return valuesOf(live, "input:checked") === valuesOf(fresh, "option[selected]");
}

function replaceCustom(live: Element, fresh: Element): void {
  const controlsOf = (root: Element): HTMLInputElement[] => [
    ...root.querySelectorAll<HTMLInputElement>("input, textarea, select, button"),
  ];
  const focused = controlsOf(live).find((control) => control === live.ownerDocument.activeElement);
  const place = focused ? controlsOf(live).indexOf(focused) : -1;
  const restore = focused && saveSelection(focused);
  live.replaceWith(fresh);
  const successor = controlsOf(fresh)[place];
  successor?.focus({ preventScroll: true });
  if (successor) restore?.(successor);
}

class Morph {
  readonly #inUse: InUse;
  readonly #pairs: Map<Element, Element>;
  readonly #pinned: Set<Element>;

  constructor(pairs: Map<Element, Element>, inUse: InUse) {
    this.#inUse = inUse;
    this.#pairs = pairs;
    this.#pinned = new Set(pairs.values());
  }

  update(live: Element, fresh: Element): void {
    if (isCustom(live)) {
      if (!isCurrent(live, fresh) && !this.#inUse(live)) replaceCustom(live, fresh);
    } else if (!live.matches("input, textarea, select")) {
      copyAttributes(live, fresh, live.localName === "details" ? ["open"] : []);
      this.#updateChildren(live, fresh);
    } else if (this.#inUse(live)) {
      copyAttributes(live, fresh, ["value", "checked"]);
    } else if (live.localName === "select") {
      const { value } = fresh as HTMLSelectElement;
      copyAttributes(live, fresh, []);
      this.#updateChildren(live, fresh);
      if ((live as HTMLSelectElement).value !== value) (live as HTMLSelectElement).value = value;
    } else updateField(live as HTMLInputElement, fresh as HTMLInputElement);
  }

  #updateChildren(live: Element, fresh: Element): void {
    const spare = new Map<string, Element[]>();
    for (const child of live.children) {
      const key = keyOf(child);
      if (!this.#pinned.has(child)) spare.set(key, [...(spare.get(key) ?? []), child]);
    }
    const wanted = [...fresh.childNodes];
    const nodes = wanted.map((node) =>
      isElement(node) ? (this.#pairs.get(node) ?? spare.get(keyOf(node))?.shift() ?? node) : node,
    );
    for (const child of [...spare.values()].flat()) child.remove();
    this.#arrange(live, nodes);
    nodes.forEach((node, index) => {
      if (node !== wanted[index]) this.update(node as Element, wanted[index] as Element);
    });
  }

  /** Makes these the parent's children, moving as little as it can and nothing that is pinned. */
  #arrange(parent: Element, nodes: ChildNode[]): void {
    const present = [...parent.childNodes];
    const isText = (node: Node | undefined): boolean => !!node && node.nodeType !== Node.ELEMENT_NODE;
    const fits = (node: Node, index: number): boolean =>
      node === present[index] || (isText(node) && node.nodeType === present[index]?.nodeType);
    if (present.length === nodes.length && nodes.every(fits)) {
      present.forEach((node, index) => {
        const text = nodes[index]?.nodeValue ?? null;
        if (node.nodeValue !== text) node.nodeValue = text;
      });
      return;
    }
    for (const node of present.filter(isText)) node.remove();
    let next = parent.firstChild;
    for (const node of nodes) {
      if (node === next || this.#pinned.has(node as Element)) next = node.nextSibling;
      else parent.insertBefore(node, next);
    }
  }
}

/** Makes `live` match `fresh`, whose nodes it may take. A control that is in use keeps its value. */
export function morph(live: Element, fresh: Element, inUse: InUse): void {
  new Morph(focusPairs(live, fresh), inUse).update(live, fresh);
}
