import { itemise, type Modifier, rollD20, sum } from "../../rules/d20.ts";
import { TRACK } from "../../rules/galleon/chase.ts";
import { CALLED_SHOT } from "../../rules/galleon/modules.ts";
import { shipRef } from "../events.ts";
import { type Play, record } from "../play.ts";
import { insist, refuse } from "../refusal.ts";
import type { Battle } from "../state/battle.ts";
import { crewRef, doerOf } from "./crew.ts";
import { hitModule } from "./damage.ts";
import { type Engaged, fighterNamed } from "./fleet.ts";
import type { ActionOf } from "./slot.ts";
import type { Galleon } from "./state.ts";
import { changeTrack, trackBetween } from "./tracks.ts";

/** The one list behind the preview, the roll and the card. */
export function attackModifiers(
  battle: Battle,
  ship: Galleon,
  shot: ActionOf<"fire">,
  situational = 0,
): Modifier[] {
  const gunner = doerOf(battle, shot);
  return itemise(
    { label: "attackBonus", value: gunner ? gunner.baseAttack + gunner.gunnery : ship.hands.attack },
    { label: "weaponBonus", value: ship.weapons[shot.weapon]?.bonus ?? 0 },
    { label: "calledShot", value: shot.module === undefined ? 0 : CALLED_SHOT },
    { label: "situational", value: situational },
  );
}

export function shoot(play: Play, ship: Engaged, shot: ActionOf<"fire">, situational: number): void {
  const { battle } = play;
  const target = insist(fighterNamed(play, shot.target));
  const { name, img, profiles } = ship.weapons[shot.weapon] ?? refuse("noSuchWeapon", { ship: ship.name });
  const profile = profiles.galleon ?? refuse("noFigures", { weapon: name });
  const modifiers = attackModifiers(battle, ship, shot, situational);
  const roll = rollD20(sum(modifiers), play.dice, "attack");
  const hit = roll.total >= target.defence;
  record(play, "gunfire", ship, {
    target: shipRef(target),
    weapon: name,
    img,
    called: shot.module === undefined ? null : (target.modules[shot.module]?.name ?? null),
    distance: battle.options.chaseRolls ? trackBetween(ship, target).distance : null,
    roll: {
      by: crewRef(ship, shot.weapon, doerOf(battle, shot)),
      faces: [roll.face],
      modifiers,
      total: roll.total,
    },
    defence: target.defence,
    hit,
  });
  if (!hit) return;
  if (!profile.grapples) return hitModule(play, target, shot.module, profile.damage);
  changeTrack(ship, target, { grappled: true, distance: TRACK.caught });
  record(play, "lineCaught", ship, { target: shipRef(target) });
}

export function cutLine(play: Play, ship: Engaged, action: ActionOf<"cut">): void {
  const target = insist(fighterNamed(play, action.target));
  changeTrack(ship, target, { grappled: false });
  record(play, "lineCut", ship, {
    target: shipRef(target),
    by: crewRef(ship, "deck", doerOf(play.battle, action)),
  });
}
