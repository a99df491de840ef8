// Lays a stat block over a ship that exists. What the block does not give stays as the ship has it.
import type { CommandOf } from "../engine/command.ts";
import type { Weapon } from "../engine/state/weapon.ts";
import { applyRefit } from "../rulesets/3e/campaign/shipyard.ts";
import { type Helm, HELM_TONS } from "../rulesets/3e/state/helms.ts";
import type { Ship } from "../rulesets/3e/state/ship.ts";
import { buildImported, type ImportedShip } from "./import.ts";
import { capped } from "./reading/figures.ts";
import type { Warning } from "./reading/values.ts";
import { wordsOf } from "./reading/weapon-names.ts";
import { armamentOf, rebuilding, unnumbered } from "./refit.ts";

/** A ship keeps its helm if the block names none, or allows the kind that it has. */
function helmFor({ figures, design }: ImportedShip, { helm }: Ship, tons: number): Helm {
  if (figures.helm === null && figures.rating === null) return helm;
  const isAllowed = !!figures.helm?.toLowerCase().includes(helm.kind) && tons <= HELM_TONS[helm.kind];
  return { ...helm, kind: isAllowed ? helm.kind : design.helm.kind, rating: figures.rating ?? helm.rating };
}

/** The ship's own weapons that the block names, though no catalogue has them. */
function ownWeapons({ warnings }: ImportedShip, mounted: readonly Weapon[]): Weapon[] {
  const unknown = warnings.filter(({ key }) => key === "unknownWeapon");
  const items = unknown.map(({ values }) => wordsOf(String(values.text)));
  return mounted.filter(({ name }) =>
    items.some((words) => wordsOf(unnumbered(name)).every((word) => words.includes(word))),
  );
}

/** Nothing is assumed of a ship that has figures of its own. */
function stillHolds({ key, values }: Warning, keepsHelm: boolean, isArmed: boolean): boolean {
  if (key === "assumed") return values.figure === "helm" && !keepsHelm;
  return !(isArmed && key.startsWith("unarmed"));
}

/** The ship keeps its refits, so they alter whichever of their figures the block gives. */
function refitted(figures: ImportedShip["figures"], ship: Ship): ImportedShip["figures"] {
  const { armourRating, maneuverClass, minCrew } = figures;
  const hull = {
    armourRating: armourRating ?? 0,
    maneuverClass: maneuverClass ?? "A",
    crew: { min: minCrew ?? 0 },
  };
  for (const refit of ship.refits) applyRefit(hull, refit);
  return {
    ...figures,
    armourRating: armourRating === null ? null : hull.armourRating,
    maneuverClass: maneuverClass && hull.maneuverClass,
    minCrew: minCrew && hull.crew.min,
  };
}

/** The stat block as it reads for this ship. */
export function laidOver(imported: ImportedShip, ship: Ship): ImportedShip {
  const { givesArmament } = imported;
  const figures = refitted(capped(imported.figures), ship);
  const had = armamentOf(ship).map(([, weapon]) => weapon);
  const weapons = givesArmament ? [...imported.weapons, ...ownWeapons(imported, had)] : had;
  const tons = figures.tons ?? ship.tons;
  const helm = helmFor(imported, ship, tons);
  const [least, most] = [figures.minCrew ?? ship.crew.min, figures.maxCrew ?? ship.crew.max];
  const isReversed = (imported.figures.minCrew ?? 0) > (figures.maxCrew ?? Infinity);
  const crew = { min: isReversed ? Math.min(least, most) : least, max: Math.max(least, most) };
  const warnings = imported.warnings.filter((one) =>
    stillHolds(one, helm.kind === ship.helm.kind, weapons.length > 0),
  );
  if (tons > HELM_TONS[helm.kind]) warnings.push({ key: "helmTooSmall", values: { tons } });
  const changesRole = had.length > 0 !== weapons.length > 0;
  const design = {
    tons,
    helm,
    crew: { ...crew, aboard: crew.max },
    maneuverClass: figures.maneuverClass ?? ship.maneuverClass,
    armourRating: figures.armourRating ?? ship.armourRating,
    material: figures.material ?? ship.material,
    keel: figures.keel ?? ship.keel,
    beam: figures.beam ?? ship.beam,
    ram: figures.ram ?? (givesArmament || imported.givesRam ? "none" : ship.ram),
    price: imported.design.price ?? ship.price,
    airCapacity: figures.air ?? ship.airCapacity,
    cargo: imported.design.cargo,
    nonCombatant: changesRole ? imported.design.nonCombatant : ship.nonCombatant,
  };
  return { ...imported, design, hull: figures.hull ?? ship.hull.max, weapons, warnings };
}

/** The design to rebuild the ship to. */
export function updatedDesign(imported: ImportedShip, ship: Ship, newId: () => string): Ship {
  const design = buildImported(laidOver(imported, ship), newId, ship.name);
  return {
    ...design,
    hold: imported.design.cargo === null ? ship.hold : design.hold,
    weapons: imported.givesArmament ? design.weapons : ship.weapons,
  };
}

/** The command that updates the ship. It keeps its damage, unless the block says how many hull points are left. */
export function updateCommand(imported: ImportedShip, ship: Ship, newId: () => string): CommandOf<"rebuild"> {
  const design = updatedDesign(imported, ship, newId);
  return {
    ...rebuilding(ship, design),
    ...(imported.hullLeft !== undefined && { hullLeft: design.hull.value }),
  };
}
