import { answersOf } from "../views/dom/controls.ts";
import { formView } from "../views/forms/view.ts";
import type { Bridge } from "../views/orders.ts";
import { part, render } from "./templates.ts";
import { say } from "./words.ts";

export const ask: Bridge["ask"] = (form, earlier) => {
  const dialog = part<HTMLDialogElement>("dialog");
  dialog.innerHTML = render("practice/dialog", { ...form, ...formView(say, form, earlier) });
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((answer) => {
    const onClose = (): void =>
      answer(dialog.returnValue === "submit" ? answersOf(part<HTMLFormElement>("answers")) : null);
    dialog.addEventListener("close", onClose, { once: true });
  });
};
