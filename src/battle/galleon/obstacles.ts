// What stands in the way of an action. It is asked as the action is declared, and again as it is carried out.
import { stepsOutside } from "../../rules/galleon/chase.ts";
import { byTheRules, type Situation } from "../play.ts";
import { isRefusal, type Refusal, refusal } from "../refusal.ts";
import { areEnemies } from "../state/battle.ts";
import { doerOf, isUp, postFor, postHeld } from "./crew.ts";
import { type Engaged, enemiesOf, fighterNamed } from "./fleet.ts";
import { compartment, deckOf, repairLeft, works } from "./modules.ts";
import type { Action, ActionOf } from "./slot.ts";
import { trackBetween } from "./tracks.ts";

function enemyNamed(situation: Situation, ship: Engaged, id: string): Engaged | Refusal {
  const target = fighterNamed(situation, id);
  if (isRefusal(target)) return target;
  const values = { ship: target.name };
  if (!areEnemies(ship, target)) return refusal("Galleon.notEnemy", values);
  return trackBetween(ship, target).end === "escaped" ? refusal("Galleon.parted", values) : target;
}

function markObstacle(situation: Situation, target: Engaged, moduleId: string): Refusal | null {
  const mark = compartment(target, moduleId);
  if (isRefusal(mark)) return mark;
  const values = { module: mark.module.name };
  if (!works(mark)) return refusal("Galleon.alreadyOut", values);
  return byTheRules(situation, mark.state.sheltered ? refusal("Galleon.sheltered", values) : null);
}

function shotObstacle(
  situation: Situation,
  ship: Engaged,
  shot: ActionOf<"fire">,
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
  const silenced = byTheRules(
    situation,
    out ?? (deck.state.masked ? refusal("Galleon.masked", values) : null),
  );
  if (silenced) return silenced;

  const target = enemyNamed(situation, ship, shot.target);
  if (isRefusal(target)) return target;
  const { distance, grappled } = trackBetween(ship, target);
  const { nearest, farthest, grapples } = profile;
  const short = situation.battle.options.chaseRolls && stepsOutside(profile, distance) > leeway;
  const range =
    short && byTheRules(situation, refusal("Galleon.outOfRange", { ...values, nearest, farthest, distance }));
  if (range) return range;
  if (grapples && grappled) return refusal("Galleon.held", { ship: target.name });
  if (shot.module === undefined) return null;
  return grapples ? refusal("Galleon.calledLine", values) : markObstacle(situation, target, shot.module);
}

function workObstacle(
  situation: Situation,
  ship: Engaged,
  { kind, module }: ActionOf<"repair" | "douse">,
): Refusal | null {
  const part = compartment(ship, module);
  if (isRefusal(part)) return part;
  const values = { module: part.module.name };
  if (kind === "douse") return part.state.burning ? null : refusal("Galleon.notBurning", values);
  if (part.value === part.max) return refusal("Galleon.undamaged", values);
  return repairLeft(part) > 0 ? null : byTheRules(situation, refusal("Galleon.repairLimit", values));
}

function crewObstacle({ battle }: Situation, ship: Engaged, action: Action): Refusal | null {
  if (action.by === undefined) return null;
  const person = doerOf(battle, action);
  const held = postHeld(ship, action.by);
  if (!person || !held) return refusal("notAboard", { ship: ship.name });
  if (!isUp(person)) return refusal("crewDown", { name: person.name });
  return [held, "deck"].includes(postFor(action))
    ? null
    : refusal("Galleon.notAtPost", { name: person.name });
}

/** `leeway` is how many steps the distance may yet change before a shot is fired. */
export function obstacleTo(situation: Situation, ship: Engaged, action: Action, leeway = 0): Refusal | null {
  const absent = byTheRules(situation, crewObstacle(situation, ship, action));
  if (absent) return absent;
  if (action.kind === "fire") return shotObstacle(situation, ship, action, leeway);
  if (action.kind === "repair" || action.kind === "douse") return workObstacle(situation, ship, action);
  if (action.kind === "steer" && !situation.battle.options.chaseRolls) return refusal("Galleon.noChase");
  const caught = (other: Engaged): boolean => trackBetween(ship, other).end === "caught";
  const enemies = enemiesOf(situation.battle, ship);
  if (action.kind === "steer" && enemies.length > 0 && enemies.every(caught))
    return refusal("Galleon.caught");
  if (action.target === undefined) return null;
  const target = enemyNamed(situation, ship, action.target);
  if (isRefusal(target)) return target;
  const slack = action.kind === "cut" && !trackBetween(ship, target).grappled;
  return slack ? refusal("Galleon.notHeld", { ship: target.name }) : null;
}
