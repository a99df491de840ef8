import type { Arc, Family } from "../../src/engine/state/weapon.ts";

type Row = [Family, number, string, string, number, number, number, number | null, number?];

/** Family, range, hull, personnel, loading, crew, attack, threat and burst, as the rules give them. */
export const WEAPON_TABLE = {
  accelerator: ["accelerator", 6, "1d2", "1d10", 0, 1, 5, 19],
  "light ballista": ["ballista", 6, "0", "2d6", 1, 1, 8, null],
  "medium ballista": ["ballista", 4, "1d3", "3d6", 2, 2, 6, 20],
  "heavy ballista": ["ballista", 2, "1d4+2", "3d10", 3, 4, 3, 19],
  bombard: ["bombard", 2, "1d6", "2d10", 2, 3, 3, 20],
  "great bombard": ["great-bombard", 4, "2d12", "3d10", 2, 5, 1, 19],
  "light catapult": ["catapult", 5, "1d2", "2d10", 1, 1, 6, 20],
  "medium catapult": ["catapult", 4, "1d3+1", "3d10", 1, 3, 5, 19],
  "heavy catapult": ["catapult", 3, "2d4", "3d10", 2, 5, 4, 18],
  "light dual ballista": ["ballista", 6, "1d3", "3d6", 2, 2, 4, 20],
  "medium dual ballista": ["ballista", 4, "1d4", "2d10", 3, 3, 6, 19],
  "heavy dual ballista": ["ballista", 2, "2d4", "4d10", 4, 5, 8, 18],
  "greek fire projector": ["greek-fire", 1, "1d3", "3d10", 3, 3, 4, 18],
  "light jettison": ["jettison", 3, "0", "1d6", 1, 2, 6, null, 2],
  "medium jettison": ["jettison", 2, "0", "2d6", 2, 3, 5, null, 4],
  "heavy jettison": ["jettison", 1, "0", "3d6", 3, 4, 4, null, 6],
  "gnomish sweeper": ["sweeper", 3, "0", "1d8", 3, 3, 4, null, 2],
} satisfies Record<string, Row>;

export type WeaponName = keyof typeof WEAPON_TABLE;

type SkillRow = [number, string, string, number, number, number | null, number | null];

/** Increment, hull, personal, rounds for each shot, crew, hull critical and personal critical. */
export const SKILL_WEAPON_TABLE: Partial<Record<WeaponName, SkillRow>> = {
  "light ballista": [6, "0", "2d6", 2, 1, null, 3],
  "medium ballista": [4, "1d3", "3d6", 3, 2, 20, 3],
  "heavy ballista": [2, "1d4+2", "4d6", 4, 4, 19, 3],
  "light catapult": [5, "1d2", "3d6", 5, 1, 20, null],
  "medium catapult": [4, "1d3+1", "4d6", 6, 3, 19, null],
  "heavy catapult": [3, "2d4", "5d6", 8, 5, 18, null],
  bombard: [2, "1d6", "3d6", 3, 3, 20, null],
  "light jettison": [3, "0", "1d6", 3, 2, null, null],
  "medium jettison": [2, "0", "2d6", 4, 3, null, null],
  "heavy jettison": [1, "0", "3d6", 5, 4, null, null],
  "greek fire projector": [1, "1d3", "4d6", 4, 3, 18, null],
};

function skillProfile([range, hull, personnel, rounds, crew, threat, multiple]: SkillRow) {
  return { range, hull, personnel, loading: rounds - 1, crew, threat, multiple };
}

/** On a turret, unless it is given arcs. */
export function weapon(name: WeaponName, arcs?: Arc[]) {
  const [family, range, hull, personnel, loading, crew, attack, threat, burst = 0]: Row = WEAPON_TABLE[name];
  const classic = { range, hull, personnel, loading, crew, attack, threat };
  const row = SKILL_WEAPON_TABLE[name];
  const profiles = { classic, "skill-based": row ? skillProfile(row) : null };
  return { name, family, burst, ...(arcs && { arcs }), profiles };
}

/** A creature's own weapon that does the same damage, and needs no loading. */
export function natural({ profiles, ...figures }: ReturnType<typeof weapon>) {
  const own = (profile: object | null) => profile && { ...profile, loading: 0, crew: 1 };
  return {
    ...figures,
    family: "natural",
    profiles: { classic: own(profiles.classic), "skill-based": own(profiles["skill-based"]) },
  };
}
