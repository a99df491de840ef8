import { knowsFigures, sees } from "../../../../engine/viewer.ts";
import { asset } from "../../../../ui/assets.ts";
import { hostsFight, mapOfFight, orderOfFight } from "../../boarding/fights.ts";
import { isForMap } from "../../boarding/maps.ts";
import { isLoading } from "../../boarding/strike.ts";
import { characterOf, type Fighter, isSame, partyOf } from "../../crew/fighters.ts";
import type { Ship } from "../../state/ship.ts";
import { partyName, type ShipViewContext } from "../common/context.ts";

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

export function fighterView(context: ShipViewContext, fighter: Fighter): FighterView {
  const { t, battle, viewer } = context;
  const { person, home } = fighter;
  const { initiative, ready, owesRound, moveOnly, offPost, granted } = characterOf(fighter);
  const active = isSame(battle.order.step, fighter);
  const badges = {
    ready: ready !== null,
    moveOnly: active && moveOnly,
    moveOnlyNext: owesRound,
    offPost: offPost && fighter.post !== "deck" && fighter.aboard.id === home.id,
    loading: initiative !== null && isLoading(context, fighter),
    extra: granted > 0,
  };
  return {
    name: partyName(t, partyOf(fighter)),
    img: person?.img || asset("crew/hand"),
    home: sees(viewer, home) ? home.name : "",
    initiative,
    hitPoints:
      person && (knowsFigures(viewer, home) || viewer.observes(person.id))
        ? t("Sheet.hitPoints", person.hitPoints)
        : "",
    badges: Object.entries(badges).flatMap(([key, shown]) => (shown ? t(`Deck.badge.${key}`) : [])),
    active,
  };
}

export function fightView(context: ShipViewContext, ship: Ship): FightView | null {
  const { t, battle, rules, viewer } = context;
  if (!hostsFight(battle, ship)) return null;
  const now = battle.order.active === ship.id ? (battle.order.step?.round ?? "ship") : null;
  const phases = ([1, "ship", 2] as const).slice(0, rules.characterRounds + 1);
  return {
    phases: phases.map((phase) => ({ name: t(`Deck.phase.${phase}`), current: phase === now })),
    fighters: (isForMap(battle, ship) ? [] : orderOfFight(battle, ship))
      .filter(({ aboard }) => sees(viewer, aboard))
      .map((fighter) => fighterView(context, fighter)),
    canEnd: viewer.gm && !mapOfFight(battle, ship),
  };
}
