// The pictures of `assets/deck/`. The build draws them, since each shape is needed in every material and beam.
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { type Carving, CARVINGS } from "../../src/rulesets/3e/views/deck/looks.ts";
import { carvingPicture } from "./carvings.ts";
import { FITTINGS } from "./fittings.ts";
import { hullPictures } from "./hulls.ts";
import { RAMS, WEAPONS } from "./weapons.ts";

/** Each file's text, by the name that a `Piece` gives as its `art`. */
export function deckArt(): Map<string, string> {
  const carvings = Object.fromEntries(
    Object.keys(CARVINGS).map((name) => [name, carvingPicture(name as Carving)]),
  );
  const folders = Object.entries({ fitting: FITTINGS, weapon: WEAPONS, ram: RAMS, carving: carvings });
  return new Map([
    ...hullPictures(),
    ...folders.flatMap(([folder, files]) =>
      Object.entries(files).map(([name, file]): [string, string] => [`${folder}/${name}`, file]),
    ),
  ]);
}

/** Writes `assets/deck/` in a package's folder. */
export async function writeDeckArt(folder: string): Promise<void> {
  for (const [name, file] of deckArt()) {
    const path = join(folder, "assets/deck", `${name}.svg`);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, file);
  }
}
