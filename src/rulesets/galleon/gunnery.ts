import { type CommandContext, record } from "../../engine/context.ts";
import { itemise, type Modifier, rollD20, sum } from "../../engine/dice/d20.ts";
import { orRefuse, refuse } from "../../engine/refusal.ts";
import type { Battle } from "../../engine/state/battle.ts";
import { shipRef } from "../3e/events.ts";
import type { CrewActionOf } from "./combat-state.ts";
import { crewRef, doerOf } from "./crew.ts";
import { hitModule } from "./damage.ts";
import { changeTrack, fightingGalleon, type GalleonInBattle, trackBetween } from "./lookup.ts";
import type { Galleon } from "./state.ts";
import { CALLED_SHOT, TRACK } from "./tables.ts";

/** The one list behind the preview, the roll and the card. */
export function attackModifiers(
  battle: Battle,
  ship: Galleon,
  shot: CrewActionOf<"fire">,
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

export function shoot(
  context: CommandContext,
  ship: GalleonInBattle,
  shot: CrewActionOf<"fire">,
  situational: number,
): void {
  const { battle } = context;
  const target = orRefuse(fightingGalleon(context, shot.target));
  const { name, img, profiles } = ship.weapons[shot.weapon] ?? refuse("noSuchWeapon", { ship: ship.name });
  const profile = profiles.galleon ?? refuse("noFigures", { weapon: name });
  const modifiers = attackModifiers(battle, ship, shot, situational);
  const roll = rollD20(sum(modifiers), context.dice, "attack");
  const hit = roll.total >= target.defence;
  record(context, "gunfire", ship, {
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
  if (!profile.grapples) return hitModule(context, target, shot.module, profile.damage);
  changeTrack(ship, target, { grappled: true, distance: TRACK.caught });
  record(context, "lineCaught", ship, { target: shipRef(target) });
}

export function cutLine(context: CommandContext, ship: GalleonInBattle, action: CrewActionOf<"cut">): void {
  const target = orRefuse(fightingGalleon(context, action.target));
  changeTrack(ship, target, { grappled: false });
  record(context, "lineCut", ship, {
    target: shipRef(target),
    by: crewRef(ship, "deck", doerOf(context.battle, action)),
  });
}
