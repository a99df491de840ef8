// Readied actions that a moving ship comes within reach of.
import { record } from "../../../engine/context.ts";
import { vesselRef } from "../../../engine/events.ts";
import { areEnemies } from "../../../engine/state/vessel.ts";
import { hasTried, noteAttempt } from "../crew/actions.ts";
import { characterOf, type Fighter, fightersOf } from "../crew/fighters.ts";
import { distance } from "../../../engine/hex.ts";
import { combatants } from "../state/lookup.ts";
import type { ShipCommandContext, ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";

export interface ReadiedCharacter {
  fighter: Fighter;
  hexes: number;
}

/** The enemies in sight who hold a ship action ready, and how far each reaches. */
export function readiedAgainst({ battle, rules }: ShipContext, ship: Ship): ReadiedCharacter[] {
  return combatants(battle)
    .filter((home) => home.slot.characters.some(({ ready }) => ready !== null) && areEnemies(home, ship))
    .flatMap((home) => fightersOf(battle, home))
    .flatMap((fighter) => {
      const { ready } = characterOf(fighter);
      const elsewhere = fighter.aboard.id !== ship.id && !fighter.aboard.hidden;
      return ready !== null && elsewhere ? { fighter, hexes: Math.floor(ready / rules.hexFeet) } : [];
    });
}

export function ambushesMet(context: ShipContext, ship: Ship): number {
  const tried = ship.slot?.turn.tried ?? [];
  return tried.filter((attempt) => Object.hasOwn(context.battle.people, attempt)).length;
}

/** Warns of each, once a turn, as the ship enters its reach. True if a move that has further to go stops here. */
export function isWaylaid(
  context: ShipCommandContext,
  ship: Ship,
  readied: readonly ReadiedCharacter[],
  furtherToGo: boolean,
  position = ship.position,
): boolean {
  if (readied.length === 0) return false;
  const met = readied
    .filter(
      ({ fighter: { aboard }, hexes }) =>
        position && aboard.position && distance(position, aboard.position) <= hexes,
    )
    .map(({ fighter }) => fighter)
    .filter(({ who }) => !hasTried(context, ship, who));
  const [first] = met;
  if (!first) return false;
  for (const { who } of met) noteAttempt(context, ship, who);
  const names = met.map(({ person }) => person?.name ?? "");
  record(context, "waylaid", ship, { target: vesselRef(first.aboard), names, stopped: furtherToGo });
  return furtherToGo;
}
