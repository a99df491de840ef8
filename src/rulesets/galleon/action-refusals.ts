// What stands in the way of an action. It is asked as the action is declared, and again as it is carried out.
import { overridable } from "../../engine/context.ts";
import { isRefusal, type Refusal, refusal } from "../../engine/refusal.ts";
import type { BattleContext } from "../../engine/ruleset.ts";
import { downRefusal, isUp } from "../../engine/state/person.ts";
import { areEnemies } from "../../engine/state/vessel.ts";
import type { CrewAction, CrewActionOf } from "./combat-state.ts";
import { doerOf, postFor, postHeld } from "./crew.ts";
import { enemiesOf, fightingGalleon, type GalleonInBattle, trackBetween } from "./lookup.ts";
import { compartment, deckOf, repairLeft, works } from "./modules.ts";
import { stepsOutside } from "./tables.ts";

function enemyNamed(context: BattleContext, ship: GalleonInBattle, id: string): GalleonInBattle | Refusal {
  const target = fightingGalleon(context, id);
  if (isRefusal(target)) return target;
  const values = { ship: target.name };
  if (!areEnemies(ship, target)) return refusal("Galleon.notEnemy", values);
  return trackBetween(ship, target).end === "escaped" ? refusal("Galleon.parted", values) : target;
}

function markRefusal(context: BattleContext, target: GalleonInBattle, moduleId: string): Refusal | null {
  const mark = compartment(target, moduleId);
  if (isRefusal(mark)) return mark;
  const values = { module: mark.module.name };
  if (!works(mark)) return refusal("Galleon.alreadyOut", values);
  return overridable(context, mark.state.sheltered ? refusal("Galleon.sheltered", values) : null);
}

function shotRefusal(
  context: BattleContext,
  ship: GalleonInBattle,
  shot: CrewActionOf<"fire">,
  leeway: number,
): Refusal | null {
  const weapon = ship.weapons[shot.weapon];
  if (!weapon) return refusal("noSuchWeapon", { ship: ship.name });
  const values = { weapon: weapon.name };
  const profile = weapon.profiles.galleon;
  const deck = deckOf(ship, shot.weapon);
  if (!profile) return refusal("noFigures", values);
  if (!deck) return refusal("Galleon.unmounted", values);
  const out = works(deck) ? null : refusal("Galleon.deckOut", { ...values, module: deck.module.name });
  const silenced = overridable(
    context,
    out ?? (deck.state.masked ? refusal("Galleon.masked", values) : null),
  );
  if (silenced) return silenced;

  const target = enemyNamed(context, ship, shot.target);
  if (isRefusal(target)) return target;
  const { distance, grappled } = trackBetween(ship, target);
  const { nearest, farthest, grapples } = profile;
  const short = context.battle.options.chaseRolls && stepsOutside(profile, distance) > leeway;
  const range =
    short && overridable(context, refusal("Galleon.outOfRange", { ...values, nearest, farthest, distance }));
  if (range) return range;
  if (grapples && grappled) return refusal("Galleon.held", { ship: target.name });
  if (shot.module === undefined) return null;
  return grapples ? refusal("Galleon.calledLine", values) : markRefusal(context, target, shot.module);
}

function workRefusal(
  context: BattleContext,
  ship: GalleonInBattle,
  { kind, module }: CrewActionOf<"repair" | "douse">,
): Refusal | null {
  const part = compartment(ship, module);
  if (isRefusal(part)) return part;
  const values = { module: part.module.name };
  if (kind === "douse") return part.state.burning ? null : refusal("Galleon.notBurning", values);
  if (part.value === part.max) return refusal("Galleon.undamaged", values);
  return repairLeft(part) > 0 ? null : overridable(context, refusal("Galleon.repairLimit", values));
}

function crewRefusal({ battle }: BattleContext, ship: GalleonInBattle, action: CrewAction): Refusal | null {
  if (action.by === undefined) return null;
  const person = doerOf(battle, action);
  const held = postHeld(ship, action.by);
  if (!person || !held) return refusal("notAboard", { ship: ship.name });
  if (!isUp(person)) return downRefusal(person);
  return [held, "deck"].includes(postFor(action))
    ? null
    : refusal("Galleon.notAtPost", { name: person.name });
}

/** `leeway` is how many steps the distance may yet change before a shot is fired. */
export function actionRefusal(
  context: BattleContext,
  ship: GalleonInBattle,
  action: CrewAction,
  leeway = 0,
): Refusal | null {
  const absent = overridable(context, crewRefusal(context, ship, action));
  if (absent) return absent;
  if (action.kind === "fire") return shotRefusal(context, ship, action, leeway);
  if (action.kind === "repair" || action.kind === "douse") return workRefusal(context, ship, action);
  if (action.kind === "steer" && !context.battle.options.chaseRolls) return refusal("Galleon.noChase");
  const caught = (other: GalleonInBattle): boolean => trackBetween(ship, other).end === "caught";
  const enemies = enemiesOf(context.battle, ship);
  if (action.kind === "steer" && enemies.length > 0 && enemies.every(caught))
    return refusal("Galleon.caught");
  if (action.target === undefined) return null;
  const target = enemyNamed(context, ship, action.target);
  if (isRefusal(target)) return target;
  const slack = action.kind === "cut" && !trackBetween(ship, target).grappled;
  return slack ? refusal("Galleon.notHeld", { ship: target.name }) : null;
}
