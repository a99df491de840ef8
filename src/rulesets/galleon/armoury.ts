// How a weapon is taken off a galleon, and mounted on one, when it is moved between vessels.
import { overridable, ownerRefusal } from "../../engine/context.ts";
import { type Armoury, unusedItemId } from "../../engine/move-weapon.ts";
import { orRefuse, refusal, refuse } from "../../engine/refusal.ts";
import { isUnderWay } from "../../engine/state/battle.ts";
import { assign } from "./crew.ts";
import { galleonNamed } from "./lookup.ts";
import { arrangedModules } from "./plan.ts";
import type { Galleon } from "./state.ts";

export const GALLEON_ARMOURY: Armoury<Galleon> = {
  open(context, id) {
    const { battle } = context;
    const ship = orRefuse(galleonNamed(context, id));
    const isFighting =
      (!!ship.slot && isUnderWay(battle)) || battle.world?.fighting.some((one) => one.id === id);
    const busy = isFighting ? refusal("inBattle", { ship: ship.name }) : null;
    orRefuse(ownerRefusal(context, ship) ?? overridable(context, busy));
    return ship;
  },

  /** Its gunner goes on deck, and a weapon that had no deck takes its place. */
  remove(ship, id) {
    for (const person of ship.posts[id]?.named ?? []) assign(ship, person, "deck");
    delete ship.posts[id];
    delete ship.weapons[id];
    for (const [key, { weapon }] of Object.entries(arrangedModules(ship)))
      Object.assign(ship.modules[key] ?? {}, { weapon });
  },

  /** It goes on the weapons deck that is wanted if that is empty, or else on the first that is. */
  add(_context, ship, weapon, wanted) {
    if (!weapon.profiles.galleon) refuse("noFigures", { weapon: weapon.name });
    const empty = Object.entries(ship.modules).filter(
      ([, module]) => module.kind === "weapons-deck" && module.weapon === null,
    );
    const [, deck] =
      empty.find(([id]) => id === wanted) ?? empty[0] ?? refuse("Galleon.noFreeDeck", { ship: ship.name });
    deck.weapon = unusedItemId((id) => id in ship.weapons || id in ship.modules, weapon.name);
    ship.weapons[deck.weapon] = { description: "", ...weapon, stowed: false };
  },
};
