import type { Person } from "../../battle/state/person.ts";
import type { Ship } from "../../battle/state/ship.ts";
import type { Weapon } from "../../battle/state/weapon.ts";

export type ShipActor = Actor.OfType<"ship">;
export type CrewActor = Actor.OfType<"crew">;

export function isShip(actor: unknown): actor is ShipActor {
  return actor instanceof Actor && actor.type === "ship";
}

export function isCrew(actor: unknown): actor is CrewActor {
  return actor instanceof Actor && actor.type === "crew";
}

/** An Actor of the world or of a token. Anything else, deleted or malformed, is nobody. */
export function actorAt(uuid: string): Actor.Implementation | null {
  const found = /^(Actor|Scene)\./.test(uuid)
    ? foundry.utils.fromUuidSync(uuid as never, { strict: false })
    : null;
  return found instanceof Actor ? found : null;
}

/** Foundry keeps embedded Items in no order of their own. */
export function itemsOf<Type extends "weapon" | "feat">(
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

function present<T>(record: Record<string, T | null>): Record<string, T> {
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
    weapons: Object.fromEntries(itemsOf(actor, "weapon").map((item) => [item.id, weaponOf(item)])),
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

export function namedCrewOf({ posts }: Pick<Ship, "posts">): string[] {
  return Object.values(posts).flatMap(({ named }) => named);
}

/** The world's own ships, and those that exist only as unlinked tokens. */
export function everyShip(): ShipActor[] {
  const unlinked = game.scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorLink }) => !actorLink));
  return [...game.actors, ...unlinked.map(({ actor }) => actor)].filter(isShip);
}

export function shipsOf(person: CrewActor): ShipActor[] {
  return everyShip().filter((actor) =>
    namedCrewOf({ posts: present(actor.system.stored.posts) }).includes(person.uuid),
  );
}
