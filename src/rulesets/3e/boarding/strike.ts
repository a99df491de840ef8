import * as v from "valibot";
import { list, modifier } from "../../../engine/command.ts";
import { overridable, record } from "../../../engine/context.ts";
import { vesselRef } from "../../../engine/events.ts";
import { isRefusal, orRefuse, type Refusal, refusal, refuse } from "../../../engine/refusal.ts";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import { Id, PersonId, VesselId, whole } from "../../../engine/state/fields.ts";
import type { Person, PersonalAttack } from "../../../engine/state/person.ts";
import { alongsideRefusal } from "../contact/grappling.ts";
import { characterOf, type Fighter, fighterNamed, isSame, partyOf, update } from "../crew/fighters.ts";
import { reachRefusal } from "../crew/permissions.ts";
import { isBelow } from "../crew/posts.ts";
import { priceOf, spend, type Spent } from "../crew/slots.ts";
import { deliveryOf, isSpell } from "../damage/blasts.ts";
import { backfireSpell, spellBackfires } from "../damage/phlogiston.ts";
import { gunsBeingWorked } from "../gunnery/loading.ts";
import { shipCommand, type ShipCommandContext, type ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { spellRefusal } from "../terrain/dead-magic.ts";
import { actionCost, commandRefusal, type Cost, isInRounds, pay } from "./actions.ts";
import { strikeWith, swarm } from "./attack-rolls.ts";
import { shipsInFight } from "./fights.ts";
import { reachBetween, scaledRange } from "./reach.ts";

/** On the same deck, or on a ship alongside that shares the fight. */
export function areInMelee(context: ShipContext, { aboard }: Fighter, deck: Ship): boolean {
  if (aboard.id === deck.id) return true;
  const joined = shipsInFight(context.battle, aboard).some(({ id }) => id === deck.id);
  return joined && !alongsideRefusal(context, aboard, deck);
}

/** Loading is a full round's work that provokes an attack of opportunity. */
export function isLoading(context: ShipContext, fighter: Fighter): boolean {
  return (
    !characterOf(fighter).offPost &&
    gunsBeingWorked(context, fighter.home).some(({ id }) => id === fighter.post)
  );
}

function isOpportunity(
  context: ShipContext,
  fighter: Fighter,
  mark: Fighter,
  attack: PersonalAttack | null,
): boolean {
  const able =
    context.battle.order.step && isInRounds(context, fighter) && !characterOf(fighter).tookOpportunity;
  return !!able && !attack?.range && !commandRefusal(context, fighter) && isLoading(context, mark);
}

/** The one ruling on whether a character can attack another now, and how that is paid for. */
export function strikeCost(
  context: ShipContext,
  fighter: Fighter,
  attack: PersonalAttack | null,
  mark: Fighter,
  distance?: number,
): Cost | "opportunity" | Refusal {
  if (isSame(fighter, mark)) return refusal("ownMark");
  if (fighter.home.slot?.deckMap && fighter.home.slot.deckMap.id === mark.home.slot?.deckMap?.id)
    return refusal("onMap");
  const silenced = attack && isSpell(attack) && overridable(context, spellRefusal(context, fighter.aboard));
  if (silenced) return silenced;
  if (areInMelee(context, fighter, mark.aboard)) {
    const cost = actionCost(context, fighter, null);
    return (isRefusal(cost) || cost === "grant") && isOpportunity(context, fighter, mark, attack)
      ? "opportunity"
      : cost;
  }
  const { aboard } = mark;
  const below = isBelow(mark.post) ? refusal("notExposed", { ship: aboard.name }) : null;
  const barred = attack?.range
    ? (below ?? reachRefusal(fighter.home, aboard))
    : refusal("outOfMelee", { ship: aboard.name });
  const reach =
    overridable(context, barred) ??
    (attack?.range
      ? reachBetween(context, fighter.aboard, aboard, {
          range: scaledRange(context, fighter.person, attack.range),
          distance,
        })
      : null);
  return isRefusal(reach) ? reach : actionCost(context, fighter, aboard);
}

export function payForStrike(
  context: ShipCommandContext,
  fighter: Fighter,
  cost: Cost | "opportunity",
): void {
  if (cost === "opportunity") update(fighter, { tookOpportunity: true });
  else pay(context, fighter, cost);
}

export function recordSpent(context: ShipCommandContext, { home, crew }: Fighter, spent: Spent | null): void {
  if (spent) record(context, "spent", home, { by: crew[0].ref, ...spent });
}

export function attackNamed(person: Person, id: string | undefined): PersonalAttack {
  const found = Object.entries(person.attacks).find(([key, { kind }]) => key === id && kind === "attack");
  return found?.[1] ?? refuse("noSuchAttack", { name: person.name });
}

/** Spends for an attack that has been allowed, and rolls it. `attack` is null for the hands' own weapons. */
export function deliverStrike(
  context: ShipCommandContext,
  fighter: Fighter,
  attack: PersonalAttack | null,
  marks: [Fighter, ...Fighter[]],
  { opportunity, modifier: situational }: { opportunity: boolean; modifier: number },
): void {
  const [{ person }, [first]] = [fighter, marks];
  const isPriced = person && attack && context.battle.options.heroes;
  const spent = isPriced
    ? spend(person, attack, orRefuse(priceOf(context.viewer, { ...fighter, person }, attack)))
    : null;
  if (attack && spellBackfires(context.battle, attack)) {
    backfireSpell(context, fighter.aboard, attack.name, attack.damage);
    return recordSpent(context, fighter, spent);
  }
  const details = {
    // The event names every mark, so it must be hidden if any of their ships is.
    target: vesselRef((marks.find(({ home }) => home.hidden) ?? first).home),
    attack: attack?.name ?? null,
    marks: marks.map(partyOf),
    opportunity,
    delivery: deliveryOf(attack, areInMelee(context, fighter, first.aboard)),
  };
  record(context, "strike", fighter.home, {
    ...partyOf(fighter),
    ...details,
    decks: [fighter.aboard.id, first.aboard.id],
  });
  recordSpent(context, fighter, spent);
  if (attack) strikeWith(context, fighter, attack, marks, situational);
  else swarm(context, fighter, first, situational);
}

export const strike = shipCommand(
  "strike",
  {
    ship: VesselId,
    who: PersonId,
    /** One of the person's attacks. Hands have only one. */
    attack: v.optional(Id),
    marks: list(v.strictObject({ ship: VesselId, who: PersonId })),
    distance: v.optional(whole(BOUNDS.feet)),
    modifier,
  },
  (context, command) => {
    const fighter = fighterNamed(context, command);
    const { person } = fighter;
    const attack = person && attackNamed(person, command.attack);
    const refs = command.marks.filter(
      (ref, index) => command.marks.findIndex((other) => isSame(ref, other)) === index,
    );
    const marks = refs.map((ref) => fighterNamed(context, ref));
    const [first] = marks;
    if (!first) refuse("noMark");
    if (marks.length > (attack?.marks ?? 1)) refuse("tooManyMarks", { most: attack?.marks ?? 1 });
    const [cost = "nothing"] = marks.map((mark) =>
      orRefuse(strikeCost(context, fighter, attack, mark, command.distance)),
    );

    const opportunity = cost === "opportunity";
    payForStrike(context, fighter, cost);
    deliverStrike(context, fighter, attack, [first, ...marks.slice(1)], {
      opportunity,
      modifier: command.modifier ?? 0,
    });
  },
);
