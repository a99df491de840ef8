// What a galleon would like its crew to do, the most pressing first. It knows of an enemy only how its modules look.
import { sumBy } from "es-toolkit";
import { meanDamage } from "../../../engine/dice/chances.ts";
import type { Battle } from "../../../engine/state/battle.ts";
import { areEnemies } from "../../../engine/state/vessel.ts";
import type { CrewAction } from "../combat-state.ts";
import { enemiesOf, fighting, type GalleonInBattle, trackBetween } from "../lookup.ts";
import { compartments, exposed, isDisabled, isVital, repairLeft, works } from "../modules.ts";
import { canFlee } from "../morale.ts";
import { type ChaseCourse, stepsOutside, TRACK } from "../tables.ts";

const HANDS_TO_A_TASK = 3;

interface ValuedWeapon {
  weapon: string;
  nearest: number;
  farthest: number;
  damage: number;
  grapples: boolean;
}

function valuedWeapons(ship: GalleonInBattle): ValuedWeapon[] {
  return compartments(ship).flatMap((part) => {
    const { weapon } = part.module;
    const profile = weapon !== null && works(part) ? ship.weapons[weapon]?.profiles.galleon : null;
    return weapon !== null && profile
      ? { weapon, ...profile, damage: profile.grapples ? 0 : meanDamage(profile.damage) }
      : [];
  });
}

function strengthAt(battery: readonly ValuedWeapon[], distance: number): number {
  return sumBy(battery, (piece) => (stepsOutside(piece, distance) === 0 ? piece.damage : 0));
}

/**
 * A ship is disabled by its weapons decks and its helm. A shot is called on one of those if it is damaged, if it
 * would stop a flight or spare a prize, or if the die would seldom find one.
 */
function markOn(enemy: GalleonInBattle, taking: boolean): string | undefined {
  const parts = exposed(enemy);
  const vital = parts.filter(isVital);
  const helm = vital.find(({ module }) => module.kind === "helm");
  if (helm && (taking || isRunning(enemy))) return helm.id;
  const [mark] = vital.toSorted(
    (a, b) => Number(a === helm) - Number(b === helm) || Number(b.value < b.max) - Number(a.value < a.max),
  );
  return mark && (taking || mark.value < mark.max || 3 * vital.length < parts.length) ? mark.id : undefined;
}

/** It fled in the round before, as anyone could see. */
function isRunning({ slot }: GalleonInBattle): boolean {
  return slot.previous.some((action) => action.kind === "steer" && action.course === "flee");
}

/** Toward the distance at which its weapons most outdo the enemy's, among those at which it can fire at all. */
function courseFor(battery: readonly ValuedWeapon[], enemy: GalleonInBattle, distance: number): ChaseCourse {
  const theirs = valuedWeapons(enemy);
  const edge = (at: number): number =>
    strengthAt(battery, at) > 0 ? strengthAt(battery, at) - strengthAt(theirs, at) : -Infinity;
  let best = distance;
  for (let at: number = TRACK.caught; at <= TRACK.escaped; at++) if (edge(at) > edge(best)) best = at;
  if (best === distance) return "hold";
  return best < distance ? "close" : "open";
}

/** Those in sight, with the one that its stance names first, or for an escort the nearest to its charge. */
function enemiesInOrder(battle: Battle, ship: GalleonInBattle): GalleonInBattle[] {
  const named = fighting(battle).find(({ id }) => id === ship.slot.stanceTarget);
  const rank = (other: GalleonInBattle): number =>
    !named ? 0 : areEnemies(ship, named) ? Number(other !== named) : trackBetween(named, other).distance;
  return enemiesOf(battle, ship)
    .filter((other) => !other.hidden && !isDisabled(other) && trackBetween(ship, other).end !== "escaped")
    .sort((a, b) => rank(a) - rank(b));
}

/** It can neither hurt an enemy nor get away, and has nothing to mend that would change that. */
export function isHelpless(battle: Battle, ship: GalleonInBattle): boolean {
  if (ship.fearless || ship.players.length > 0 || canFlee(battle, ship)) return false;
  const battery = valuedWeapons(ship);
  const enemies = enemiesInOrder(battle, ship);
  const reaches = (other: GalleonInBattle): boolean =>
    battery.some(
      (piece) =>
        piece.damage > 0 &&
        (!battle.options.chaseRolls || stepsOutside(piece, trackBetween(ship, other).distance) === 0),
    );
  const mendable = compartments(ship).some(
    (part) =>
      !works(part) && repairLeft(part) > 0 && (part.module.kind === "helm" || part.module.weapon !== null),
  );
  return enemies.length > 0 && !enemies.some(reaches) && !mendable;
}

function repeated(action: CrewAction, times: number): CrewAction[] {
  return Array<CrewAction>(Math.min(times, HANDS_TO_A_TASK)).fill(action);
}

export function priorities(battle: Battle, ship: GalleonInBattle): CrewAction[] {
  const parts = compartments(ship);
  const battery = valuedWeapons(ship);
  const { stance } = ship.slot;
  const enemies = enemiesInOrder(battle, ship);
  const gap = (other: GalleonInBattle): number => trackBetween(ship, other).distance;
  const flees = stance === "flee" || (stance !== "hold" && battery.every(({ damage }) => damage === 0));
  const taking = (other: GalleonInBattle): boolean =>
    stance === "take" && other.id === ship.slot.stanceTarget;
  // At distance 0 a line keeps an enemy from running, and from using its rockets.
  const wantsHeld = (other: GalleonInBattle): boolean =>
    !flees &&
    strengthAt(battery, 0) > 0 &&
    (taking(other) || strengthAt(battery, 0) >= strengthAt(valuedWeapons(other), 0));
  const shots = battery.flatMap((piece): CrewAction[] => {
    const [target] = enemies
      .filter((other) => !piece.grapples || wantsHeld(other))
      .sort((a, b) => stepsOutside(piece, gap(a)) - stepsOutside(piece, gap(b)));
    const module = target && !piece.grapples ? markOn(target, taking(target)) : undefined;
    return target
      ? [{ kind: "fire", weapon: piece.weapon, target: target.id, ...(module !== undefined && { module }) }]
      : [];
  });
  const courseToward = (other: GalleonInBattle): ChaseCourse => {
    if (flees || stance === "hold") return flees ? "flee" : "hold";
    const closes =
      isRunning(other) || taking(other) || (battery.some(({ grapples }) => grapples) && wantsHeld(other));
    return closes && strengthAt(battery, Math.max(0, gap(other) - 1)) > 0
      ? "close"
      : courseFor(battery, other, gap(other));
  };
  const helm = enemies
    .slice(0, 1)
    .map((other): CrewAction => ({ kind: "steer", course: courseToward(other) }));
  const cuts = enemies
    .filter((other) => trackBetween(ship, other).grappled && !wantsHeld(other))
    .map(({ id }): CrewAction => ({ kind: "cut", target: id }));
  const fires = parts
    .filter(({ state }) => state.burning)
    .flatMap(({ id }) => repeated({ kind: "douse", module: id }, HANDS_TO_A_TASK));
  const repairs = parts
    .filter(({ module, value, max }) => value < max && (module.kind === "helm" || module.weapon !== null))
    .sort((a, b) => a.value - b.value)
    .flatMap((part) => repeated({ kind: "repair", module: part.id }, repairLeft(part)));
  return [...shots, ...helm, ...fires, ...cuts, ...repairs];
}
