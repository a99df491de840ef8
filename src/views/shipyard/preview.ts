import { isRefusal, type Refusal } from "../../battle/refusal.ts";
import type { Weapon } from "../../battle/state/weapon.ts";
import type { ImportedShip } from "../../shipyard/import.ts";
import { warningText } from "../import.ts";
import { counted, explain, joined, type Say } from "../words.ts";

/** A stray megabyte in a table is a warning a line. The ship's notes keep all of it. */
const MOST_WARNINGS = 20;
const LONGEST_NOTES = 2000;

interface ShipPreview {
  name: string;
  img: string;
  figures: string;
  armament: string;
  warnings: string[];
  notes: string;
}

export interface Preview {
  problem: string;
  ships: ShipPreview[];
  tally: string;
  create: string;
}

function armamentOf(say: Say, weapons: readonly Weapon[]): string[] {
  const counts = new Map<string, number>();
  for (const { name, arcs } of weapons) {
    const mount = say("Importer.mount", { name, arcs: arcs.map((arc) => say(`Arc.${arc}`)).join("/") });
    counts.set(mount, (counts.get(mount) ?? 0) + 1);
  }
  return [...counts].map(([mount, count]) => say("Importer.mounts", { count, mount }));
}

function shipPreview(say: Say, imported: ImportedShip, img: string): ShipPreview {
  const { figures, design, weapons, warnings, notes } = imported;
  const { tons, crew, maneuverClass, armourRating, keel, beam, material, ram } = design;
  const numbers = { tons, hull: figures.hull ?? tons, ...crew, maneuverClass, armourRating, keel, beam };
  const untold = warnings.length - MOST_WARNINGS;
  return {
    name: figures.name ?? say("Import.unnamed"),
    img,
    figures: say("Importer.figures", { ...numbers, material: say(`Material.${material}`) }),
    armament: joined([...armamentOf(say, weapons), ram !== "none" && say(`Ram.${ram}`)]),
    warnings: [
      ...warnings.slice(0, MOST_WARNINGS).map((warning) => warningText(say, warning)),
      ...(untold > 0 ? [counted(say, "Importer.moreWarnings", untold)] : []),
    ],
    notes: notes.length > LONGEST_NOTES ? `${notes.slice(0, LONGEST_NOTES)}…` : notes,
  };
}

export function previewOf(
  say: Say,
  read: readonly ImportedShip[] | Refusal,
  pictureOf: (ship: ImportedShip) => string,
): Preview {
  const ships = isRefusal(read) ? [] : read;
  const warnings = ships.reduce((sum, ship) => sum + ship.warnings.length, 0);
  return {
    problem: isRefusal(read) ? explain(say, read) : "",
    ships: ships.map((ship) => shipPreview(say, ship, pictureOf(ship))),
    tally: joined([
      counted(say, "Importer.ships", ships.length),
      counted(say, "Importer.warnings", warnings),
    ]),
    create: counted(say, "Importer.create", ships.length),
  };
}
