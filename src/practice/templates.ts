import Handlebars from "handlebars/runtime";
import { morph, prepareMarkup } from "../ui/dom/morph.ts";
import type { Values } from "../ui/i18n.ts";
import { t } from "./words.ts";

const TEMPLATES = import.meta.glob<Handlebars.TemplateDelegate>(
  ["../../templates/**/*.hbs", "!../../templates/{sheets,tools}/**"],
  { eager: true, import: "default" },
);

// The partials and helpers go by the names that they have in Foundry.
for (const [path, template] of Object.entries(TEMPLATES))
  Handlebars.registerPartial(path.replace(/^.*?templates(.+)\.hbs$/, "wildspace$1"), template);
Handlebars.registerHelper({
  eq: (a: unknown, b: unknown) => a === b,
  localize: (key: string, { hash }: Handlebars.HelperOptions) =>
    t(key.replace("WILDSPACE.", ""), hash as Values),
});

export function render(name: string, view: object): string {
  const template = TEMPLATES[`../../templates/${name}.hbs`];
  if (!template) throw new RangeError(`No such template: ${name}`);
  return template(view);
}

/** One of the parts of `practice/page.hbs`. */
export function part<Kind extends Element = HTMLElement>(id: string): Kind {
  return document.querySelector(`#${id}`) as Kind;
}

/** Brings a part up to date in place, so that it keeps its focus and its scroll. */
export function redraw(root: Element, html: string, keepsTyping = false): void {
  const fresh = root.cloneNode(false) as Element;
  const focused = root.contains(document.activeElement);
  fresh.innerHTML = html;
  prepareMarkup(fresh, root.id);
  morph(root, fresh, (field) => keepsTyping && field === document.activeElement && field.matches("input"));
  if (focused && !root.contains(document.activeElement)) (root as HTMLElement).focus({ preventScroll: true });
}
