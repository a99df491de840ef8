import { commanderRefusal, overridable, record } from "../../../engine/context.ts";
import { vesselRef } from "../../../engine/events.ts";
import { orRefuse, type Refusal, refusal } from "../../../engine/refusal.ts";
import type { Battle } from "../../../engine/state/battle.ts";
import { VesselId } from "../../../engine/state/fields.ts";
import { areEnemies } from "../../../engine/state/vessel.ts";
import { alongsideRefusal } from "../contact/grappling.ts";
import { type Fighter, fightersAboard } from "../crew/fighters.ts";
import { isBelow } from "../crew/posts.ts";
import { capabilityRefusal, isWrecked, shipNamed } from "../state/lookup.ts";
import { shipCommand, type ShipCommandContext, type ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { closeFight, mapOfFight, orderOfFight } from "./fights.ts";

/** Nameless hands below deck do not hold a ship. */
function holdersOf(battle: Battle, deck: Ship): Fighter[] {
  return fightersAboard(battle, [deck]).filter((one) => one.person || !isBelow(one.post));
}

/** Says so when the last of a side on a deck has fallen. */
export function announceDecksWon(context: ShipCommandContext): void {
  const { battle, events } = context;
  const won = new Set<string>();
  for (const event of events) {
    if (event.type !== "wound" || event.left > 0 || (event.who.id === null && isBelow(event.who.post)))
      continue;
    const home = battle.ships[event.ship.id];
    const deck = battle.ships[home?.posts[event.who.post]?.aboard ?? ""] ?? home;
    if (!home || !deck?.slot?.host || deck.slot.deckMap || won.has(deck.id)) continue;
    const left = holdersOf(battle, deck).map((one) => one.home);
    if (!left[0] || left.some((other) => !areEnemies(home, other))) continue;
    won.add(deck.id);
    record(context, "deckWon", left[0], { target: vesselRef(deck) });
  }
}

/** A ship is taken by boarders whom nobody is left to oppose, or from alongside once it has surrendered. */
export function prizeRefusal(context: ShipContext, ship: Ship, target: Ship): Refusal | null {
  const refused =
    commanderRefusal(context, ship) ??
    capabilityRefusal(target, "surrender") ??
    capabilityRefusal(ship, "carryCrew") ??
    (areEnemies(ship, target) ? null : refusal("sameSide", { ship: target.name }));
  if (refused) return refused;
  const aboard = holdersOf(context.battle, target);
  const boarded = aboard.some(({ home }) => home.id === ship.id);
  if (target.slot?.surrendered) return boarded ? null : alongsideRefusal(context, ship, target);
  return boarded && !aboard.some(({ home }) => areEnemies(home, ship))
    ? null
    : refusal("stillDefended", { ship: target.name });
}

/** The prize joins its captor's side, and its own crew work it under guard. */
export const takePrize = shipCommand(
  "takePrize",
  { ship: VesselId, target: VesselId },
  (context, command) => {
    const ship = shipNamed(context, command.ship);
    const target = shipNamed(context, command.target);
    orRefuse(overridable(context, prizeRefusal(context, ship, target)));
    if (target.slot) target.slot.takenFrom = target.side;
    ship.side ||= ship.name;
    target.side = ship.side;
    if (target.slot)
      Object.assign(target.slot, {
        surrendered: false,
        broken: false,
        stance: "fight",
        stanceTarget: null,
        defeated: isWrecked(target),
      });
    record(context, "prize", ship, { target: vesselRef(target) });
    if (mapOfFight(context.battle, target)) return;
    if (target.slot?.host && !orderOfFight(context.battle, target).some(({ home }) => areEnemies(home, ship)))
      closeFight(context, target);
  },
);
