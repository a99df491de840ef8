import { button } from "../helpers.ts";

/** The importer's window, and what a GM does to it. */
export function importerOf(world, gm) {
  const open = async () => gm.click(button(await gm.openDirectory("actors"), "Import"));
  const window = gm.page.locator("#wildspace-Importer");
  const paste = async (text) => {
    await window.getByRole("textbox").fill(text);
    await world.settled();
  };
  const pick = async (text) => {
    const file = { name: "fleet.csv", mimeType: "text/csv", buffer: Buffer.from(text) };
    await window.getByLabel("pick a CSV").setInputFiles(file);
  };
  return { world, gm, window, open, paste, pick };
}
