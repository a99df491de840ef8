import { gmRefusal, outRefusal, postRefusal } from "../authority.ts";
import type { CommandOf } from "../commands.ts";
import { workingWeapons } from "../damage/effects.ts";
import { type Play, record, shipNamed, type Situation } from "../play.ts";
import { insist, type Refusal, refusal, refuse } from "../refusal.ts";
import type { Gun } from "../ruleset.ts";
import { isUnderWay } from "../state/battle.ts";
import type { Ship } from "../state/ship.ts";
import { gunNamed, gunOf, loadingOf } from "./guns.ts";

/** Work is counted in half turns, so that a character can do a round of it. */
export const WORK_PER_TURN = 2;

/** The turns of loading done, and those still needed by the crew that is there now. */
export function loadingProgress({ rules }: Situation, ship: Ship, gun: Gun): { done: number; left: number } {
  const done = loadingOf(ship, gun.id).work / WORK_PER_TURN;
  return { done: Math.floor(done), left: Math.max(0, Math.ceil(rules.loadingTurns(gun) - done)) };
}

export function discharge({ rules }: Situation, ship: Ship, gun: Gun): void {
  const shots = loadingOf(ship, gun.id).shots + 1;
  ship.loading[gun.id] = { loaded: shots < rules.shotsPerTurn(gun), work: 0, shots };
  // Where a turn has two character rounds, a gunner pays for the shot with the next of them.
  for (const character of rules.characterRounds === 2 ? (ship.slot?.characters ?? []) : []) {
    if (character.initiative !== null && gun.crew.some(({ ref }) => ref.id === character.who))
      character.owesRound = true;
  }
}

function gunsBeingLoaded(situation: Situation, ship: Ship): Gun[] {
  return workingWeapons(ship)
    .filter((id) => !loadingOf(ship, id).loaded)
    .map((id) => gunOf(situation, ship, id))
    .filter((gun): gun is Gun => !!gun?.crew.length);
}

/** Nothing is loaded in the round that it fired. */
export function gunsBeingWorked(situation: Situation, ship: Ship): Gun[] {
  return gunsBeingLoaded(situation, ship).filter(({ id }) => loadingOf(ship, id).shots === 0);
}

/** However it is counted, a round holds no more than a turn's work. */
export function workOnLoading(play: Play, ship: Ship, offered: number): void {
  if (!ship.slot) return;
  const work = Math.min(offered, WORK_PER_TURN - ship.slot.loadingWork);
  ship.slot.loadingWork += work;
  for (const { id } of gunsBeingWorked(play, ship)) loadingOf(ship, id).work += work;
}

/** At the start of a round, since nothing fires in the round that it was loaded. */
export function finishLoading(play: Play, ship: Ship): void {
  if (ship.slot) ship.slot.loadingWork = 0;
  for (const loading of Object.values(ship.loading)) loading.shots = 0;
  for (const gun of gunsBeingLoaded(play, ship)) {
    if (loadingProgress(play, ship, gun).left === 0) load(play, ship, gun);
  }
}

function load(play: Play, ship: Ship, gun: Gun): void {
  delete ship.loading[gun.id];
  record(play, "loaded", ship, { weapon: gun.weapon.name });
}

export function loadEverything(ship: Ship): void {
  for (const id of Object.keys(ship.loading)) delete ship.loading[id];
}

/** In a battle only the GM can load a weapon at a stroke. */
export function reloadRefusal(situation: Situation, ship: Ship, gun: Gun): Refusal | null {
  if (situation.viewer.gm) return null;
  if (isUnderWay(situation.battle)) return refusal("loadsByTurns");
  const unmanned = gun.crew.length === 0 ? refusal("noCrew", { weapon: gun.weapon.name }) : null;
  return postRefusal(situation, ship, gun.id) ?? outRefusal(ship) ?? unmanned;
}

export function unload(play: Play, command: CommandOf<"unload">): void {
  insist(gmRefusal(play));
  const ship = shipNamed(play, command.ship);
  ship.loading[gunNamed(play, ship, command.weapon).id] = { loaded: false, work: 0, shots: 0 };
}

export function reload(play: Play, command: CommandOf<"reload">): void {
  const ship = shipNamed(play, command.ship);
  const gun = gunNamed(play, ship, command.weapon);
  insist(reloadRefusal(play, ship, gun));
  if (loadingOf(ship, gun.id).loaded) refuse("alreadyLoaded", { weapon: gun.weapon.name });
  load(play, ship, gun);
}
