// Grappling, crossing, and fighting on deck.
import type { Commands } from "../../../engine/autopilot.ts";
import type { Command } from "../../../engine/command.ts";
import { meanDamage } from "../../../engine/dice/chances.ts";
import { isRefusal } from "../../../engine/refusal.ts";
import type { Battle } from "../../../engine/state/battle.ts";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import type { PersonalAttack } from "../../../engine/state/person.ts";
import { areEnemies } from "../../../engine/state/vessel.ts";
import { sidesLeft } from "../../../engine/status.ts";
import { sees } from "../../../engine/viewer.ts";
import { moveRefusal } from "../boarding/actions.ts";
import { railRefusal } from "../boarding/crossing.ts";
import { mapOfFight, shipsInFight } from "../boarding/fights.ts";
import { prizeRefusal } from "../boarding/prizes.ts";
import { strikeCost } from "../boarding/strike.ts";
import { alongsideRefusal, throwers } from "../contact/grappling.ts";
import { type Fighter, fighterAt, fightersAboard, takesPart } from "../crew/fighters.ts";
import { isBelow, partyIds } from "../crew/posts.ts";
import { isBlast } from "../damage/blasts.ts";
import { grappleWith } from "../damage/conditions.ts";
import { spellBackfires } from "../damage/phlogiston.ts";
import { isHero } from "../heroes/reach.ts";
import type { FighterRef } from "../state/combat-state.ts";
import { combatants, isOut, isWrecked } from "../state/lookup.ts";
import type { ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { boardersOn, defendersOf } from "../turns/morale.ts";
import { isInSight } from "./enemy-estimate.ts";
import { bestUse } from "./heroes.ts";
import { likelyHit } from "./weapon-value.ts";

/** A crew gives up its deck to this many boarders for each defender. */
const OVERRUN = 3;

function partyAboard(ship: Ship, other: Ship): string | undefined {
  return partyIds(ship).find((id) => ship.posts[id]?.aboard === other.id && ship.posts[id].hands > 0);
}

/** Whether it has boarders fighting aboard another ship. */
export function hasBoarded({ ships }: Battle, ship: Ship): boolean {
  return (
    ship.slot?.host !== null &&
    partyIds(ship).some((id) => {
      const other = ships[ship.posts[id]?.aboard ?? ""];
      return other && areEnemies(ship, other) && !isOut(other);
    })
  );
}

export function isOverrun(battle: Battle, ship: Ship): boolean {
  const boarders = boardersOn(battle, ship);
  return boarders > 0 && boarders >= OVERRUN * defendersOf(battle, ship) && !hasBoarded(battle, ship);
}

function* cross(context: ShipContext, ship: Ship, post: string, target: Ship, hands?: number): Commands {
  const fighter = fighterAt(context.battle, { ship: ship.id, who: `post:${post}` });
  if (fighter && !railRefusal(context, fighter.aboard, target) && !moveRefusal(context, fighter))
    yield { type: "cross", ship: ship.id, target: target.id, who: [fighter.who], hands };
}

/** Throws lines at a ship alongside, and sends the deck hands over unless they are needed at home. */
export function* board(context: ShipContext, ship: Ship, target: Ship): Commands {
  if (isOut(ship) || isOut(target) || alongsideRefusal(context, ship, target)) return;
  if (!grappleWith(ship, target) && !isRefusal(throwers(context, ship, target)))
    yield { type: "grapple", ship: ship.id, target: target.id };
  const { battle } = context;
  // With another enemy about, it sends no more than will win.
  const threatened = combatants(battle).some((other) => other !== target && isInSight(ship, other));
  const wanted = threatened
    ? 2 * defendersOf(battle, target) + 2 - boardersOn(battle, target)
    : BOUNDS.throwers.max;
  if (wanted > 0 && boardersOn(battle, ship) === 0)
    yield* cross(context, ship, "deck", target, Math.min(wanted, BOUNDS.throwers.max));
}

/** Takes each ship that is at its mercy, and closes a fight in which nobody is left to fight. */
export function* takePrizes(context: ShipContext, ship: Ship): Commands {
  const { battle, viewer } = context;
  const decks = partyIds(ship).map((id) => battle.ships[ship.posts[id]?.aboard ?? ""]);
  const joined = ship.slot?.host || decks.length > 0;
  for (const other of isOut(ship) ? [] : combatants(battle)) {
    const open = other.slot.surrendered
      ? !!ship.position || joined
      : decks.includes(other) && partyAboard(ship, other);
    if (open && !other.hidden && !isWrecked(other) && !prizeRefusal(context, ship, other))
      yield { type: "takePrize", ship: ship.id, target: other.id };
  }
  if (!ship.slot?.host || !viewer.gm || mapOfFight(battle, ship)) return;
  const homes = fightersAboard(battle, shipsInFight(battle, ship)).filter(
    ({ home, aboard }) => !isOut(aboard) && !home.slot?.surrendered && areEnemies(home, aboard),
  );
  if (homes.length === 0) yield { type: "endFight", ship: ship.id };
}

/** Brings boarders home from a ship that no longer resists. */
export function* recallBoarders(context: ShipContext, ship: Ship): Commands {
  for (const post of partyIds(ship)) {
    const other = context.battle.ships[ship.posts[post]?.aboard ?? ""];
    if (other && (isOut(other) || !areEnemies(ship, other))) yield* cross(context, ship, post, ship);
  }
}

/** Without the house rule for heroes no slots are counted, so a spell that fills an area is left to its caster's player. */
function bestAttack(battle: Battle, { person }: Fighter): [id: string, attack: PersonalAttack] | undefined {
  const worth = ({ damage, bonus }: PersonalAttack): number => meanDamage(damage) * likelyHit(bonus ?? 20);
  return Object.entries(person?.attacks ?? {})
    .filter(([, attack]) => attack.kind === "attack" && !isBlast(attack) && !spellBackfires(battle, attack))
    .sort(([, a], [, b]) => worth(b) - worth(a))[0];
}

/** Those who fight back come first, the largest group before the rest. */
function likeliestMarks(context: ShipContext, fighter: Fighter): Fighter[] {
  const { battle, viewer } = context;
  const weight = (mark: Fighter): number =>
    mark.crew.length + (takesPart(mark) ? 100 : 0) + (mark.aboard.id === fighter.aboard.id ? 1000 : 0);
  return fightersAboard(battle, shipsInFight(battle, fighter.aboard))
    .filter(
      (mark) =>
        areEnemies(fighter.home, mark.home) &&
        !mark.home.slot?.surrendered &&
        sees(viewer, mark.home) &&
        (mark.person || !isBelow(mark.post)),
    )
    .sort((a, b) => weight(b) - weight(a));
}

/** How many of the likeliest marks a hero weighs. */
const MARKS_WEIGHED = 3;

function deckAttack(context: ShipContext, fighter: Fighter): Command | undefined {
  const marks = likeliestMarks(context, fighter);
  if (context.battle.options.heroes && isHero(fighter)) {
    const inReach = marks.filter((mark) => mark.aboard.id === fighter.aboard.id || !isBelow(mark.post));
    const aims = inReach.slice(0, MARKS_WEIGHED).map(({ ship, who }) => ({ target: ship, person: who }));
    return bestUse(context, fighter, { aims });
  }
  const [id, attack = null] = bestAttack(context.battle, fighter) ?? [];
  const mark =
    (attack || !fighter.person) && marks.find((one) => !isRefusal(strikeCost(context, fighter, attack, one)));
  const { ship, who } = fighter;
  return mark
    ? { type: "strike", ship, who, attack: id, marks: [{ ship: mark.ship, who: mark.who }] }
    : undefined;
}

/** The round of one of the ship's own characters. A helmsman or a gunner keeps to the post. */
export function* takeCharacterRound(context: ShipContext, ship: Ship, step: FighterRef): Commands {
  const { order } = context.battle;
  const fighter = fighterAt(context.battle, step);
  const posted = fighter?.person && (fighter.post === "helm" || fighter.post in ship.weapons);
  const attack = fighter && !posted && !ship.slot?.surrendered && deckAttack(context, fighter);
  if (attack) yield attack;
  yield* takePrizes(context, ship);
  if (order.step && sidesLeft(context).length > 0) yield { type: "endTurn", ship: ship.id, who: step.who };
}
