import { readFile, stat } from "node:fs/promises";
import { isRefusal, type Refusal } from "../../battle/refusal.ts";
import type { Weapon } from "../../battle/state/weapon.ts";
import { type ImportedShip, importSizeRefusal, readShips } from "../../shipyard/import.ts";
import { warningText } from "../../views/import.ts";
import { explain } from "../../views/words.ts";
import { built } from "../built.ts";
import type { Subcommand } from "../subcommand.ts";
import { fail, print, say } from "../terminal.ts";

async function readText(file: string): Promise<string | Refusal> {
  try {
    return importSizeRefusal((await stat(file)).size) ?? new TextDecoder().decode(await readFile(file));
  } catch (error) {
    return fail("File.unreadable", { file, reason: (error as Error).message });
  }
}

async function stockWeapons(): Promise<Weapon[]> {
  const bySlug = JSON.parse(await readFile(built("build/weapons.json"), "utf8")) as Record<string, Weapon>;
  return Object.values(bySlug);
}

function record({ figures, weapons, warnings, notes }: ImportedShip): object {
  const sorted = weapons.toSorted((a, b) => a.name.localeCompare(b.name, "en"));
  return {
    ...figures,
    weapons: sorted.map(({ name }) => name),
    arcs: sorted.map(({ arcs }) => arcs),
    warnings: warnings.map((warning) => warningText(say, warning)),
    notes,
  };
}

function description({ figures, design, weapons, warnings, notes }: ImportedShip): string {
  const { tons, crew, maneuverClass, armourRating, keel, beam } = design;
  const material = say(`Material.${design.material}`);
  const hull = figures.hull ?? tons;
  const mount = ({ name, arcs }: Weapon): string =>
    say("Cli.Import.weapon", { name, arcs: arcs.map((arc) => say(`Arc.${arc}`)).join(", ") });
  return [
    figures.name ?? say("Import.unnamed"),
    say("Cli.Import.figures", { tons, hull, ...crew, maneuverClass, armourRating, material, keel, beam }),
    ...weapons.map(mount),
    say(`Ram.${design.ram}`),
    ...warnings.map((warning) => say("Cli.Import.warning", { text: warningText(say, warning) })),
    ...notes
      .split("\n")
      .filter(Boolean)
      .map((text) => say("Cli.Import.note", { text })),
  ].join("\n  ");
}

export const importShips: Subcommand = {
  words: "Import",
  operand: "FILE",
  options: { json: { type: "boolean" } },
  async run(file, { json }) {
    const text = await readText(file);
    const ships = isRefusal(text) ? text : readShips(text, await stockWeapons());
    if (isRefusal(ships)) fail("File.refused", { file, reason: explain(say, ships) });
    if (json) console.log(JSON.stringify(ships.map(record), null, 2));
    else print(ships.map(description).join("\n\n"));
  },
};
