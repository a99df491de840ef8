import { readFile } from "node:fs/promises";
import type { Weapon } from "../../engine/state/weapon.ts";
import { decodeText } from "../../formats/text.ts";
import { type ImportedShip, importSizeRefusal, readShips } from "../../import/import.ts";
import { extrasOf, warningText } from "../../import/views/words.ts";
import type { Ship } from "../../rulesets/3e/state/ship.ts";
import { armourOf } from "../../rulesets/3e/views/common/armour.ts";
import { RULESETS } from "../../rulesets/index.ts";
import { SHIP } from "../../rulesets/3e/vessel.ts";
import { t } from "../../ui/english.ts";
import { readBytes } from "../battle-file.ts";
import { built, stockOf } from "../built.ts";
import { accepted, print, type Subcommand } from "../terminal.ts";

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
    warnings: warnings.map((warning) => warningText(t, warning)),
    notes,
  };
}

function description(imported: ImportedShip): string {
  const { figures, design, hull, weapons, warnings, notes } = imported;
  const { tons, crew, maneuverClass, keel, beam } = design;
  const armourRating = armourOf(RULESETS.playedWith(SHIP), design);
  const material = t(`Material.${design.material}`);
  const mount = ({ name, arcs }: Weapon): string =>
    t("Cli.Import.weapon", { name, arcs: arcs.map((arc) => t(`Arc.${arc}`)).join(", ") });
  return [
    figures.name ?? t("Import.unnamed"),
    t("Cli.Import.figures", { tons, hull, ...crew, maneuverClass, armourRating, material, keel, beam }),
    ...extrasOf(t, imported),
    ...(weapons.length > 0 ? weapons.map(mount) : [t("Import.unarmed")]),
    t(`Ram.${design.ram}`),
    ...warnings.map((warning) => t("Cli.Import.warning", { text: warningText(t, warning) })),
    ...notes
      .split("\n")
      .filter(Boolean)
      .map((text) => t("Cli.Import.note", { text })),
  ].join("\n  ");
}

export const importShips: Subcommand = {
  words: "Import",
  operand: "FILE",
  options: { json: { type: "boolean" } },
  async run(file, { json }) {
    const text = accepted(file, decodeText(accepted(file, await readBytes(file, importSizeRefusal))));
    const ships = accepted(file, readShips(text, await stockWeapons(), (await stockOf(SHIP)) as Ship[]));
    if (json) console.log(JSON.stringify(ships.map(record), null, 2));
    else print(ships.map(description).join("\n\n"));
  },
};
