import { build, type Rolldown } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { sharedBrowser } from "../support/browser.ts";

const markup = (above: string, buttons: string) => `
  ${above}
  <div class="ws-scroll" style="height: 40px; overflow: auto"><p style="height: 400px"></p></div>
  <div><details data-entry="a"><summary>Turn</summary>Shots</details></div>
  <div class="ws-prose"><rich-text name="notes"></rich-text></div>
  <div>${buttons}</div>`;

const FIRE = `<button data-order="fire">Fire</button>`;
const END = `<button data-order="endTurn">End turn</button>`;

test("a redraw that adds a row above keeps the focus, the scroll, open details and an editor", async () => {
  const lib = { entry: "src/ui/dom/morph.ts", name: "ui", formats: ["iife" as const] };
  const built = await build({ configFile: false, logLevel: "warn", build: { write: false, lib } });
  const page = await (await sharedBrowser()).newPage();
  onTestFinished(() => page.close());
  await page.setContent("<section></section><section></section>");
  await page.addScriptTag({ content: (built as Rolldown.RolldownOutput[])[0].output[0].code });
  await page.evaluate(`
    window.closings = 0;
    customElements.define("rich-text", class extends HTMLElement { disconnectedCallback() { closings++; } });`);
  const draw = (html: string) =>
    page.evaluate(`document.querySelectorAll("section").forEach((live, index) => {
      const fresh = Object.assign(document.createElement("section"), { innerHTML: ${JSON.stringify(html)} });
      ui.prepareMarkup(fresh, "window" + index);
      ui.morph(live, fresh, () => false);
    })`);

  await draw(markup("", FIRE));
  await page.getByText("Turn").first().click();
  await page.evaluate(`closings = 0; document.querySelector(".ws-scroll").scrollTop = 90`);
  await page.getByText("Fire").first().focus();
  await draw(markup("<p>On fire</p>", END + FIRE));

  const seen = await page.evaluate(`({
    focus: document.activeElement.textContent,
    scroll: document.querySelector(".ws-scroll").scrollTop,
    open: [...document.querySelectorAll("details")].map(({ open }) => open),
    closings,
    ids: new Set([...document.querySelectorAll("button")].map(({ id }) => id)).size,
  })`);
  expect(seen).toEqual({ focus: "Fire", scroll: 90, open: [true, false], closings: 0, ids: 4 });

  // Enter must not end the turn for someone who was on a button that has gone.
  await draw(markup("", END));
  expect(await page.evaluate("document.activeElement.localName")).toBe("body");

  // What was typed or picked and never saved goes back, though the markup is the same as before.
  const form = `<p><input value="7"></p><p><select><option>Ram</option><option>Flee</option></select></p>`;
  const [field, list] = [page.locator("input").first(), page.locator("select").first()];
  await draw(form);
  await field.fill("8");
  await list.selectOption("Flee");
  await draw(form);
  expect([await field.inputValue(), await list.inputValue()]).toEqual(["7", "Ram"]);
});
