import { refusal } from "../../../../engine/refusal.ts";
import { areEnemies } from "../../../../engine/state/vessel.ts";
import { sees } from "../../../../engine/viewer.ts";
import type { ClickResult, PanelClick } from "../../../../ui/clicks.ts";
import { counted, joined, modifierViews } from "../../../../ui/i18n.ts";
import { hasSeen } from "../../crew/permissions.ts";
import { bearingBetween, bearingRefusal } from "../../gunnery/bearing.ts";
import { gunsOf } from "../../gunnery/guns.ts";
import { hasLeft, isOut, isWrecked } from "../../state/lookup.ts";
import type { ShipRules } from "../../state/ship-rules.ts";
import type { Ship } from "../../state/ship.ts";
import { coverOf, hazeOf, lineBetween } from "../../terrain/line-of-fire.ts";
import { type ShipViewContext, stateName } from "./context.ts";
import type { ShipSelection } from "./selection.ts";

/** A fleet action has more ships than a sheet has room for; the rest are targeted on the map. */
const MOST_OFFERED = 12;

export interface TargetView {
  id: string;
  name: string;
  img: string;
  /** Its range and bearing. */
  detail: string;
  state: string;
  chosen: boolean;
  inArc: boolean;
  /** Whether it is an enemy that still fights. */
  foe: boolean;
}

/** The ships worth offering: enemies, friends and then wrecks, each nearest first. */
export function otherShips({ battle, rules, viewer }: ShipViewContext, ship: Ship): Ship[] {
  const hexesTo = (other: Ship): number =>
    bearingBetween(rules, ship, other)?.hexes ?? Number.MAX_SAFE_INTEGER;
  const rank = (other: Ship): number => (isWrecked(other) ? 2 : Number(!areEnemies(ship, other)));
  const others = Object.values(battle.ships)
    .filter((other) => other.id !== ship.id && sees(viewer, other) && !hasLeft(other))
    .sort((a, b) => rank(a) - rank(b) || hexesTo(a) - hexesTo(b));
  return ship.position ? others.slice(0, MOST_OFFERED) : others;
}

export function chosenTarget(
  { battle, viewer }: ShipViewContext,
  ship: Ship,
  id: string | null,
): Ship | null {
  const target = battle.ships[id ?? ""];
  return target && target.id !== ship.id && sees(viewer, target) ? target : null;
}

export function targetView(context: ShipViewContext, ship: Ship, other: Ship, chosen: boolean): TargetView {
  const { t, battle, rules } = context;
  const enemy = areEnemies(ship, other);
  const line = lineBetween(battle, ship, other);
  const bearing = bearingBetween(rules, ship, other);
  const hindrances = modifierViews(t, [...coverOf(line), ...hazeOf(line)]).map(
    ({ label, value }) => `${label}\u00a0${value}`,
  );
  const where = bearing?.hexes
    ? [counted(t, "Count.hexes", bearing.hexes), bearing.arcs.map((arc) => t(`Arc.${arc}`)).join("/")]
    : [bearing && t("Panel.sameHex")];
  return {
    id: other.id,
    name: other.name,
    img: other.img,
    detail: joined([
      ...where,
      line.blockedBy ? t(`Hazard.behind.${line.blockedBy}`) : hindrances.join(" · "),
      !hasSeen(ship, other) && t("Encounter.unnoticed"),
    ]),
    state: joined([
      !enemy && t("Panel.ally"),
      other.slot?.surrendered ? t("Deck.struck") : stateName(t, other.hull, other.creature),
    ]),
    foe: enemy && !isWrecked(other) && !other.slot?.surrendered,
    chosen,
    inArc:
      enemy &&
      bearing !== null &&
      !line.blockedBy &&
      gunsOf(context, ship).some((gun) => !bearingRefusal(rules, gun, bearing)),
  };
}

/** `current` while it is worth keeping. Otherwise the nearest enemy that a weapon bears on, or failing that the nearest. */
export function likeliestTarget(context: ShipViewContext, ship: Ship, current: string | null): string | null {
  const kept = context.battle.ships[current ?? ""];
  if (kept && (!isOut(kept) || kept.slot?.surrendered)) return current;
  const enemies = otherShips(context, ship).filter((other) => areEnemies(ship, other) && !isWrecked(other));
  return (enemies.find((other) => targetView(context, ship, other, false).inArc) ?? enemies[0])?.id ?? null;
}

export type ShipClick = PanelClick<ShipRules, Ship, ShipSelection>;

/** What each value of `data-order` asks for. */
export type ShipClicks = Record<string, (click: ShipClick) => ClickResult>;

/** For an order that needs a target: the one on the button, or else the one chosen. */
export function aimed(order: (click: ShipClick, target: Ship) => ClickResult): ShipClicks[string] {
  return (click) => {
    const { context, ship, selection, data } = click;
    const target = chosenTarget(context, ship, data.target ?? selection.target);
    return target ? order(click, target) : refusal("noTarget");
  };
}
