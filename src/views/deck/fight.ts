import { characterOf, type Fighter, isSame, partyOf } from "../../battle/deck/fighters.ts";
import { hostsFight, orderOfFight } from "../../battle/deck/fights.ts";
import { isLoading } from "../../battle/deck/striking.ts";
import type { Ship } from "../../battle/state/ship.ts";
import { knowsFigures, sees } from "../../battle/viewer.ts";
import { asset } from "../assets.ts";
import { type Look, partyName } from "../words.ts";

export interface FighterView {
  name: string;
  img: string;
  /** The ship that it belongs to. */
  home: string;
  initiative: number | null;
  hitPoints: string;
  badges: string[];
  active: boolean;
}

/** A deck fight, as it nests under its ship in the order of battle. */
export interface FightView {
  phases: { name: string; current: boolean }[];
  fighters: FighterView[];
  canEnd: boolean;
}

export function fighterView(look: Look, fighter: Fighter): FighterView {
  const { say, battle, viewer } = look;
  const { person, home } = fighter;
  const { initiative, ready, owesRound, moveOnly, offPost, granted } = characterOf(fighter);
  const active = isSame(battle.order.step, fighter);
  const badges = {
    ready: ready !== null,
    moveOnly: active && moveOnly,
    moveOnlyNext: owesRound,
    offPost: offPost && fighter.post !== "deck" && fighter.aboard.id === home.id,
    loading: initiative !== null && isLoading(look, fighter),
    extra: granted > 0,
  };
  return {
    name: partyName(say, partyOf(fighter)),
    img: person?.img || asset("crew/hand"),
    home: sees(viewer, home) ? home.name : "",
    initiative,
    hitPoints:
      person && (knowsFigures(viewer, home) || viewer.observes(person.id))
        ? say("Sheet.hitPoints", person.hitPoints)
        : "",
    badges: Object.entries(badges).flatMap(([key, shown]) => (shown ? say(`Deck.badge.${key}`) : [])),
    active,
  };
}

export function fightView(look: Look, ship: Ship): FightView | null {
  const { say, battle, rules, viewer } = look;
  if (!hostsFight(battle, ship)) return null;
  const now = battle.order.active === ship.id ? (battle.order.step?.round ?? "ship") : null;
  const phases = ([1, "ship", 2] as const).slice(0, rules.characterRounds + 1);
  return {
    phases: phases.map((phase) => ({ name: say(`Deck.phase.${phase}`), current: phase === now })),
    fighters: orderOfFight(battle, ship)
      .filter(({ aboard }) => sees(viewer, aboard))
      .map((fighter) => fighterView(look, fighter)),
    canEnd: viewer.gm,
  };
}
