// The commands of a deck fight on a map. Those that end a round or the fight are with the turns, which they move on.
import { sumBy, uniq, uniqBy } from "es-toolkit";
import * as v from "valibot";
import { list, modifier } from "../../../engine/command.ts";
import { commandsCrew, overridable, record, requireGm, requireUnderWay } from "../../../engine/context.ts";
import { vesselRef } from "../../../engine/events.ts";
import { strikeColours } from "../../../engine/morale.ts";
import { ownEntry } from "../../../engine/plain-data.ts";
import { orRefuse, refuse } from "../../../engine/refusal.ts";
import { AnyId, type Fields, Id, PersonId, VesselId } from "../../../engine/state/fields.ts";
import { downRefusal, hurt, isUp, type Person } from "../../../engine/state/person.ts";
import { areEnemies, namedCrewOf } from "../../../engine/state/vessel.ts";
import { sees } from "../../../engine/viewer.ts";
import { alongsideRefusal } from "../contact/grappling.ts";
import { namedCrewman } from "../crew/crewman.ts";
import type { Fighter } from "../crew/fighters.ts";
import { closePost, partyIds, postOf } from "../crew/posts.ts";
import { unseat } from "../crew/seating.ts";
import { isSpell } from "../damage/blasts.ts";
import { DoubleSchema, handsOf, isMapStep, WHOLE_DECK } from "../state/deck-map.ts";
import { capabilityRefusal, combatantNamed, isWrecked } from "../state/lookup.ts";
import { shipCommand, type ShipCommandContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { spellRefusal } from "../terrain/dead-magic.ts";
import { closeFight, forgetOrder, joinInFight, mapOfFight, shipsInFight } from "./fights.ts";
import {
  captorOf,
  isDecided,
  movePerson,
  REPORT_FIELDS,
  takeReport,
  thoseResisting,
  thoseStanding,
  tokenOf,
} from "./map-report.ts";
import { peopleOnMap, type ShipOnMap, shipOnMapNamed, shipsOnMap, visitorsOf } from "./maps.ts";
import { divideHands, hasFallen, healthOf, standingSquads } from "./squads.ts";
import { attackNamed, deliverStrike } from "./strike.ts";

/** Puts ships on a map, which may have others on it already. Each ship's hands are shared equally among its `squads`. */
export const beginMapFight = shipCommand(
  "beginMapFight",
  {
    map: Id,
    decks: list(
      v.strictObject({ ship: VesselId, squads: list(PersonId), doubles: v.optional(list(DoubleSchema)) }),
    ),
    still: v.optional(v.boolean()),
  },
  (context, { map: id, ...command }) => {
    const { battle } = context;
    requireGm(context);
    requireUnderWay(context);
    const present = shipsOnMap(battle, id);
    const { rounds = 0, still = command.still ?? false } = present[0]?.slot.deckMap ?? {};
    const [first, ...others] = uniqBy(command.decks, ({ ship }) => ship).map((deck) => {
      const ship = combatantNamed(context, deck.ship);
      orRefuse(capabilityRefusal(ship, "carryCrew"));
      if (ship.slot.deckMap || (mapOfFight(battle, ship)?.id ?? id) !== id)
        refuse("otherMap", { ship: ship.name });
      const shares = divideHands(ship, deck.squads.length);
      const squads = shares.map((squad, index) => ({ ...squad, who: deck.squads[index] as string }));
      ship.slot.deckMap = { id, rounds, still, squads, doubles: deck.doubles ?? [], left: [] };
      return ship;
    });
    if (!first) refuse("noDecks");
    joinInFight(context, first, ...others, ...present);
    forgetOrder(battle, first);
    // A round of Wildspace's own that is being played goes on as a round on the map.
    const { step, active } = battle.order;
    if (step && step.round > 0 && active && shipsInFight(battle, first).some((ship) => ship.id === active))
      battle.order.step = { round: step.round, ship: active, who: WHOLE_DECK };
  },
);

export const holdShips = shipCommand("holdShips", { ship: VesselId, on: v.boolean() }, (context, command) => {
  requireGm(context);
  const { id } = shipOnMapNamed(context, command.ship).slot.deckMap;
  for (const { slot } of shipsOnMap(context.battle, id)) slot.deckMap.still = command.on;
});

function onDeck(home: Ship, aboard: Ship, person: Person): Fighter {
  const crew: Fighter["crew"] = [namedCrewman(home, "deck", person)];
  return { ship: home.id, who: person.id, home, aboard, post: "deck", person, crew };
}

/** An attack by a token that the game system cannot roll for. The table judges its turn and its range, as for any token. */
export const strikeOnMap = shipCommand(
  "strikeOnMap",
  { ship: VesselId, who: PersonId, attack: Id, mark: AnyId, modifier },
  (context, command) => {
    const { battle, viewer } = context;
    const deck = shipOnMapNamed(context, command.ship);
    const all = shipsOnMap(battle, deck.slot.deckMap.id);
    const visiting = (id: string): Ship | undefined =>
      visitorsOf(battle, all).find(({ who }) => who === id)?.home;
    const home = peopleOnMap(deck).includes(command.who) ? deck : visiting(command.who);
    const person = battle.people[command.who];
    if (!home || !person) refuse("notAboard", { ship: deck.name });
    if (!commandsCrew(context, home, person.id)) refuse("notYourFighter");
    orRefuse(overridable(context, isUp(person) ? null : downRefusal(person)));
    const attack = attackNamed(person, command.attack);
    if (isSpell(attack)) orRefuse(overridable(context, spellRefusal(context, deck)));

    const ships = all.filter((ship) => sees(viewer, ship));
    // Only the GM may aim at someone who is of no ship's crew, such as a summoned creature.
    const stranger = viewer.gm ? (ships.find((ship) => areEnemies(home, ship)) ?? home) : undefined;
    const theirs =
      ships.find((ship) => peopleOnMap(ship).includes(command.mark)) ?? visiting(command.mark) ?? stranger;
    const victim = ownEntry(battle.people, command.mark);
    if (!theirs || !victim) refuse("noMarkOnMap");
    if (victim.id === person.id) refuse("ownMark");
    const aboard = theirs.slot?.deckMap ? theirs : deck;
    const [fighter, mark] = [onDeck(home, aboard, person), onDeck(theirs, aboard, victim)];
    deliverStrike(context, fighter, attack, [mark], { opportunity: false, modifier: command.modifier ?? 0 });
  },
);

/** Boarders go back to their posts from any deck that still lies alongside. */
function recallOverRail(context: ShipCommandContext, ship: ShipOnMap): void {
  for (const id of partyIds(ship)) {
    const { aboard, named } = postOf(ship, id);
    const deck = context.battle.ships[aboard ?? ""];
    if (deck && alongsideRefusal(context, ship, deck)) continue;
    for (const who of named) movePerson(context, ship, who, ship);
    closePost(ship, id);
  }
}

export const ENDING_FIELDS = {
  ship: VesselId,
  ...REPORT_FIELDS,
  /** The ships that yield, and the named people who do, and so leave their crews. */
  yielding: v.optional(list(VesselId)),
  prisoners: v.optional(list(PersonId)),
  /** The named people who have fallen though they have hit points left, which they then lose. */
  fallen: v.optional(list(PersonId)),
  /** The map is gone, so nothing is read from it and nobody has won. */
  abandoned: v.optional(v.boolean()),
};

/** Ends a fight, and gives the ships that were in it. One that has lost its deck surrenders, and can then be taken. */
export function closeMap(context: ShipCommandContext, ending: Fields<typeof ENDING_FIELDS>): Ship[] {
  const { ship: named, yielding = [], prisoners = [], fallen = [], abandoned, ...report } = ending;
  const { battle, rules } = context;
  requireGm(context);
  const first = shipOnMapNamed(context, named);
  const ships = shipsOnMap(battle, first.slot.deckMap.id);
  closeFight(context, first);
  if (!abandoned) takeReport(context, ships, report);
  for (const ship of ships.filter(({ id, slot }) => yielding.includes(id) && !slot.surrendered))
    if (!isWrecked(ship)) strikeColours(context, ship);

  const gone = ships.flatMap((ship) => [...prisoners, ...fallen].map((who) => tokenOf(ship, who)));
  const out = [...(report.out ?? []), ...gone];
  const standing = abandoned
    ? []
    : thoseResisting(
        thoseStanding(battle, ships, { ...report, out }).filter(({ home }) => !yielding.includes(home.id)),
      );
  const visitors = visitorsOf(battle, ships);
  for (const ship of ships) {
    const captor = captorOf(ship, standing);
    const crew = namedCrewOf(ship).flatMap((id) => battle.people[id] ?? []);
    const yielded = crew.filter(({ id }) => prisoners.includes(id));
    for (const person of crew)
      if (fallen.includes(person.id) && person.hitPoints.value > 0) hurt(person, healthOf(person));
    const held = standing.length > 0 && isDecided(standing) ? "held" : "open";
    record(context, "mapResult", ship, {
      ...(captor && { target: vesselRef(captor) }),
      outcome: ship.slot.surrendered ? "yielded" : captor ? "lost" : held,
      hands: sumBy(ship.slot.deckMap.squads, ({ size }) => size) - sumBy(standingSquads(ship), handsOf),
      fell: crew.filter((one) => hasFallen(one) && !yielded.includes(one)).map(({ name }) => name),
      yielded: yielded.map(({ name }) => name),
      prize: !!captor && !isWrecked(ship),
    });
    if (captor && !isWrecked(ship) && !ship.slot.surrendered) strikeColours(context, ship);
    recallOverRail(context, ship);
    for (const { id } of yielded) unseat(ship, id, rules);
  }
  for (const home of uniq(visitors.map((one) => one.home)).filter(({ hidden }) => !hidden)) {
    const party = visitors.flatMap((one) => (one.home === home && battle.people[one.who]) || []);
    const fell = party.filter(hasFallen).map(({ name }) => name);
    record(context, "mapResult", home, { outcome: "held", hands: 0, fell, yielded: [], prize: false });
  }
  const { step } = battle.order;
  if (isMapStep(step) && step?.round === 0) battle.order.step = null;
  for (const { slot } of ships as Ship[]) if (slot) slot.deckMap = null;
  return ships;
}
