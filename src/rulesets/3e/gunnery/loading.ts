import { record, requireGm } from "../../../engine/context.ts";
import { orRefuse, refusal, type Refusal, refuse } from "../../../engine/refusal.ts";
import { isUnderWay } from "../../../engine/state/battle.ts";
import { Id, VesselId } from "../../../engine/state/fields.ts";
import { outRefusal, postRefusal } from "../crew/permissions.ts";
import { workingWeapons } from "../damage/conditions.ts";
import { can, shipNamed } from "../state/lookup.ts";
import { type Gun, shipCommand, type ShipCommandContext, type ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { gunNamed, gunOf, loadingOf, spendShot } from "./guns.ts";

/** Work is counted in half turns, so that a character can do a round of it. */
export const WORK_PER_TURN = 2;

/** The turns of loading done, and those still needed by the crew that is there now. */
export function loadingProgress(
  { rules }: ShipContext,
  ship: Ship,
  gun: Gun,
): { done: number; left: number } {
  const done = loadingOf(ship, gun.id).work / WORK_PER_TURN;
  return { done: Math.floor(done), left: Math.max(0, Math.ceil(rules.loadingTurns(gun) - done)) };
}

export function discharge({ battle, rules }: ShipContext, ship: Ship, gun: Gun): void {
  spendShot(battle, ship, gun.weapon);
  const shots = loadingOf(ship, gun.id).shots + 1;
  ship.loading[gun.id] = { loaded: shots < rules.shotsPerTurn(gun), work: 0, shots };
  // Where a turn has two character rounds, a gunner pays for the shot with the next of them.
  for (const character of rules.characterRounds === 2 ? (ship.slot?.characters ?? []) : []) {
    if (character.initiative !== null && gun.crew.some(({ ref }) => ref.id === character.who))
      character.owesRound = true;
  }
}

export function gunsBeingLoaded(context: ShipContext, ship: Ship): Gun[] {
  return workingWeapons(ship)
    .filter((id) => !loadingOf(ship, id).loaded)
    .map((id) => gunOf(context, ship, id))
    .filter((gun): gun is Gun => !!gun?.crew.length);
}

/** Nothing is loaded in the round that it fired. */
export function gunsBeingWorked(context: ShipContext, ship: Ship): Gun[] {
  return gunsBeingLoaded(context, ship).filter(({ id }) => loadingOf(ship, id).shots === 0);
}

/** However it is counted, a round holds no more than a turn's work. */
export function workOnLoading(context: ShipCommandContext, ship: Ship, offered: number): void {
  if (!ship.slot) return;
  const work = Math.min(offered, WORK_PER_TURN - ship.slot.loadingWork);
  ship.slot.loadingWork += work;
  for (const { id } of gunsBeingWorked(context, ship)) loadingOf(ship, id).work += work;
}

/** At the start of a round, since nothing fires in the round that it was loaded. */
export function finishLoading(context: ShipCommandContext, ship: Ship): void {
  if (ship.slot) ship.slot.loadingWork = 0;
  for (const loading of Object.values(ship.loading)) loading.shots = 0;
  for (const gun of gunsBeingLoaded(context, ship)) {
    if (loadingProgress(context, ship, gun).left === 0) load(context, ship, gun);
  }
}

function load(context: ShipCommandContext, ship: Ship, gun: Gun): void {
  delete ship.loading[gun.id];
  if (can(ship, "carryCrew")) record(context, "loaded", ship, { weapon: gun.weapon.name });
}

export function loadEverything(ship: Ship): void {
  for (const id of Object.keys(ship.loading)) delete ship.loading[id];
}

/** In a battle only the GM can load a weapon at a stroke. */
export function reloadRefusal(context: ShipContext, ship: Ship, gun: Gun): Refusal | null {
  if (context.viewer.gm) return null;
  if (isUnderWay(context.battle)) return refusal("loadsByTurns");
  const unmanned = gun.crew.length === 0 ? refusal("noCrew", { weapon: gun.weapon.name }) : null;
  return postRefusal(context, ship, gun.id) ?? outRefusal(ship) ?? unmanned;
}

export const unload = shipCommand("unload", { ship: VesselId, weapon: Id }, (context, command) => {
  requireGm(context);
  const ship = shipNamed(context, command.ship);
  ship.loading[gunNamed(context, ship, command.weapon).id] = { loaded: false, work: 0, shots: 0 };
});

export const reload = shipCommand("reload", { ship: VesselId, weapon: Id }, (context, command) => {
  const ship = shipNamed(context, command.ship);
  const gun = gunNamed(context, ship, command.weapon);
  orRefuse(reloadRefusal(context, ship, gun));
  if (loadingOf(ship, gun.id).loaded) refuse("alreadyLoaded", { weapon: gun.weapon.name });
  load(context, ship, gun);
});
