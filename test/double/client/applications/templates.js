import { track } from "../activity.js";
import { request } from "../connection.js";
import { choicesOf, createOptions } from "../data/inputs.js";
import { fail } from "../strict.js";
import { isEmpty } from "../utils.js";

const compiled = new Map();

/** The server compiles each template once for all tabs, which saves most of the time of a first render. */
export function getTemplate(path) {
  const load = async () => {
    const code = await request("template", { path });
    if (!code) throw new Error(`The template ${path} could not be loaded.`);
    // The comment names the template in stack traces and profiles.
    compiled.set(path, Handlebars.template((0, eval)(`(${code})\n//# sourceURL=${path}`)));
    return compiled.get(path);
  };
  return compiled.has(path) ? Promise.resolve(compiled.get(path)) : track(load());
}

/** Takes paths, or an object of paths by the names that the partials will have. */
export function loadTemplates(paths) {
  const named = Array.isArray(paths) ? paths.map((path) => [path, path]) : Object.entries(paths);
  return Promise.all(
    named.map(async ([name, path]) => Handlebars.registerPartial(name, await getTemplate(path))),
  );
}

/** A part's partials are not kept for others, so that no template works only because another was opened first. */
export async function renderWithPartials(path, context, partialPaths = []) {
  const [template, ...partials] = await Promise.all([path, ...partialPaths].map(getTemplate));
  return template(context, {
    allowProtoMethodsByDefault: true,
    allowProtoPropertiesByDefault: true,
    partials: Object.fromEntries(partialPaths.map((name, index) => [name, partials[index]])),
  });
}

export const renderTemplate = (path, context = {}) => renderWithPartials(path, context);

const markup = (...nodes) => new Handlebars.SafeString(nodes.map((node) => node.outerHTML).join(""));
const requireField = (field) => field ?? fail("A form helper was given no field.");

/** In an array of plain choices the value of each option is its index. */
function selectOptions(choices, { hash: { valueAttr = "value", labelAttr = "label", ...config } }) {
  const entry = (choice, index) =>
    typeof choice === "object"
      ? { value: choice[valueAttr] ?? index, label: choice[labelAttr], disabled: choice.disabled }
      : { value: index, label: choice };
  return markup(...createOptions(Array.isArray(choices) ? choices.map(entry) : choicesOf(choices), config));
}

function formGroup(field, { hash: { label, hint, units, rootId, classes, stacked, ...input } }) {
  const group = { label, hint, units, rootId, classes, stacked, localize: input.localize };
  return markup(requireField(field).toFormGroup(group, input));
}

Handlebars.registerHelper({
  localize(key, { hash }) {
    if (key === undefined || key === null) fail("{{localize}} was given no key.");
    return isEmpty(hash) ? game.i18n.localize(String(key)) : game.i18n.format(String(key), hash);
  },
  concat: (...values) => new Handlebars.SafeString(values.slice(0, -1).join("")),
  checked: (value) => (value ? "checked" : ""),
  disabled: (value) => (value ? "disabled" : ""),
  ifThen: (criterion, ifTrue, ifFalse) => (criterion ? ifTrue : ifFalse),
  selectOptions,
  formInput: (field, { hash }) => markup(requireField(field).toInput(hash)),
  formGroup,
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  lt: (a, b) => a < b,
  gt: (a, b) => a > b,
  lte: (a, b) => a <= b,
  gte: (a, b) => a >= b,
  not: (value) => !value,
  and: (...values) => values.slice(0, -1).every(Boolean),
  or: (...values) => values.slice(0, -1).some(Boolean),
});
