import { part, render } from "./templates.ts";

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
