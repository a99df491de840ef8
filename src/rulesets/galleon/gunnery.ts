import { diceOf, record } from "../../engine/context.ts";
import { checkChance, meanDamage, type Odds } from "../../engine/dice/chances.ts";
import { itemise, type Modifier, rollD20, sum } from "../../engine/dice/d20.ts";
import { crewRef, vesselRef } from "../../engine/events.ts";
import { orRefuse, refuse } from "../../engine/refusal.ts";
import type { BattleContext, CommandContext } from "../../engine/ruleset.ts";
import type { Battle } from "../../engine/state/battle.ts";
import type { CrewActionOf } from "./combat-state.ts";
import { doerOf } from "./crew.ts";
import { hitModule } from "./damage.ts";
import { changeTrack, fightingGalleon, type GalleonInBattle, trackBetween } from "./lookup.ts";
import { exposed } from "./modules.ts";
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
  const { name, img, family, profiles } =
    ship.weapons[shot.weapon] ?? refuse("noSuchWeapon", { ship: ship.name });
  const profile = profiles.galleon ?? refuse("noFigures", { weapon: name });
  const modifiers = attackModifiers(battle, ship, shot, situational);
  const dice = diceOf(context, ship);
  const roll = rollD20(sum(modifiers), dice, "attack");
  const hit = roll.total >= target.defence;
  record(context, "gunfire", ship, {
    target: vesselRef(target),
    weapon: name,
    img,
    family,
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
  if (!profile.grapples) return hitModule(context, target, shot.module, profile.damage, dice);
  changeTrack(ship, target, { grappled: true, distance: TRACK.caught });
  record(context, "lineCaught", ship, { target: vesselRef(target) });
}

export function cutLine(context: CommandContext, ship: GalleonInBattle, action: CrewActionOf<"cut">): void {
  const target = orRefuse(fightingGalleon(context, action.target));
  changeTrack(ship, target, { grappled: false });
  record(context, "lineCut", ship, {
    target: vesselRef(target),
    by: crewRef(ship, "deck", doerOf(context.battle, action)),
  });
}

/** A galleon's shot has no critical, and no face that always hits or misses. */
export function galleonOdds(
  { battle }: BattleContext,
  ship: Galleon,
  shot: CrewActionOf<"fire">,
  target: Galleon,
): Odds {
  const bonus = sum(attackModifiers(battle, ship, shot));
  const hit = checkChance(bonus, target.defence);
  const profile = ship.weapons[shot.weapon]?.profiles.galleon;
  const harms = profile && !profile.grapples && exposed(target).length > 0;
  return { hit, critical: 0, damage: harms ? hit * meanDamage(profile.damage) : 0 };
}
