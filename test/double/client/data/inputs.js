import { fail } from "../strict.js";
import { lineage } from "../utils.js";

/** An element with attributes and children. `false` and nullish attributes are left out. */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (![false, null, undefined].includes(value)) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.filter(Boolean));
  return node;
}

/** A field's array of choices lists values; an object maps each value to its label. */
export function choicesOf(choices) {
  if (typeof choices === "function") return choicesOf(choices());
  if (Array.isArray(choices)) return choices.map((value) => ({ value, label: value }));
  return Object.entries(choices).map(([value, label]) => ({ value, label: label?.label ?? label }));
}

export function createOptions(options, { selected, blank, localize }) {
  const chosen = (selected instanceof Set ? [...selected] : [selected ?? ""].flat()).map(String);
  return [...(typeof blank === "string" ? [{ value: "", label: blank }] : []), ...options].map(
    ({ value, label, disabled }) =>
      element(
        "option",
        { value: String(value), selected: chosen.includes(String(value)), disabled },
        localize ? game.i18n.localize(String(label)) : String(label),
      ),
  );
}

export function createInput(field, config) {
  const is = (kind) => lineage(field.constructor).some(({ name }) => name === kind);
  const { name, id, disabled, readonly, classes, placeholder = field.placeholder } = config;
  const { value = field.getInitialValue({}), choices = (field.element ?? field).choices } = config;
  const shared = { name, id, disabled, readonly, placeholder, class: classes };
  for (const [key, text] of Object.entries(config.dataset ?? {})) shared[`data-${key}`] = text;
  for (const [key, text] of Object.entries(config.aria ?? {})) shared[`aria-${key}`] = text;

  if (choices || config.options) {
    const optional = !is("SetField") && (!field.required || field.blank || field.nullable);
    const { blank = optional ? "" : undefined, localize } = config;
    const options = createOptions(config.options ?? choicesOf(choices), { selected: value, blank, localize });
    if (!is("SetField"))
      return element("select", { ...shared, "data-dtype": is("NumberField") && "Number" }, ...options);
    if (config.type === "checkboxes") return element("multi-checkbox", shared, ...options);
  } else if (is("BooleanField")) {
    return element("input", { ...shared, type: "checkbox", checked: Boolean(value) });
  } else if (is("NumberField")) {
    const { min = field.min, max = field.max, step = field.step ?? (field.integer ? 1 : "any") } = config;
    // With all three bounds Foundry shows a slider beside the number, unless asked for a plain number.
    const slider = min !== undefined && max !== undefined && step !== "any" && config.type !== "number";
    return slider && (config.step ?? field.step) !== undefined
      ? fail(`${name} would be a <range-picker>, which is not implemented.`)
      : element("input", { ...shared, type: "number", value, min, max, step });
  } else if (is("HTMLField")) {
    return element("prose-mirror", { ...shared, value, toggled: config.toggled });
  } else if (is("StringField")) {
    if (config.elementType === "textarea") return element("textarea", shared, value);
    return element("input", { ...shared, type: "text", value });
  }
  return fail(`An input for the ${field.constructor.name} ${name} is not implemented.`);
}

/** The label names its input only when the input has an id, which `rootId` supplies. */
export function createFormGroup({ label, hint, input, units, rootId, classes = [], stacked, localize }) {
  const text = (words) => (localize ? game.i18n.localize(words) : words);
  if (rootId && !input.id) input.id = `${rootId}-${input.getAttribute("name")}`;
  return element(
    "div",
    { class: ["form-group", stacked ? "stacked" : [], classes].flat().join(" ") },
    element(
      "label",
      { for: input.id || null },
      text(label),
      units && element("span", { class: "units" }, ` (${text(units)})`),
    ),
    element("div", { class: "form-fields" }, input),
    hint && element("p", { class: "hint" }, text(hint)),
  );
}
