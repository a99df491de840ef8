import { type HullState, hullState } from "../../../engine/state/vessel.ts";
import { knowsFigures, sees } from "../../../engine/viewer.ts";
import { hostsFight } from "../boarding/fights.ts";
import { isInPursuit, speedOf } from "../helm/handling.ts";
import { isSurprised } from "../permissions.ts";
import type { Ship } from "../state/ship.ts";
import { type FightView, fightView } from "./boarding/fight.ts";
import { type ConditionView, conditionViews } from "./conditions.ts";
import type { ShipViewContext } from "./context.ts";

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
function groupName({ battle, viewer }: ShipViewContext, { slot }: Ship): string {
  if (!slot?.group) return "";
  const members = Object.values(battle.ships).filter((other) => other.slot?.group === slot.group);
  return members.every((member) => sees(viewer, member)) ? slot.group : "";
}

export function summaryOf(context: ShipViewContext, ship: Ship): Summary {
  const { t, battle, viewer, tilt } = context;
  const degrees = ship.position && bowDegrees(ship.position.heading, tilt);
  const speed = speedOf(battle, ship);
  const state = hullState(ship.hull);
  const percent = Math.min(100, Math.round((100 * ship.hull.value) / ship.hull.max));
  return {
    heading:
      degrees === null ? null : { degrees, name: t(`Compass.${COMPASS[Math.round(degrees / 45) % 8]}`) },
    speed: speed < 0 ? t("Panel.reversing", { speed: -speed }) : String(speed),
    state,
    stateName: t(`Hull.${state}`),
    hull: knowsFigures(viewer, ship) ? { ...ship.hull, percent } : null,
    conditions: conditionViews(context, ship),
    fight: fightView(context, ship),
    tags: [
      groupName(context, ship),
      viewer.gm && !!ship.slot?.unseenBy.length && t("Encounter.unseen"),
      viewer.gm && isSurprised(battle, ship) && t("Encounter.surprised"),
      ship.slot?.surrendered && t("Deck.struck"),
      ship.slot?.host && !hostsFight(battle, ship) && t("Deck.joined"),
      viewer.owns(ship.id) && battle.selfFlying.includes(ship.id) && t("Autopilot.tag"),
      isInPursuit(battle, ship)
        ? t(ship.slot?.chase ? "Pursuit.chasing" : "Pursuit.pursued")
        : ship.slot?.fleeing && t("Pursuit.fleeing"),
    ].filter((tag): tag is string => !!tag),
  };
}
