import { isRefusal, type Refusal } from "../../engine/refusal.ts";
import type { Weapon } from "../../engine/state/weapon.ts";
import type { ShipRules } from "../../rulesets/3e/state/ship-rules.ts";
import { armourText } from "../../rulesets/3e/views/common/armour.ts";
import { counted, explain, joined, type Translate } from "../../ui/i18n.ts";
import type { ImportedShip } from "../import.ts";
import { extrasOf, warningText } from "./words.ts";

/** A stray megabyte in a table is a warning a line. The ship's notes keep all of it. */
const MOST_WARNINGS = 20;
const LONGEST_NOTES = 2000;

/** The offer to update a ship of the same name. */
export interface UpdateView {
  key: string;
  ticked: boolean;
  /** The ships to choose among, if there are several. */
  choices: { value: string; label: string; selected: boolean }[];
  /** The names of the weapons that the ship would lose. */
  removed: string[];
}

export interface Draft {
  imported: ImportedShip;
  img: string;
  update: UpdateView | null;
}

interface ShipPreview {
  name: string;
  img: string;
  figures: string;
  armament: string;
  warnings: string[];
  notes: string;
  update: (UpdateView & { label: string; removes: string }) | null;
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

function shipPreview(t: Translate, rules: ShipRules, { imported, img, update }: Draft): ShipPreview {
  const { figures, design, hull, weapons, warnings, notes } = imported;
  const { tons, crew, maneuverClass, keel, beam, material, ram } = design;
  const numbers = { tons, hull, ...crew, maneuverClass, armour: armourText(t, rules, design) };
  const untold = warnings.length - MOST_WARNINGS;
  const name = figures.name ?? t("Import.unnamed");
  return {
    name,
    img,
    figures: joined([
      t("Importer.figures", { ...numbers, material: t(`Material.${material}`) }),
      keel + beam > 0 && t("Importer.dimensions", { keel, beam }),
      ...extrasOf(t, imported),
    ]),
    armament: joined([
      ...armamentOf(t, weapons),
      weapons.length === 0 && t("Import.unarmed"),
      ram !== "none" && t(`Ram.${ram}`),
    ]),
    warnings: [
      ...warnings.slice(0, MOST_WARNINGS).map((warning) => warningText(t, warning)),
      ...(untold > 0 ? [counted(t, "Importer.moreWarnings", untold)] : []),
    ],
    notes: notes.length > LONGEST_NOTES ? `${notes.slice(0, LONGEST_NOTES)}…` : notes,
    update: update && {
      ...update,
      label: t("Importer.offer", { name }),
      removes: update.removed.length > 0 ? t("Importer.removes", { weapons: update.removed.join(", ") }) : "",
    },
  };
}

function buttonText(t: Translate, created: number, updated: number): string {
  if (updated === 0) return counted(t, "Importer.create", created);
  return created === 0
    ? counted(t, "Importer.update", updated)
    : t("Importer.createAndUpdate", { created, updated });
}

export function previewOf(t: Translate, rules: ShipRules, read: readonly Draft[] | Refusal): Preview {
  const drafts = isRefusal(read) ? [] : read;
  const warnings = drafts.reduce((sum, { imported }) => sum + imported.warnings.length, 0);
  const updated = drafts.filter(({ update }) => update?.ticked).length;
  return {
    problem: isRefusal(read) ? explain(t, read) : "",
    ships: drafts.map((draft) => shipPreview(t, rules, draft)),
    tally: joined([counted(t, "Importer.ships", drafts.length), counted(t, "Importer.warnings", warnings)]),
    create: buttonText(t, drafts.length - updated, updated),
  };
}
