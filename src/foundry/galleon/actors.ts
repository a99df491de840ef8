import { freeCell, sameCell, sternToBow } from "../../rulesets/galleon/cells.ts";
import type { Galleon, Module } from "../../rulesets/galleon/state.ts";
import { actorAt, type GalleonActor, itemsOf, namedCrewOf, present, weaponsOf } from "../store/actors.ts";

/** However its Items came aboard, each module gets a space of its own, and each empty deck a spare weapon. */
function modulesOf(actor: GalleonActor, weaponIds: readonly string[]): Galleon["modules"] {
  const placed: [string, Module][] = [];
  const crowded: [string, Module][] = [];
  for (const { id, name, img, system } of itemsOf(actor, "module")) {
    const { format, description, ...stored } = system.stored;
    const taken = placed.some(([, other]) => sameCell(stored, other));
    (taken ? crowded : placed).push([id ?? "", { ...stored, name, img: img ?? "" }]);
  }
  for (const [id, module] of crowded) {
    const cell = freeCell(placed.map(([, other]) => other));
    if (cell) placed.push([id, { ...module, ...cell }]);
  }
  const modules = placed.sort(([, a], [, b]) => sternToBow(a, b)).map(([, module]) => module);
  const spare = new Set(weaponIds);
  const isDeck = ({ kind }: Module): boolean => kind === "weapons-deck";
  for (const module of modules)
    if (!isDeck(module) || !spare.delete(module.weapon ?? "")) module.weapon = null;
  const stowed = [...spare];
  for (const deck of modules.filter(isDeck)) deck.weapon ??= stowed.shift() ?? null;
  return Object.fromEntries(placed);
}

/** A galleon as its Actor alone tells it: in no battle. */
export function galleonOf(actor: GalleonActor): Galleon {
  const { format, description, ...stored } = actor.system.stored;
  const weapons = weaponsOf(actor);
  return {
    ...stored,
    id: actor.uuid,
    name: actor.name,
    img: actor.img ?? "",
    hidden: false,
    players: [],
    posts: present(stored.posts),
    states: present(stored.states),
    modules: modulesOf(actor, Object.keys(weapons)),
    weapons,
    slot: null,
  };
}

/** A player speaks through their own crew member, or for the ship if they own it and have nobody aboard. */
export function playersAboard(actor: GalleonActor, galleon: Galleon): string[] {
  const players = game.users.filter(({ isGM }) => !isGM);
  const owns = (user: User.Implementation, id: string): boolean =>
    actorAt(id)?.testUserPermission(user, "OWNER") ?? false;
  // Sorted, so that the turn to roll does not shift when someone changes post.
  const crew = namedCrewOf(galleon).sort();
  const ashore = players.some(
    (user) => actor.testUserPermission(user, "OWNER") && !crew.some((id) => owns(user, id)),
  );
  return [...crew.filter((id) => players.some((user) => owns(user, id))), ...(ashore ? [galleon.id] : [])];
}
