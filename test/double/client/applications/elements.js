import { element } from "../data/inputs.js";

class FormElement extends HTMLElement {
  static formAssociated = true;
  #internals = this.attachInternals();

  get form() {
    return this.#internals.form;
  }
  get name() {
    return this.getAttribute("name");
  }
  get disabled() {
    return this.hasAttribute("disabled");
  }
  set disabled(disabled) {
    this.toggleAttribute("disabled", disabled);
    for (const control of this.querySelectorAll("input, textarea")) control.disabled = disabled;
  }

  connectedCallback() {
    if (this.querySelector("input, textarea")) return;
    this.replaceChildren(...this._controls());
    for (const control of this.children) {
      control.addEventListener("change", (event) => {
        event.stopPropagation();
        this.dispatchEvent(new Event("change", { bubbles: true }));
      });
    }
  }
}

/** A plain text area of HTML stands in for the editor. */
class ProseMirror extends FormElement {
  get value() {
    return this.querySelector("textarea").value;
  }

  _controls() {
    const label = this.getAttribute("aria-label") ?? this.name;
    return [
      element("textarea", { "aria-label": label, disabled: this.disabled }, this.getAttribute("value")),
    ];
  }
}

class MultiCheckbox extends FormElement {
  get value() {
    return Array.from(this.querySelectorAll(":checked"), (box) => box.value);
  }

  _controls() {
    return Array.from(this.querySelectorAll("option"), ({ value, defaultSelected: checked, textContent }) => {
      const box = element("input", { type: "checkbox", value, checked, disabled: this.disabled });
      return element("label", { class: "checkbox" }, box, textContent);
    });
  }
}

customElements.define("prose-mirror", ProseMirror);
customElements.define("multi-checkbox", MultiCheckbox);
