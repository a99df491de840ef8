import { CRITICAL_DICE, type CriticalEffect, type Peril } from "../../rules/criticals.ts";
import { choose, chooseSeveral } from "../../rules/dice.ts";
import { rollFormula } from "../../rules/formula.ts";
import { DAY_SECONDS } from "../../rules/ships.ts";
import { type Blow, knockDown, wound } from "../crew/casualties.ts";
import { thoseWhoFail } from "../crew/checks.ts";
import type { Crewman } from "../crew/crewman.ts";
import { emptyPost, everyoneAboard, exposedCrew, helmsman, moveHands, postOf } from "../crew/posts.ts";
import { type Play, worldTime } from "../play.ts";
import type { Battle } from "../state/battle.ts";
import type { Condition, Ship } from "../state/ship.ts";
import { conditionsOf, countOf, inflict } from "./conditions.ts";
import { rollDamage } from "./rolls.ts";

/** What did the damage. */
export interface Source {
  /** Shown as the cause of the conditions that it leaves. */
  name: string;
  personnel?: string;
  greekFire?: boolean;
  /** The hull points of the same hit, which some saves are set by. */
  hullDamage?: number;
}

function thoseOvercome(play: Play, ship: Ship, crew: Crewman[], reason: Peril, source: Source): Crewman[] {
  return thoseWhoFail(play, ship, crew, {
    reason,
    ...play.rules.trial(reason, ship, source.hullDamage ?? 0),
  });
}

/** Those whom greek fire strikes save for half. */
export function afterGreekFire(play: Play, ship: Ship, blows: Blow[], source: Source): Blow[] {
  if (!source.greekFire) return blows;
  const victims = blows.map(({ victim }) => victim);
  const burnt = thoseOvercome(play, ship, victims, "greek-fire", source);
  return blows.map(({ victim, damage }) => ({
    victim,
    damage: burnt.includes(victim) ? damage : Math.floor(damage / 2),
  }));
}

function casualty(play: Play, ship: Ship, crew: Crewman[], source: Source): void {
  const first = choose(crew, play.dice);
  if (!first) return;
  const damage = rollDamage(play, ship, {
    unit: "hitPoints",
    formula: source.personnel ?? CRITICAL_DICE.personnel,
  });
  const mates = crew.filter((one) => one !== first && one.ref.post === first.ref.post);
  const near = chooseSeveral(mates, 2, play.dice);
  const struck = play.rules.everyVictimSaves
    ? thoseOvercome(play, ship, [first, ...near], "casualty", source)
    : [first, ...thoseOvercome(play, ship, near, "casualty", source)];
  const blows = struck.map((victim) => ({ victim, damage }));
  wound(play, ship, afterGreekFire(play, ship, blows, source));
}

/** Those who fall are away from their posts for the ship's next turn. */
export function unbalance(
  play: Play,
  ship: Ship,
  crew: Crewman[],
  kind: "shaken" | "swept",
  source: Source,
): void {
  const standing = crew.filter(({ ref, tiedDown, fallen }) => ref.post !== "helm" && !tiedDown && !fallen);
  const fell = thoseOvercome(play, ship, standing, kind, source);
  knockDown(play, ship, fell);
  if (fell.length > 0) inflict(play, ship, { kind, cause: source.name, turns: 1 });
}

export function workingWeapons(ship: Ship): string[] {
  if (countOf(ship, "weapon-damaged") === 0) return Object.keys(ship.weapons);
  const damaged = conditionsOf(ship, "weapon-damaged").map(([, { subject }]) => subject);
  return Object.keys(ship.weapons).filter((id) => !damaged.includes(id));
}

/** A named helmsman stays slumped in the seat. A nameless one is off the books until the shock lifts. */
export function stunHelmsman(ship: Ship, victim: Crewman): Pick<Condition, "kind" | "subject"> {
  if (victim.ref.id === null) moveHands(postOf(ship, "helm"), emptyPost(), 1);
  return { kind: "shock", subject: victim.ref.id };
}

function shock(play: Play, ship: Ship, source: Source): void {
  const atHelm = helmsman(play.battle, ship);
  const [victim] = thoseOvercome(play, ship, atHelm ? [atHelm] : [], "shock", source);
  if (!victim) return;
  const days = rollFormula(CRITICAL_DICE.shockDays, play.dice, "duration");
  const until = worldTime(play) + days.total * DAY_SECONDS;
  inflict(play, ship, { ...stunHelmsman(ship, victim), cause: source.name, until }, days);
}

export function canSuffer(battle: Battle, ship: Ship, effect: CriticalEffect | null): boolean {
  if (effect === "deck-casualty") return exposedCrew(battle, ship).length > 0;
  if (effect === "interior-casualty") return everyoneAboard(battle, ship).length > 0;
  if (effect === "weapon-damaged") return workingWeapons(ship).length > 0;
  return effect !== "shock" || helmsman(battle, ship) !== undefined;
}

/** What adds to the damage is not here: whoever deals the damage applies it. */
export function suffer(play: Play, ship: Ship, effect: CriticalEffect | null, source: Source): void {
  const cause = source.name;
  switch (effect) {
    case "deck-casualty":
      return casualty(play, ship, exposedCrew(play.battle, ship), source);
    case "interior-casualty":
      return casualty(play, ship, everyoneAboard(play.battle, ship), source);
    case "shaken":
      return unbalance(play, ship, everyoneAboard(play.battle, ship), effect, source);
    case "weapon-damaged":
      return inflict(play, ship, {
        kind: effect,
        cause,
        subject: choose(workingWeapons(ship), play.dice) ?? null,
      });
    case "maneuver-loss":
    case "speed-loss": {
      const turns = rollFormula(CRITICAL_DICE.turns, play.dice, "duration");
      return inflict(play, ship, { kind: effect, cause, turns: turns.total }, turns);
    }
    case "holed":
    case "fire":
      return inflict(play, ship, { kind: effect, cause });
    case "shock":
      return shock(play, ship, source);
    default:
  }
}
