import { ownType } from "../host.ts";

type Sheet = { document: Actor.Implementation };

export interface HeaderButton {
  label: string;
  icon: string;
  press(): void;
}

export function buttonElement(
  page: Document,
  className: string,
  { label, icon, press }: HeaderButton,
): HTMLElement {
  const button = Object.assign(page.createElement("button"), {
    type: "button",
    className,
    title: label,
    ariaLabel: label,
  });
  button.append(Object.assign(page.createElement("i"), { className: `fa-solid fa-${icon}`, inert: true }));
  button.addEventListener("click", press);
  // A double click on a title bar would minimise the window.
  button.addEventListener("dblclick", (event) => event.stopPropagation());
  return button;
}

/** Puts a button in the title bar of a host's Actor sheets, of either generation. The older gives a jQuery list. */
export function addHeaderButton(
  name: string,
  offer: (actor: Actor.Implementation) => HeaderButton | null,
): void {
  const onRender = ({ document: actor }: Sheet, html: HTMLElement | HTMLElement[]): void => {
    const element = "nodeType" in html ? html : html[0];
    const header = element?.closest(".app, .application")?.querySelector(".window-header");
    const button = ownType(actor) ? null : offer(actor);
    header?.querySelector(`.ws-${name}`)?.remove();
    if (button)
      header
        ?.querySelector(".window-title")
        ?.after(buttonElement(header.ownerDocument, `ws-header-button ws-${name}`, button));
  };
  for (const hook of ["renderActorSheet", "renderActorSheetV2"]) Hooks.on(hook as never, onRender as never);
}
