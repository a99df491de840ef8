import type { UiPort } from "../ui/dispatch.ts";
import { answersOf } from "../ui/dom/controls.ts";
import { formView } from "../ui/forms/form-view.ts";
import { part, render } from "./templates.ts";
import { t } from "./words.ts";

/** Opens the page's one dialog. Its class is the template's name, and `closed` gives the value of the button pressed. */
export function openDialog(
  name: string,
  view: object,
): { dialog: HTMLDialogElement; closed: Promise<string> } {
  const dialog = part<HTMLDialogElement>("dialog");
  dialog.className = name;
  dialog.innerHTML = render(`practice/${name}`, view);
  dialog.returnValue = "";
  dialog.showModal();
  const closed = new Promise<string>((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }),
  );
  return { dialog, closed };
}

/** Asks before something is done. */
export async function confirmed(view: { title: string; text: string; submit: string }): Promise<boolean> {
  return (await openDialog("confirm", view).closed) === "submit";
}

export const ask: UiPort["ask"] = async (form, earlier) => {
  const { closed } = openDialog("dialog", { ...form, ...formView(t, form, earlier) });
  return (await closed) === "submit" ? answersOf(part<HTMLFormElement>("answers")) : null;
};

/** Shows why something was not done, until the next thing is. With `override`, it offers to do it anyway. */
export function notify(text: string, override?: () => void): void {
  const notice = part("notice");
  notice.innerHTML = text && render("practice/notice", { text, override: !!override });
  notice.onclick = ({ target }) => {
    const button = (target as Element).closest("button");
    if (button) notify("");
    if (button?.value === "override") override?.();
  };
}
