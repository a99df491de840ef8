import { expect, test } from "vitest";
import { joinAsGM, newWorld } from "../helpers.ts";

const NOTES =
  "<h2>Log</h2><h3>Cargo</h3><p>Silk <small>damp</small></p><ul><li>Ale</li></ul><ol><li>Sell</li></ol><dl><dt>Owed</dt><dd>5 gp</dd></dl>";

test("rich text in a ship's notes is styled as it is in any other window", async () => {
  const world = await newWorld();
  const [gm, ann] = [await joinAsGM(world), await world.join("Ann")];
  const ship = await gm.importEntry(await gm.packEntry("ships", "Wasp"));
  await gm.update(ship, { system: { description: NOTES } });
  await gm.grant(ship, ann, "OBSERVER");
  const sheet = await ann.openSheet(ship);
  await ann.click(sheet.locator("nav.tabs").getByText("Notes"));
  const [inNotes, plain] = await ann.run<string[][]>(`
    const notes = [...document.querySelectorAll(".ws-prose h3")].at(-1).parentElement;
    const plain = document.body.appendChild(Object.assign(document.createElement("div"), { innerHTML: "${NOTES}" }));
    plain.style.font = getComputedStyle(notes).font;
    return [notes, plain].map((root) => [...root.querySelectorAll("*")].map((element) => {
      const { fontSize, textTransform, letterSpacing, margin, padding, listStyleType } = getComputedStyle(element);
      return [element.tagName, fontSize, textTransform, letterSpacing, margin, padding, listStyleType].join(" ");
    }));`);
  expect(plain).toHaveLength(11);
  expect(inNotes).toEqual(plain);
});
