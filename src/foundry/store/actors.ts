import type { Person } from "../../engine/state/person.ts";
import type { Weapon } from "../../engine/state/weapon.ts";
import type { Crewed } from "../../engine/viewer.ts";
import type { VesselKind } from "../../rulesets/3e/state/constants.ts";
import type { Ship } from "../../rulesets/3e/state/ship.ts";

export type ShipActor = Actor.OfType<"ship">;
export type GalleonActor = Actor.OfType<"galleon">;
export type VesselActor = ShipActor | GalleonActor;
export type CrewActor = Actor.OfType<"crew">;

export function isShip(actor: unknown): actor is ShipActor {
  return actor instanceof Actor && actor.type === "ship";
}

export function isGalleon(actor: unknown): actor is GalleonActor {
  return actor instanceof Actor && actor.type === "galleon";
}

export function isVessel(actor: unknown): actor is VesselActor {
  return isShip(actor) || isGalleon(actor);
}

export function kindOf(actor: VesselActor): VesselKind {
  return isShip(actor) ? "ships" : "galleons";
}

export function isCrew(actor: unknown): actor is CrewActor {
  return actor instanceof Actor && actor.type === "crew";
}

/** Foundry throws for the UUID of a token's own Actor, or of its Items, once that token has been linked. */
export function documentAt(uuid: string): unknown {
  try {
    return foundry.utils.fromUuidSync(uuid as never, { strict: false });
  } catch {
    return null;
  }
}

/** An Actor of the world or of a token. Anything else, deleted or malformed, is nobody. */
export function actorAt(uuid: string): Actor.Implementation | null {
  const found = /^(Actor|Scene)\./.test(uuid) ? documentAt(uuid) : null;
  return found instanceof Actor ? found : null;
}

/** Foundry keeps embedded Items in no order of their own. */
export function itemsOf<Type extends "weapon" | "module" | "feat">(
  actor: Actor.Implementation,
  type: Type,
): Item.OfType<Type>[] {
  const items = actor.items.filter((item) => item.type === type).sort((a, b) => a.sort - b.sort);
  return items as unknown as Item.OfType<Type>[];
}

export function weaponOf(item: Item.OfType<"weapon">): Weapon {
  const { format, description, ...stored } = item.system.stored;
  return { ...stored, name: item.name, img: item.img ?? "" };
}

export function weaponsOf(actor: VesselActor): Record<string, Weapon> {
  return Object.fromEntries(itemsOf(actor, "weapon").map((item) => [item.id, weaponOf(item)]));
}

export function present<T>(record: Record<string, T | null>): Record<string, T> {
  return Object.fromEntries(
    Object.entries(record).filter((entry): entry is [string, T] => entry[1] !== null),
  );
}

/** A ship as its Actor alone tells it: on no map and in no battle. */
export function shipOf(actor: ShipActor): Ship {
  const { format, description, artRotation, ...stored } = actor.system.stored;
  return {
    ...stored,
    id: actor.uuid,
    name: actor.name,
    img: actor.img ?? "",
    hidden: false,
    played: false,
    posts: present(stored.posts),
    loading: present(stored.loading),
    conditions: present(stored.conditions),
    parts: present(stored.parts),
    weapons: weaponsOf(actor),
    position: null,
    slot: null,
  };
}

export function personOf(actor: CrewActor): Person {
  const { format, description, ...stored } = actor.system.stored;
  const feats = itemsOf(actor, "feat").map(({ system: { stored: feat } }) => ({
    kind: feat.kind,
    family: feat.family,
  }));
  return {
    ...stored,
    id: actor.uuid,
    name: actor.name,
    img: actor.img ?? "",
    attacks: present(stored.attacks),
    feats,
  };
}

export function namedCrewOf({ posts }: Crewed): string[] {
  return Object.values(posts).flatMap(({ named }) => named);
}

export function crewed(actor: VesselActor): Crewed {
  return { id: actor.uuid, posts: present<{ named: string[] }>(actor.system.stored.posts) };
}

/** The world's own vessels, and those that exist only as unlinked tokens. */
export function everyVessel(): VesselActor[] {
  const unlinked = game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorLink }) => !actorLink));
  return [...game.actors, ...unlinked.map(({ actor }) => actor)].filter(isVessel);
}

export function shipsOf(person: CrewActor): VesselActor[] {
  return everyVessel().filter((actor) => namedCrewOf(crewed(actor)).includes(person.uuid));
}
