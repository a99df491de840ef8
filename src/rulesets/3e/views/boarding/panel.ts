import { isRefusal, refusal, type Refusal } from "../../../../engine/refusal.ts";
import { isUnderWay } from "../../../../engine/state/battle.ts";
import type { PersonalAttack } from "../../../../engine/state/person.ts";
import { areEnemies } from "../../../../engine/state/vessel.ts";
import type { Choice } from "../../../../ui/forms/form.ts";
import { blockedBy, joined, signed } from "../../../../ui/i18n.ts";
import { actionCost, readyCost } from "../../boarding/actions.ts";
import { reachBetween } from "../../boarding/reach.ts";
import { strikeCost } from "../../boarding/strike.ts";
import { characterOf, type Fighter, isSame, partyOf } from "../../crew/fighters.ts";
import { helmsman } from "../../crew/posts.ts";
import type { Ship } from "../../state/ship.ts";
import { delayWarning, partyName, type ShipViewContext } from "../common/context.ts";
import { keyOf, type ShipSelection } from "../common/selection.ts";
import { type FighterView, fighterView } from "./fight.ts";
import { type AttackButton, heroButtons, heroChoice } from "./heroes.ts";
import { type AttackerAndTarget, attackerAndTarget, THE_DECK, THE_SHIP } from "./selection.ts";

/** What one character can do. */
export interface DeckView {
  fighters: Choice[];
  fighter: FighterView;
  marks: Choice[];
  attacks: AttackButton[];
  ready: { label: string; blocked: string } | null;
  /** Set when it is this character's round, to the id that ends it. */
  endsRound: string;
  /** Whether any enemy who has not given up is on these decks, or on the target's. */
  hasFoes: boolean;
  holdsHelm: boolean;
  /** What an attack would cost the helmsman or a gunner. With crew actions on, their block says it of a gunner. */
  warning: string;
  canGrant: boolean;
  canBeginFight: boolean;
}

/** The ruling on an attack as it stands. A distance that the GM must give is asked for, and so blocks nothing. */
export function attackRuling(
  context: ShipViewContext,
  { fighter, mark, target }: AttackerAndTarget,
  attack: PersonalAttack | null,
  distance?: number,
): unknown {
  if (mark) return strikeCost(context, fighter, attack, mark, distance);
  if (!target || !attack) return refusal("noMark");
  const reach = reachBetween(context, fighter.aboard, target, { range: attack.range, distance });
  return isRefusal(reach)
    ? reach
    : actionCost(context, fighter, fighter.aboard.id === target.id ? null : target);
}

export function needsDistance(ruling: unknown): ruling is Refusal {
  return isRefusal(ruling) && ruling.refused === "noDistance";
}

function attackDetail(
  { t, rules }: ShipViewContext,
  { bonus, damage, dc, save, range, marks }: PersonalAttack,
): string {
  return joined([
    bonus !== null && signed(bonus),
    damage,
    dc !== null && t("Card.trial", { test: t(`Test.${save}`), dc }),
    marks > 1 && t("Deck.marks", { marks }),
    range > 0 && t("Deck.range", { feet: range, hexes: Math.floor(range / rules.hexFeet) }),
  ]);
}

function attacksOf(context: ShipViewContext, pair: AttackerAndTarget): DeckView["attacks"] {
  const { person, crew, home } = pair.fighter;
  const blocked = (attack: PersonalAttack | null): string =>
    blockedBy(context.t, attackRuling(context, pair, attack, 0));
  const strike = { order: "strike", icon: "hand-fist", gain: 0 } as const;
  if (!person) {
    const detail = joined([signed(crew[0].baseAttack), home.hands.damage]);
    return [{ ...strike, id: "", name: context.t("Deck.melee"), detail, blocked: blocked(null) }];
  }
  return Object.entries(person.attacks)
    .filter(([, { kind }]) => kind === "attack")
    .map(([id, attack]) => ({
      ...strike,
      id,
      name: attack.name,
      detail: attackDetail(context, attack),
      blocked: blocked(attack),
    }));
}

export function fighterLabel({ t }: ShipViewContext, fighter: Fighter, from: Ship): string {
  return joined([
    partyName(t, partyOf(fighter)),
    fighter.home.id !== from.id && !fighter.home.hidden && fighter.home.name,
  ]);
}

/** Blank for all but a named helmsman who is at the helm in a battle. */
export function helmWarning({ t, battle }: ShipViewContext, { home, person }: Fighter): string {
  const holds = person && isUnderWay(battle) && helmsman(battle, home)?.ref.id === person.id;
  return holds ? t("Deck.leavesHelm", { name: person.name, ship: home.name }) : "";
}

export function deckView(context: ShipViewContext, ship: Ship, selection: ShipSelection): DeckView | null {
  const { t, battle, viewer } = context;
  const pair = attackerAndTarget(context, ship, selection);
  if (!pair) return null;
  const { fighter, mark, target } = pair;
  const options = (all: Fighter[], chosen: Fighter | null, from: Ship): Choice[] =>
    all.map((one) => ({
      value: keyOf(one),
      label: fighterLabel(context, one, from),
      selected: one === chosen,
    }));
  const hero = heroChoice(context, pair, selection);
  const atHull = selection.mark === THE_SHIP;
  const wholeShip =
    hero && target
      ? [
          { value: THE_DECK, label: t("Heroes.deckOf", { ship: target.name }), selected: !mark && !atHull },
          { value: THE_SHIP, label: t("Heroes.hullOf", { ship: target.name }), selected: !mark && atHull },
        ]
      : [{ value: THE_SHIP, label: target?.name ?? t("Deck.nobody"), selected: !mark }];
  const readying = readyCost(context, fighter);
  const helm = helmWarning(context, fighter);
  const inBattle = isUnderWay(battle) && ship.slot !== null;
  return {
    fighters:
      selection.person === null || pair.offered.length > 1 ? options(pair.offered, fighter, ship) : [],
    fighter: fighterView(context, fighter),
    marks:
      !target && pair.marks.length === 0
        ? []
        : [...(target || !mark ? wholeShip : []), ...options(pair.marks, mark, fighter.home)],
    attacks: hero ? heroButtons(context, hero) : attacksOf(context, pair),
    ready: readying && {
      label: t(characterOf(fighter).ready === null ? "Deck.ready" : "Deck.keepReady"),
      blocked: blockedBy(t, readying),
    },
    endsRound: isSame(battle.order.step, fighter) ? fighter.who : "",
    hasFoes: pair.marks.some(({ home }) => areEnemies(fighter.home, home) && !home.slot?.surrendered),
    holdsHelm: helm !== "",
    warning: helm || (battle.options.crewActions ? "" : delayWarning(context, fighter.home, fighter.who)),
    canGrant: viewer.gm && inBattle,
    canBeginFight: viewer.gm && inBattle && !ship.slot?.host,
  };
}
