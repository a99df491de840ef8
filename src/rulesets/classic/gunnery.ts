import { itemise } from "../../engine/dice/d20.ts";
import { canHarm } from "../../engine/dice/formula.ts";
import type { Options } from "../../engine/state/battle.ts";
import type { FeatKind } from "../../engine/state/person.ts";
import type { Aim, Crewman, Gun, Shot } from "../3e/state/ship-rules.ts";
import type { Ship } from "../3e/state/ship.ts";
import { hasFeat } from "./feats.ts";
import { emptyPosts, proficiencyPenalty, rangePenalty, threatFrom } from "./tables.ts";

/** The first at the post leads, except that an accelerator is led by whoever can fire it twice. */
export function leader({ weapon, crew }: Gun): Crewman | undefined {
  const loader = weapon.family === "accelerator" && crew.find((one) => hasFeat(one, "loader", weapon.family));
  return loader || crew[0];
}

export function leaderHas(gun: Gun, feat: FeatKind): boolean {
  return hasFeat(leader(gun), feat, gun.weapon.family);
}

export function carriesGreekFire(ship: Ship | null): boolean {
  return Object.values(ship?.weapons ?? {}).some((weapon) => weapon.family === "greek-fire");
}

function threat({ gun, at, target }: Shot): number | null {
  const { threat: printed, hull } = gun.profile;
  const doubled = leaderHas(gun, "improved-critical");
  if (at === "crew") return threatFrom(printed ?? 20, doubled, false);
  return printed === null || !canHarm(hull) ? null : threatFrom(printed, doubled, carriesGreekFire(target));
}

function specialized({ gun, at, hexes }: Shot, options: Options): boolean {
  if (!leaderHas(gun, "specialization") || hexes > gun.profile.range) return false;
  return at === "crew" || (options.specializationHarmsHull && canHarm(gun.profile.hull));
}

export function aim(shot: Shot, options: Options): Aim {
  const { weapon, profile, crew } = shot.gun;
  const proficient = crew.filter((one) => hasFeat(one, "proficiency", weapon.family));
  return {
    toHit: itemise(
      { label: "weapon", value: weapon.profiles.classic?.attack ?? 0 },
      { label: "weaponBonus", value: weapon.bonus },
      { label: "focus", value: leaderHas(shot.gun, "focus") ? 1 : 0 },
      rangePenalty(profile, shot.hexes),
      proficiencyPenalty(crew.length, proficient.length),
      { label: "shortCrew", value: options.shortCrewPenalty ? -emptyPosts(profile, crew.length) : 0 },
    ),
    damage: specialized(shot, options) ? [{ label: "specialization", value: 2 }] : [],
    threat: threat(shot),
    confirms: true,
    multiple: 2,
  };
}
