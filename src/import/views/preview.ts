import { isRefusal, type Refusal } from "../../engine/refusal.ts";
import type { Weapon } from "../../engine/state/weapon.ts";
import { counted, explain, joined, type Translate } from "../../ui/i18n.ts";
import type { ImportedShip } from "../import.ts";
import { warningText } from "./warnings.ts";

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

function armamentOf(t: Translate, weapons: readonly Weapon[]): string[] {
  const counts = new Map<string, number>();
  for (const { name, arcs } of weapons) {
    const mount = t("Importer.mount", { name, arcs: arcs.map((arc) => t(`Arc.${arc}`)).join("/") });
    counts.set(mount, (counts.get(mount) ?? 0) + 1);
  }
  return [...counts].map(([mount, count]) => t("Importer.mounts", { count, mount }));
}

function shipPreview(t: Translate, imported: ImportedShip, img: string): ShipPreview {
  const { figures, design, weapons, warnings, notes } = imported;
  const { tons, crew, maneuverClass, armourRating, keel, beam, material, ram } = design;
  const numbers = { tons, hull: figures.hull ?? tons, ...crew, maneuverClass, armourRating, keel, beam };
  const untold = warnings.length - MOST_WARNINGS;
  return {
    name: figures.name ?? t("Import.unnamed"),
    img,
    figures: t("Importer.figures", { ...numbers, material: t(`Material.${material}`) }),
    armament: joined([...armamentOf(t, weapons), ram !== "none" && t(`Ram.${ram}`)]),
    warnings: [
      ...warnings.slice(0, MOST_WARNINGS).map((warning) => warningText(t, warning)),
      ...(untold > 0 ? [counted(t, "Importer.moreWarnings", untold)] : []),
    ],
    notes: notes.length > LONGEST_NOTES ? `${notes.slice(0, LONGEST_NOTES)}…` : notes,
  };
}

export function previewOf(
  t: Translate,
  read: readonly ImportedShip[] | Refusal,
  pictureOf: (ship: ImportedShip) => string,
): Preview {
  const ships = isRefusal(read) ? [] : read;
  const warnings = ships.reduce((sum, ship) => sum + ship.warnings.length, 0);
  return {
    problem: isRefusal(read) ? explain(t, read) : "",
    ships: ships.map((ship) => shipPreview(t, ship, pictureOf(ship))),
    tally: joined([counted(t, "Importer.ships", ships.length), counted(t, "Importer.warnings", warnings)]),
    create: counted(t, "Importer.create", ships.length),
  };
}
