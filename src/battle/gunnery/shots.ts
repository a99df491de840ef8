import { damageMultiple } from "../../rules/criticals.ts";
import { succeeds } from "../../rules/d20.ts";
import { chooseSeveral } from "../../rules/dice.ts";
import { wound } from "../crew/casualties.ts";
import type { Crewman } from "../crew/crewman.ts";
import { exposedCrew } from "../crew/posts.ts";
import { afterGreekFire, type Source, suffer, unbalance } from "../damage/effects.ts";
import { damageHull, rollCritical } from "../damage/hull.ts";
import { type Attack, hullDefence, personalDefence, rollAttack, rollDamage } from "../damage/rolls.ts";
import { shipRef } from "../events.ts";
import { type Play, record, type Situation } from "../play.ts";
import { refuse } from "../refusal.ts";
import type { Ship } from "../state/ship.ts";
import { publicName } from "../viewer.ts";
import type { AimedShot } from "./aim.ts";
import { discharge } from "./loading.ts";

/** What a shot must roll: against the hull, or against the easiest of the people that it is aimed at. */
function attackOf(situation: Situation, ship: Ship, shot: AimedShot, marks: readonly Crewman[]): Attack {
  const { target, facing, toHit, threat, confirms } = shot;
  const defence =
    shot.at === "hull"
      ? hullDefence(situation, target, { ship, facing })
      : personalDefence(Math.min(...marks.map((mark) => mark.armourClass)));
  return Object.assign(defence, { modifiers: toHit, threat, confirms });
}

function strikeHull(play: Play, ship: Ship, shot: AimedShot, source: Source): void {
  const { target, gun } = shot;
  const attack = rollAttack(play, ship, target, attackOf(play, ship, shot, []));
  if (!attack.hit) return;
  const effect = attack.critical ? rollCritical(play, target, "threat", { multipliable: true }) : null;
  const times = damageMultiple(effect);
  const points = rollDamage(play, target, {
    unit: "hull",
    formula: gun.profile.hull,
    modifiers: shot.damage,
    times,
  });
  damageHull(play, target, { points, source, effects: [effect, source.greekFire ? "fire" : null] });
}

/** One roll is set against each mark's own AC. */
function strikeCrew(play: Play, ship: Ship, shot: AimedShot, marks: Crewman[], source: Source): void {
  const { target, gun } = shot;
  const { hit, roll, confirmation, critical } = rollAttack(
    play,
    ship,
    target,
    attackOf(play, ship, shot, marks),
  );
  if (!hit) return;
  const personnel = { unit: "hitPoints", formula: gun.profile.personnel, modifiers: shot.damage } as const;
  const ordinary = rollDamage(play, target, personnel);
  const extra = critical ? rollDamage(play, target, { ...personnel, times: shot.multiple - 1 }) : 0;
  const blows = marks
    .filter((victim) => succeeds(roll, victim.armourClass))
    .map((victim) => ({
      victim,
      damage: ordinary + (confirmation && succeeds(confirmation, victim.armourClass) ? extra : 0),
    }));

  wound(play, target, afterGreekFire(play, target, blows, source));
  if (source.greekFire) suffer(play, target, "fire", source);
  if (gun.weapon.family === "sweeper") {
    const survivors = blows
      .filter(({ victim, damage }) => victim.hitPoints > damage)
      .map(({ victim }) => victim);
    unbalance(play, target, survivors, "swept", source);
  }
}

function chooseMarks(play: Play, { target, gun }: AimedShot, personId?: string): Crewman[] {
  const exposed = exposedCrew(play.battle, target);
  const count = Math.max(1, gun.weapon.burst);
  if (personId === undefined) return chooseSeveral(exposed, count, play.dice);
  const named = exposed.find(({ ref }) => ref.id === personId) ?? refuse("notExposed", { ship: target.name });
  return [
    named,
    ...chooseSeveral(
      exposed.filter((one) => one !== named),
      count - 1,
      play.dice,
    ),
  ];
}

export function shoot(play: Play, ship: Ship, shot: AimedShot, personId?: string): void {
  const { gun, target, hexes } = shot;
  const { name, img, family } = gun.weapon;
  const marks = shot.at === "crew" ? chooseMarks(play, shot, personId) : [];
  const leader = play.rules.leader(gun)?.ref.name ?? null;
  record(play, "shot", ship, {
    target: shipRef(target),
    weapon: name,
    img,
    leader,
    hexes,
    marks: marks.map(({ ref }) => ref),
  });
  discharge(play, ship, gun);

  const source = {
    name: publicName(ship, name),
    personnel: gun.profile.personnel,
    greekFire: family === "greek-fire",
  };
  if (shot.at === "hull") strikeHull(play, ship, shot, source);
  else strikeCrew(play, ship, shot, marks, source);
}
