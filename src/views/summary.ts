import { isSurprised } from "../battle/authority.ts";
import { hostsFight } from "../battle/deck/fights.ts";
import { isInPursuit, speedOf } from "../battle/helm/handling.ts";
import type { Ship } from "../battle/state/ship.ts";
import { knowsFigures, sees } from "../battle/viewer.ts";
import { type HullState, hullState } from "../rules/ships.ts";
import { type ConditionView, conditionViews } from "./conditions.ts";
import { type FightView, fightView } from "./deck/fight.ts";
import type { Look } from "./words.ts";

const COMPASS = ["s", "sw", "w", "nw", "n", "ne", "e", "se"] as const;

/** A ship at a glance, for a row of the tracker. */
export interface Summary {
  heading: { degrees: number; name: string } | null;
  speed: string;
  state: HullState;
  stateName: string;
  hull: { value: number; max: number; percent: number } | null;
  conditions: ConditionView[];
  /** Its initiative group, and whatever else marks it out. */
  tags: string[];
  fight: FightView | null;
}

/** Clockwise from south, as Foundry turns a token. */
export function bowDegrees(heading: number, tilt: number): number {
  return (60 * heading + tilt + 360) % 360;
}

/** A group is usually named after one of its ships, so the name is withheld while any of them is hidden. */
function groupName({ battle, viewer }: Look, { slot }: Ship): string {
  if (!slot?.group) return "";
  const members = Object.values(battle.ships).filter((other) => other.slot?.group === slot.group);
  return members.every((member) => sees(viewer, member)) ? slot.group : "";
}

export function summaryOf(look: Look, ship: Ship): Summary {
  const { say, battle, viewer, tilt } = look;
  const degrees = ship.position && bowDegrees(ship.position.heading, tilt);
  const speed = speedOf(battle, ship);
  const state = hullState(ship.hull);
  const percent = Math.min(100, Math.round((100 * ship.hull.value) / ship.hull.max));
  return {
    heading:
      degrees === null ? null : { degrees, name: say(`Compass.${COMPASS[Math.round(degrees / 45) % 8]}`) },
    speed: speed < 0 ? say("Panel.reversing", { speed: -speed }) : String(speed),
    state,
    stateName: say(`Hull.${state}`),
    hull: knowsFigures(viewer, ship) ? { ...ship.hull, percent } : null,
    conditions: conditionViews(look, ship),
    fight: fightView(look, ship),
    tags: [
      groupName(look, ship),
      viewer.gm && !!ship.slot?.unseenBy.length && say("Encounter.unseen"),
      viewer.gm && isSurprised(battle, ship) && say("Encounter.surprised"),
      ship.slot?.surrendered && say("Deck.struck"),
      ship.slot?.host && !hostsFight(battle, ship) && say("Deck.joined"),
      viewer.owns(ship.id) && battle.selfFlying.includes(ship.id) && say("Autopilot.tag"),
      isInPursuit(battle, ship)
        ? say(ship.slot?.chase ? "Pursuit.chasing" : "Pursuit.pursued")
        : ship.slot?.fleeing && say("Pursuit.fleeing"),
    ].filter((tag): tag is string => !!tag),
  };
}
