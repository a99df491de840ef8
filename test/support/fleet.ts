import * as v from "valibot";
import { type FeatKind, PersonSchema } from "../../src/engine/state/person.ts";
import type { Family } from "../../src/engine/state/weapon.ts";
import type { Viewer } from "../../src/engine/viewer.ts";
import { ShipSchema } from "./engine.ts";
import { weapon, type WeaponName } from "./weapons.ts";

export type ShipFigures = Partial<v.InferInput<typeof ShipSchema>>;
export type PersonFigures = Partial<v.InferInput<typeof PersonSchema>>;

/** Heading 0 points along rising `r`, so `at(0, 2)` is two hexes dead ahead of `at(0, 0)`. */
export function at(q: number, r: number, heading = 0) {
  return { q, r, heading };
}

export function hull(value: number, max = value) {
  return { hull: { value, max } };
}

/**
 * 30 tons, 100 hull, AR 14, MC C and SR 4, lying still. Its only crew are a nameless helmsman
 * and a full crew at each weapon, unless `posts` says otherwise.
 */
export function ship(id: string, { posts, ...figures }: ShipFigures = {}) {
  const gunCrews = Object.entries(figures.weapons ?? {}).map(([post, { profiles }]) => [
    post,
    { hands: profiles.classic.crew },
  ]);
  return v.parse(ShipSchema, {
    id,
    name: id,
    tons: 30,
    ...hull(100),
    armourRating: 6,
    material: "thick-wood",
    maneuverClass: "C",
    helm: { kind: "nonstandard", rating: 4 },
    speed: 0,
    position: at(0, 0),
    posts: { helm: { hands: 1 }, ...Object.fromEntries(gunCrews), ...posts },
    ...figures,
  });
}

/** A creature with the figures of `ship`, and nobody aboard. */
export function creature(id: string, figures: ShipFigures = {}) {
  return { ...ship(id, { ...figures, creature: true }), posts: {} };
}

/**
 * AC 19, 95 hit points and +6 Reflex. It is immune to fire, resists piercing and is vulnerable to cold.
 * Its bite (+10, 2d10+8) and two claws (+10, 2d6+8) are a full attack. Its breath is 8d6 of fire in a 60-foot cone.
 */
export function monster(id: string, figures: ShipFigures = {}) {
  const attack = (name: string, personnel: string, bonus: number, loading = 0) => {
    const profile = { hull: "2", personnel, range: 1, loading, crew: 1, threat: null };
    const profiles = { classic: { ...profile, attack: 0 }, "skill-based": { ...profile, multiple: 2 } };
    return { name, family: "natural", bonus, profiles } as const;
  };
  return creature(id, {
    ...figures,
    hull: { value: 10, max: 10 },
    hands: { attack: 0 },
    monster: {
      hitPoints: { value: 95, max: 95 },
      armourClass: 19,
      saves: { reflex: 6 },
      resistances: { fire: 0, piercing: 0.5, cold: 2 },
    },
    weapons: {
      breath: attack("Breath", "8d6", 0, 1),
      bite: attack("Bite", "2d10+8", 10),
      claws: attack("Claws", "2d6+8", 10),
    },
    blows: {
      breath: { damageType: "fire", dc: 21, area: 60, shape: "cone" },
      bite: { damageType: "piercing", inFullAttack: true },
      claws: { damageType: "slashing", inFullAttack: true, count: 2 },
    },
  });
}

/** Figures for a ship with one weapon, whose id is `gun`. */
export function armed(name: WeaponName, crew?: NonNullable<ShipFigures["posts"]>[string]): ShipFigures {
  return { weapons: { gun: weapon(name) }, ...(crew && { posts: { gun: crew } }) };
}

/** AC 12, 30 hit points and +0 on everything. */
export function person(id: string, figures: PersonFigures = {}) {
  return v.parse(PersonSchema, { id, name: id, hitPoints: { value: 30, max: 30 }, ...figures });
}

/** Proficient with the family, and holding these feats for it. */
export function gunner(id: string, family: Family, ...feats: FeatKind[]) {
  return person(id, { feats: (["proficiency", ...feats] as const).map((kind) => ({ kind, family })) });
}

/** A player who owns these ships and people, and knows nothing of the rest. */
export function player(...owned: string[]): Viewer {
  return { gm: false, owns: (id) => owned.includes(id), observes: (id) => owned.includes(id) };
}
