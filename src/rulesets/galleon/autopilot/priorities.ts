// What a galleon would like its crew to do, the most pressing first. It knows of an enemy only how its modules look.
import { meanDamage } from "../../../engine/dice/chances.ts";
import type { Battle } from "../../../engine/state/battle.ts";
import type { CrewAction } from "../combat-state.ts";
import { enemiesOf, type GalleonInBattle, trackBetween } from "../lookup.ts";
import { type Compartment, compartments, exposed, isDisabled, repairLeft, works } from "../modules.ts";
import { type ChaseCourse, stepsOutside, TRACK } from "../tables.ts";

const HANDS_TO_A_TASK = 3;

interface ValuedWeapon {
  weapon: string;
  nearest: number;
  farthest: number;
  damage: number;
}

function valuedWeapons(ship: GalleonInBattle): ValuedWeapon[] {
  return compartments(ship).flatMap((part) => {
    const { weapon } = part.module;
    const profile = weapon !== null && works(part) ? ship.weapons[weapon]?.profiles.galleon : null;
    return weapon !== null && profile && !profile.grapples
      ? { weapon, ...profile, damage: meanDamage(profile.damage) }
      : [];
  });
}

/** A ship is disabled by its weapons decks and its helm, so shots are called on those, the damaged first. */
function markOn(enemy: GalleonInBattle): string | undefined {
  const rank = ({ module, value, max }: Compartment): number =>
    2 * ["helm", "weapons-deck"].indexOf(module.kind) + Number(value < max);
  const [mark] = exposed(enemy)
    .filter((part) => rank(part) >= 0)
    .sort((a, b) => rank(b) - rank(a));
  return mark?.id;
}

function courseFor(battery: readonly ValuedWeapon[], distance: number): ChaseCourse {
  const strength = (at: number): number =>
    battery.reduce((total, piece) => total + (stepsOutside(piece, at) === 0 ? piece.damage : 0), 0);
  let best = distance;
  for (let at: number = TRACK.caught; at <= TRACK.escaped; at++) if (strength(at) > strength(best)) best = at;
  if (best === distance) return "hold";
  return best < distance ? "close" : "open";
}

function repeated(action: CrewAction, times: number): CrewAction[] {
  return Array<CrewAction>(Math.min(times, HANDS_TO_A_TASK)).fill(action);
}

export function priorities(battle: Battle, ship: GalleonInBattle): CrewAction[] {
  const parts = compartments(ship);
  const battery = valuedWeapons(ship);
  const enemies = enemiesOf(battle, ship).filter(
    (other) => !other.hidden && !isDisabled(other) && trackBetween(ship, other).end !== "escaped",
  );
  const gap = (other: GalleonInBattle): number => trackBetween(ship, other).distance;
  const beaten = battery.length === 0;
  const shots = battery.flatMap((piece): CrewAction[] => {
    const [target] = enemies.toSorted((a, b) => stepsOutside(piece, gap(a)) - stepsOutside(piece, gap(b)));
    const module = target && markOn(target);
    return target
      ? [{ kind: "fire", weapon: piece.weapon, target: target.id, ...(module !== undefined && { module }) }]
      : [];
  });
  const [first] = enemies;
  const helm: CrewAction[] = first
    ? [{ kind: "steer", course: beaten ? "flee" : courseFor(battery, gap(first)) }]
    : [];
  const cuts = enemies
    .filter((other) => trackBetween(ship, other).grappled)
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
