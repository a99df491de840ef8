// Readied actions that a moving ship comes within reach of.
import { distance } from "../../rules/hex.ts";
import { hasTried, noteAttempt } from "../crew/actions.ts";
import { shipRef } from "../events.ts";
import { type Play, record, type Situation } from "../play.ts";
import { areEnemies } from "../state/battle.ts";
import type { Ship } from "../state/ship.ts";
import { combatants } from "../turns/order.ts";
import { characterOf, type Fighter, fightersOf } from "./fighters.ts";

export interface Ambusher {
  fighter: Fighter;
  hexes: number;
}

/** The enemies in sight who hold a ship action ready, and how far each reaches. */
export function readiedAgainst({ battle, rules }: Situation, ship: Ship): Ambusher[] {
  return combatants(battle)
    .filter((home) => home.slot.characters.length > 0 && areEnemies(home, ship))
    .flatMap((home) => fightersOf(battle, home))
    .flatMap((fighter) => {
      const { ready } = characterOf(fighter);
      const elsewhere = fighter.aboard.id !== ship.id && !fighter.aboard.hidden;
      return ready !== null && elsewhere ? { fighter, hexes: Math.floor(ready / rules.hexFeet) } : [];
    });
}

export function ambushesMet(situation: Situation, ship: Ship): number {
  const tried = ship.slot?.turn.tried ?? [];
  return tried.filter((attempt) => Object.hasOwn(situation.battle.people, attempt)).length;
}

/** Warns of each, once a turn, as the ship enters its reach. True if a move that has further to go stops here. */
export function isWaylaid(
  play: Play,
  ship: Ship,
  readied: readonly Ambusher[],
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
    .filter(({ who }) => !hasTried(play, ship, who));
  const [first] = met;
  if (!first) return false;
  for (const { who } of met) noteAttempt(play, ship, who);
  const names = met.map(({ person }) => person?.name ?? "");
  record(play, "waylaid", ship, { target: shipRef(first.aboard), names, stopped: furtherToGo });
  return furtherToGo;
}
