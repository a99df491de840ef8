import { allDrawnFrom, d20Chance, meanDamage, type Odds, totalsOf } from "../../../engine/dice/chances.ts";
import { sum } from "../../../engine/dice/d20.ts";
import { exposedCrew } from "../crew/posts.ts";
import { damageMultiple, extraHullLoss } from "../damage/criticals.ts";
import { criticalResult, criticalTableOf } from "../damage/hull.ts";
import { hullDefence, personalDefence } from "../rolls/attacks.ts";
import { canMiss } from "../state/monster.ts";
import type { ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import type { AimedShot } from "./aim.ts";
import { meanPoints } from "./blows.ts";

function chancesAgainst({ toHit, threat, confirms }: AimedShot, defence: number): Omit<Odds, "damage"> {
  const hit = d20Chance(sum(toHit), defence);
  const threatens = threat === null ? 0 : d20Chance(sum(toHit), defence, threat);
  return { hit, critical: threatens * (confirms ? hit : 1) };
}

function hullOdds(context: ShipContext, ship: Ship, shot: AimedShot): Odds {
  const { target, facing, line, gun } = shot;
  const { hit, critical } = chancesAgainst(
    shot,
    hullDefence(context, target, { ship, facing, line }).defence,
  );
  if (gun.blow) {
    const lands = canMiss(gun.blow) ? hit : 1;
    return { hit: lands, critical: 0, damage: lands * meanPoints(gun, gun.blow) };
  }
  const dealt = (times: number): number => meanDamage(gun.profile.hull, sum(shot.damage), times);
  const onCritical = totalsOf(criticalTableOf(context).formula).reduce((mean, [total, chance]) => {
    const { effect } = criticalResult(context, target, total, true);
    return mean + chance * (dealt(damageMultiple(effect)) + extraHullLoss(effect));
  }, 0);
  return { hit, critical, damage: (hit - critical) * dealt(1) + critical * onCritical };
}

/** The marks are drawn at random. The roll is set against the easiest of them, and wounds each by their own AC. */
function crewOdds(context: ShipContext, shot: AimedShot): Odds {
  const classes = exposedCrew(context.battle, shot.target).map(({ armourClass }) => armourClass);
  const drawn = Math.min(classes.length, Math.max(1, shot.gun.weapon.burst));
  const dealt = (times: number): number => meanDamage(shot.gun.profile.personnel, sum(shot.damage), times);
  const odds = { hit: 0, critical: 0, damage: 0 };
  for (const armourClass of new Set(classes)) {
    const harder = classes.filter((other) => other > armourClass).length;
    const alike = classes.filter((other) => other === armourClass).length;
    const easiest =
      allDrawnFrom(harder + alike, classes.length, drawn) - allDrawnFrom(harder, classes.length, drawn);
    const { defence } = personalDefence(context, shot.target, armourClass, shot.line);
    const { hit, critical } = chancesAgainst(shot, defence);
    odds.hit += easiest * hit;
    odds.critical += easiest * critical;
    odds.damage +=
      ((alike * drawn) / classes.length) * (hit * dealt(1) + critical * dealt(shot.multiple - 1));
  }
  const { blow } = shot.gun;
  if (!blow) return odds;
  return canMiss(blow)
    ? { ...odds, damage: blow.count * odds.damage }
    : { hit: 1, critical: 0, damage: blow.count * dealt(1) };
}

export function oddsOf(context: ShipContext, ship: Ship, shot: AimedShot): Odds {
  return shot.at === "hull" ? hullOdds(context, ship, shot) : crewOdds(context, shot);
}
