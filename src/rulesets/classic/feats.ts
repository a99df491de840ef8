import { type Feat, type FeatKind, type Person, WEAPON_FEATS } from "../../engine/state/person.ts";
import type { Family } from "../../engine/state/weapon.ts";
import type { ModifierProvider } from "../3e/state/ship-rules.ts";

export function isWeaponFeat(kind: FeatKind): boolean {
  return WEAPON_FEATS.some((weaponFeat) => weaponFeat === kind);
}

export function hasFeat(
  holder: { feats: readonly Feat[] } | undefined,
  kind: FeatKind,
  family?: Family | null,
): boolean {
  return (
    holder?.feats.some((feat) => feat.kind === kind && (!isWeaponFeat(kind) || feat.family === family)) ??
    false
  );
}

/** An unmet prerequisite only earns a warning: the feat works regardless. */
export function meetsPrerequisites(holder: Person, { kind, family }: Feat): boolean {
  const { level, baseAttack, abilities, ranks } = holder;
  const builderRanks = Math.max(ranks.shipbuilding, ranks.shipwright);
  const has = (other: FeatKind): boolean => hasFeat(holder, other, family);
  switch (kind) {
    case "proficiency":
      return true;
    case "focus":
      return has("proficiency") && ranks.siegeEngineer >= 4;
    case "specialization":
      return has("focus") && level >= 4;
    case "improved-critical":
      return has("focus") && Math.max(builderRanks, ranks.siegeEngineer) >= 11;
    case "loader":
      return has("proficiency") && abilities.dexterity >= 13 && abilities.intelligence >= 13;
    case "ramming-focus":
      return baseAttack >= 1;
    case "ramming-specialization":
      return has("ramming-focus") && (baseAttack >= 4 || builderRanks >= 7);
  }
}

export const rammingFocus: ModifierProvider = (_, _ship, { kind, by }, modifiers) => {
  if (kind === "ram" && hasFeat(by, "ramming-focus")) modifiers.push({ label: "rammingFocus", value: 1 });
};
