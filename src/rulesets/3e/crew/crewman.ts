import { abilityModifier } from "../../../engine/dice/d20.ts";
import { crewRef } from "../../../engine/events.ts";
import type { Feat, Person } from "../../../engine/state/person.ts";
import { GRADE_BONUSES } from "../state/constants.ts";
import type { Crewman } from "../state/ship-rules.ts";
import type { Post, Ship } from "../state/ship.ts";
import { gradeOf } from "./stores.ts";

export function namedCrewman(ship: Ship, postId: string, person: Person): Crewman {
  const { saves, skills } = person;
  return {
    ref: crewRef(ship, postId, person),
    hand: null,
    hitPoints: person.hitPoints.value + (person.temporaryHitPoints ?? 0),
    armourClass: person.armourClass,
    baseAttack: person.baseAttack,
    casterLevel: person.casterLevel,
    // Spreading the two lists here would nearly double the time of a forecast.
    bonuses: {
      fortitude: saves.fortitude,
      reflex: saves.reflex,
      will: saves.will,
      dexterity: abilityModifier(person.abilities.dexterity),
      repair: skills.repair,
      pilot: skills.pilot,
      spot: skills.spot,
      hide: skills.hide,
      driving: skills.driving,
      strength: skills.strength,
      technology: skills.technology,
      leadership: skills.leadership,
      heal: skills.heal,
      siege: abilityModifier(person.abilities.intelligence) + person.ranks.siegeEngineer,
      gunnery: abilityModifier(person.abilities.dexterity) + person.gunnery,
      throw: 0,
    },
    feats: person.feats,
    tiedDown: person.tiedDown,
    fallen: person.fallen,
  };
}

/** Hands are alike but for their number: the hurt and the novices come first, and the fallen last. */
export function namelessHands(ship: Ship, postId: string, post: Post): Crewman[] {
  const { armourClass, hitPoints, save, skill, attack, helmsmanLevel } = ship.hands;
  const grade = gradeOf(ship);
  const family = ship.weapons[postId]?.family;
  const trained: Feat[] = family ? [{ kind: "proficiency", family }] : [];
  const ref = crewRef(ship, postId, null);
  const skilled = skill ?? GRADE_BONUSES[grade].skill;
  const bonuses = {
    fortitude: save,
    reflex: save,
    will: save,
    dexterity: save,
    repair: skilled,
    pilot: skilled,
    spot: skilled,
    hide: skilled,
    driving: skilled,
    strength: skilled,
    technology: skilled,
    leadership: skilled,
    heal: skilled,
    siege: skilled,
    gunnery: 0,
    throw: 0,
  };
  const baseAttack = attack ?? GRADE_BONUSES[grade].attack;
  const hands: Crewman[] = [];
  for (let hand = 0; hand < post.hands; hand++) {
    hands.push({
      ref,
      hand,
      hitPoints: Math.max(1, hitPoints - (post.wounds[hand] ?? 0)),
      armourClass,
      baseAttack,
      casterLevel: helmsmanLevel,
      bonuses,
      feats: hand < post.novices ? [] : trained,
      tiedDown: post.tiedDown,
      fallen: hand >= post.hands - post.fallen,
    });
  }
  return hands;
}
