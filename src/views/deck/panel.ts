import { actionCost, readyCost } from "../../battle/deck/actions.ts";
import { characterOf, type Fighter, isSame, partyOf } from "../../battle/deck/fighters.ts";
import { reachBetween } from "../../battle/deck/reach.ts";
import type { PersonalAttack } from "../../battle/deck/state.ts";
import { strikeCost } from "../../battle/deck/striking.ts";
import { isRefusal, type Refusal, refusal } from "../../battle/refusal.ts";
import { isUnderWay } from "../../battle/state/battle.ts";
import type { Ship } from "../../battle/state/ship.ts";
import type { Choice } from "../forms/form.ts";
import { blockedBy, keyOf, type Selection } from "../panel/selection.ts";
import { joined, type Look, partyName, signed } from "../words.ts";
import { type Cast, castOf, THE_SHIP } from "./cast.ts";
import { type FighterView, fighterView } from "./fight.ts";

/** What one character can do. */
export interface DeckView {
  fighters: Choice[];
  fighter: FighterView;
  marks: Choice[];
  attacks: { id: string; name: string; detail: string; blocked: string }[];
  ready: { label: string; blocked: string } | null;
  /** Set when it is this character's round, to the id that ends it. */
  endsRound: string;
  canGrant: boolean;
  canBeginFight: boolean;
}

/** The ruling on an attack as it stands. A distance that the GM must give is asked for, and so blocks nothing. */
export function attackRuling(
  look: Look,
  { fighter, mark, target }: Cast,
  attack: PersonalAttack | null,
  distance?: number,
): unknown {
  if (mark) return strikeCost(look, fighter, attack, mark, distance);
  if (!target || !attack) return refusal("noMark");
  const reach = reachBetween(look, fighter.aboard, target, { range: attack.range, distance });
  return isRefusal(reach)
    ? reach
    : actionCost(look, fighter, fighter.aboard.id === target.id ? null : target);
}

export function needsDistance(ruling: unknown): ruling is Refusal {
  return isRefusal(ruling) && ruling.refused === "noDistance";
}

function attackDetail(
  { say, rules }: Look,
  { bonus, damage, dc, save, range, marks }: PersonalAttack,
): string {
  return joined([
    bonus !== null && signed(bonus),
    damage,
    dc !== null && say("Card.trial", { test: say(`Test.${save}`), dc }),
    marks > 1 && say("Deck.marks", { marks }),
    range > 0 && say("Deck.range", { feet: range, hexes: Math.floor(range / rules.hexFeet) }),
  ]);
}

function attacksOf(look: Look, cast: Cast): DeckView["attacks"] {
  const { person, crew, home } = cast.fighter;
  const blocked = (attack: PersonalAttack | null): string =>
    blockedBy(look.say, attackRuling(look, cast, attack, 0));
  if (!person) {
    const detail = joined([signed(crew[0].baseAttack), home.hands.damage]);
    return [{ id: "", name: look.say("Deck.melee"), detail, blocked: blocked(null) }];
  }
  return Object.entries(person.attacks).map(([id, attack]) => ({
    id,
    name: attack.name,
    detail: attackDetail(look, attack),
    blocked: blocked(attack),
  }));
}

export function fighterLabel({ say }: Look, fighter: Fighter, from: Ship): string {
  return joined([
    partyName(say, partyOf(fighter)),
    fighter.home.id !== from.id && !fighter.home.hidden && fighter.home.name,
  ]);
}

export function deckOf(look: Look, ship: Ship, selection: Selection): DeckView | null {
  const { say, battle, viewer } = look;
  const cast = castOf(look, ship, selection);
  if (!cast) return null;
  const { fighter, mark, target } = cast;
  const options = (all: Fighter[], chosen: Fighter | null, from: Ship): Choice[] =>
    all.map((one) => ({ value: keyOf(one), label: fighterLabel(look, one, from), selected: one === chosen }));
  const readying = readyCost(look, fighter);
  const inBattle = isUnderWay(battle) && ship.slot !== null;
  return {
    fighters: options(cast.fighters, fighter, ship),
    fighter: fighterView(look, fighter),
    marks: [
      ...(target ? [{ value: THE_SHIP, label: target.name, selected: !mark }] : []),
      ...options(cast.marks, mark, fighter.home),
    ],
    attacks: attacksOf(look, cast),
    ready: readying && {
      label: say(characterOf(fighter).ready === null ? "Deck.ready" : "Deck.keepReady"),
      blocked: blockedBy(say, readying),
    },
    endsRound: isSame(battle.order.step, fighter) ? fighter.who : "",
    canGrant: viewer.gm && inBattle,
    canBeginFight: viewer.gm && inBattle && !ship.slot?.host,
  };
}
