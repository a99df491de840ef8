function cast(text, type) {
  if (type === "Number") return text === "" ? null : Number(text);
  if (type === "Boolean") return text === "true";
  return type === "JSON" ? JSON.parse(text) : text;
}

function valueOf(control) {
  const { type, value, checked, dataset } = control;
  if (Array.isArray(value)) return value;
  if (type === "checkbox" && !control.hasAttribute("value")) return checked;
  if (type === "checkbox") return checked ? cast(value, dataset.dtype) : null;
  if (type === "select-multiple") return Array.from(control.selectedOptions, (option) => option.value);
  return cast(value, dataset.dtype ?? (["number", "range"].includes(type) ? "Number" : "String"));
}

function groupValue(controls) {
  if (controls[0].type !== "radio") return controls.length > 1 ? controls.map(valueOf) : valueOf(controls[0]);
  const chosen = controls.find((control) => control.checked);
  return chosen ? valueOf(chosen) : null;
}

/** Every named, enabled control of a form, by its dotted name. Controls that share a name give an array. */
export class FormDataExtended extends FormData {
  object = {};

  constructor(form, { disabled = false } = {}) {
    super();
    const submits = (control) =>
      control.name && control.tagName !== "BUTTON" && (disabled || !control.matches(":disabled"));
    for (const [name, controls] of Map.groupBy([...form.elements].filter(submits), ({ name }) => name)) {
      this.object[name] = groupValue(controls);
      this.set(name, this.object[name]);
    }
    for (const picture of form.querySelectorAll("img[data-edit]")) {
      this.object[picture.dataset.edit] = picture.getAttribute("src");
    }
  }
}
