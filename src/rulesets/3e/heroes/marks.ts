// Whom a person's own attack is aimed at, and whom an area catches. All are house rules.
import { chooseSeveral, type Dice } from "../../../engine/dice/dice.ts";
import type { Battle } from "../../../engine/state/battle.ts";
import type { PersonalAttack } from "../../../engine/state/person.ts";
import { areEnemies } from "../../../engine/state/vessel.ts";
import { type Fighter, fightersAboard, isSame } from "../crew/fighters.ts";
import { helplessAboard, isBelow } from "../crew/posts.ts";
import { caughtInArea, isBlast } from "../damage/blasts.ts";
import type { Crewman } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";

/** What it costs to reach the helmsman from another ship, on the attack roll or else on the DC. */
export const HELMSMAN_PENALTY = -5;

export interface Victim {
  home: Ship;
  crewman: Crewman;
}

export interface Marks {
  /** The ship that it lands on. */
  deck: Ship;
  at: "hull" | "deck" | "post" | "person";
  /** Those whom it strikes before anyone else: one person, one group of hands, or all at one weapon. */
  chosen: Fighter[];
}

/** Whether one roll of its damage strikes several people. */
export function spreads({ bonus, area, marks }: PersonalAttack): boolean {
  return bonus === null && (area > 0 || marks > 1);
}

/** Whether it also strikes the ship beneath them. */
export function fillsArea(attack: PersonalAttack): boolean {
  return isBlast(attack) || (attack.bonus === null && attack.area > 0);
}

/** Those on a deck whom a fighter would harm: enemies, and the crew of another ship that is aimed at. */
export function foesOn(battle: Battle, { home }: Fighter, deck: Ship): Fighter[] {
  const exposed = fightersAboard(battle, [deck]).filter(
    (one) => !isBelow(one.post) && one.home.id !== home.id,
  );
  const enemies = exposed.filter((one) => areEnemies(home, one.home));
  return enemies.length > 0 ? enemies : exposed.filter((one) => one.home.id === deck.id);
}

function victimsOf(fighters: readonly Fighter[]): Victim[] {
  return fighters.flatMap(({ home, crew }) => crew.map((crewman) => ({ home, crewman })));
}

/** Those still standing of the chosen, and the other foes on that deck. It is asked again after each blow. */
export function standing(
  battle: Battle,
  fighter: Fighter,
  { deck, chosen }: Marks,
): [first: Victim[], others: Victim[]] {
  const isChosen = (one: Fighter): boolean => chosen.some((other) => isSame(one, other));
  const helpless = (deck.id === fighter.home.id ? [] : helplessAboard(battle, deck))
    .filter(({ ref }) => !isBelow(ref.post))
    .map((crewman) => ({ home: deck, crewman }));
  return [
    chosen.length > 0 ? victimsOf(fightersAboard(battle, [deck]).filter(isChosen)) : [],
    victimsOf(foesOn(battle, fighter, deck).filter((one) => !isChosen(one))).concat(helpless),
  ];
}

/** How many of those on deck an attack catches. */
export function numberCaught(attack: PersonalAttack, deck: Ship, onDeck: number): number {
  if (!spreads(attack)) return Math.min(1, onDeck);
  return attack.area === 0 ? Math.min(attack.marks, onDeck) : caughtInArea(attack, deck, onDeck);
}

/** The chosen are caught first, and the rest by lot. Of one group of hands, those who are already hurt come first. */
export function drawVictims(
  battle: Battle,
  fighter: Fighter,
  attack: PersonalAttack,
  marks: Marks,
  dice: Dice,
): Victim[] {
  const [first, others] = standing(battle, fighter, marks);
  const count = numberCaught(attack, marks.deck, first.length + others.length);
  const drawn = marks.at === "person" ? first.slice(0, count) : chooseSeveral(first, count, dice);
  return [...drawn, ...chooseSeveral(others, count - drawn.length, dice)];
}
