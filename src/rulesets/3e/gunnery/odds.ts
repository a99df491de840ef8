import type { BattleContext } from "../../../engine/context.ts";
import { allDrawnFrom, d20Chance, meanDamage, totalsOf } from "../../../engine/dice/chances.ts";
import { sum } from "../../../engine/dice/d20.ts";
import type { CrewActionOf } from "../../galleon/combat-state.ts";
import { attackModifiers } from "../../galleon/gunnery.ts";
import { exposed } from "../../galleon/modules.ts";
import type { Galleon } from "../../galleon/state.ts";
import { exposedCrew } from "../crew/posts.ts";
import { damageMultiple, extraHullLoss } from "../damage/criticals.ts";
import { criticalResult, criticalTableOf } from "../damage/hull.ts";
import { hullDefence } from "../damage/rolls.ts";
import type { Ship } from "../state/ship.ts";
import type { AimedShot } from "./aim.ts";

export interface Odds {
  hit: number;
  critical: number;
  /** The mean of what the shot itself deals, misses included, before any save and however little is left to lose. */
  damage: number;
}

function chancesAgainst({ toHit, threat, confirms }: AimedShot, defence: number): Omit<Odds, "damage"> {
  const hit = d20Chance(sum(toHit), defence);
  const threatens = threat === null ? 0 : d20Chance(sum(toHit), defence, threat);
  return { hit, critical: threatens * (confirms ? hit : 1) };
}

function hullOdds(context: BattleContext, ship: Ship, shot: AimedShot): Odds {
  const { target, facing, gun } = shot;
  const { hit, critical } = chancesAgainst(shot, hullDefence(context, target, { ship, facing }).defence);
  const dealt = (times: number): number => meanDamage(gun.profile.hull, sum(shot.damage), times);
  const onCritical = totalsOf(criticalTableOf(context).formula).reduce((mean, [total, chance]) => {
    const { effect } = criticalResult(context, target, total, true);
    return mean + chance * (dealt(damageMultiple(effect)) + extraHullLoss(effect));
  }, 0);
  return { hit, critical, damage: (hit - critical) * dealt(1) + critical * onCritical };
}

/** The marks are drawn at random. The roll is set against the easiest of them, and wounds each by their own AC. */
function crewOdds({ battle }: BattleContext, shot: AimedShot): Odds {
  const classes = exposedCrew(battle, shot.target).map(({ armourClass }) => armourClass);
  const drawn = Math.min(classes.length, Math.max(1, shot.gun.weapon.burst));
  const dealt = (times: number): number => meanDamage(shot.gun.profile.personnel, sum(shot.damage), times);
  const odds = { hit: 0, critical: 0, damage: 0 };
  for (const armourClass of new Set(classes)) {
    const harder = classes.filter((other) => other > armourClass).length;
    const alike = classes.filter((other) => other === armourClass).length;
    const easiest =
      allDrawnFrom(harder + alike, classes.length, drawn) - allDrawnFrom(harder, classes.length, drawn);
    const { hit, critical } = chancesAgainst(shot, armourClass);
    odds.hit += easiest * hit;
    odds.critical += easiest * critical;
    odds.damage +=
      ((alike * drawn) / classes.length) * (hit * dealt(1) + critical * dealt(shot.multiple - 1));
  }
  return odds;
}

export function oddsOf(context: BattleContext, ship: Ship, shot: AimedShot): Odds {
  return shot.at === "hull" ? hullOdds(context, ship, shot) : crewOdds(context, shot);
}

/** A galleon's shot has no critical, and no face that always hits or misses. */
export function galleonOdds(
  { battle }: BattleContext,
  ship: Galleon,
  shot: CrewActionOf<"fire">,
  target: Galleon,
): Odds {
  const bonus = sum(attackModifiers(battle, ship, shot));
  const hit = Math.min(20, Math.max(0, 21 + bonus - target.defence)) / 20;
  const profile = ship.weapons[shot.weapon]?.profiles.galleon;
  const harms = profile && !profile.grapples && exposed(target).length > 0;
  return { hit, critical: 0, damage: harms ? hit * meanDamage(profile.damage) : 0 };
}
