// The engine's state as Foundry creation data. It needs no Foundry, so the pack build uses it too.
import type { Person } from "../../engine/state/person.ts";
import type { Weapon } from "../../engine/state/weapon.ts";
import type { Feat } from "../../rulesets/3e/crew/feats.ts";
import { FORMAT } from "../../rulesets/3e/state/constants.ts";
import type { Ship } from "../../rulesets/3e/state/ship.ts";
import { asset } from "../../ui/assets.ts";

/** Foundry's `CONST.TOKEN_DISPLAY_MODES` and `CONST.SORT_INTEGER_DENSITY`. */
const SHOWN = { onHover: 30, toOwners: 40 } as const;
export const SORT_STEP = 100_000;

export interface Source<Type extends string, System> {
  type: Type;
  name: string;
  /** Left out, Foundry picks its default picture. */
  img?: string;
  /** The description is HTML. */
  system: System & { format: number; description: string };
}

export interface TokenSource {
  name: string;
  texture: { src?: string };
  width: number;
  height: number;
  actorLink: boolean;
  displayName: typeof SHOWN.onHover;
  displayBars: typeof SHOWN.toOwners;
  bar1: { attribute: string | null };
}

/** What a ship keeps on its token, its combatant or its Items instead. */
type KeptElsewhere = "id" | "name" | "img" | "hidden" | "played" | "position" | "slot" | "weapons";

export type WeaponSource = Source<"weapon", Omit<Weapon, "name" | "img">>;
export type FeatSource = Source<"feat", Feat>;

export interface ShipSource extends Source<"ship", Omit<Ship, KeptElsewhere> & { artRotation: number }> {
  items: (WeaponSource & { _id: string; sort: number })[];
  prototypeToken: TokenSource;
}

export interface CrewSource extends Source<"crew", Omit<Person, "id" | "name" | "img" | "feats">> {
  items: FeatSource[];
  prototypeToken: TokenSource;
}

/** The engine knows a feat only by its kind and family. */
export interface FeatWords {
  name: string;
  description?: string;
}

interface Pictured {
  name: string;
  img: string;
}

export function source<Type extends string, System>(
  type: Type,
  { name, img }: Pictured,
  system: System,
  description = "",
): Source<Type, System> {
  return { type, name, ...(img && { img }), system: { format: FORMAT, description, ...system } };
}

export function token({ name, img }: Pictured, bar: string | null, actorLink: boolean): TokenSource {
  return {
    name,
    texture: img ? { src: img } : {},
    width: 1,
    height: 1,
    actorLink,
    displayName: SHOWN.onHover,
    displayBars: SHOWN.toOwners,
    bar1: { attribute: bar },
  };
}

/** Items under the ids that they are keyed by, in their order. */
export function embedded<Thing, Made>(
  things: Record<string, Thing>,
  sourceOf: (thing: Thing, description?: string) => Made,
  descriptions: Record<string, string>,
): (Made & { _id: string; sort: number })[] {
  return Object.entries(things).map(([_id, thing], index) => ({
    _id,
    sort: (index + 1) * SORT_STEP,
    ...sourceOf(thing, descriptions[_id]),
  }));
}

export function weaponSource({ name, img, ...system }: Weapon, description?: string): WeaponSource {
  return source("weapon", { name, img }, system, description);
}

export function featSource({ kind, family }: Feat, { name, description }: FeatWords): FeatSource {
  return source("feat", { name, img: asset(`feats/${kind}`) }, { kind, family }, description);
}

/**
 * Posts and loading refer to a weapon by its key, which becomes its Item's `_id`: so the keys must be
 * Foundry ids. Named crew are stored as given, so they must be UUIDs.
 */
export function shipSource(
  ship: Ship,
  description?: string,
  weaponDescriptions: Record<string, string> = {},
): ShipSource {
  const { id, name, img, hidden, played, position, slot, weapons, ...system } = ship;
  return {
    ...source("ship", ship, { ...system, artRotation: 0 }, description),
    items: embedded(weapons, weaponSource, weaponDescriptions),
    prototypeToken: token(ship, "hull", false),
  };
}

export function crewSource(
  person: Person,
  wordsFor: (feat: Feat) => FeatWords,
  description?: string,
): CrewSource {
  const { id, name, img, feats, ...system } = person;
  return {
    ...source("crew", person, system, description),
    items: feats.map((feat) => featSource(feat, wordsFor(feat))),
    prototypeToken: token(person, "hitPoints", true),
  };
}
