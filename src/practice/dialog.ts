import type { UiPort } from "../ui/dispatch.ts";
import { answersOf } from "../ui/dom/controls.ts";
import { t } from "../ui/english.ts";
import { formView } from "../ui/forms/form-view.ts";
import { part, render } from "./templates.ts";

export const ask: UiPort["ask"] = (form, earlier) => {
  const dialog = part<HTMLDialogElement>("dialog");
  dialog.innerHTML = render("practice/dialog", { ...form, ...formView(t, form, earlier) });
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((answer) => {
    const onClose = (): void =>
      answer(dialog.returnValue === "submit" ? answersOf(part<HTMLFormElement>("answers")) : null);
    dialog.addEventListener("close", onClose, { once: true });
  });
};
