import { uniq } from "es-toolkit";
import { crewRef } from "../../../../engine/events.ts";
import { bowDegrees } from "../../../../engine/hex.ts";
import { hullState, type HullState } from "../../../../engine/state/vessel.ts";
import { isInsider, knowsFigures, sees } from "../../../../engine/viewer.ts";
import { joined, postName, signed } from "../../../../ui/i18n.ts";
import type { Glance, Sign } from "../../../../ui/ruleset-views.ts";
import { hostsFight } from "../../boarding/fights.ts";
import { yetToAct } from "../../crew-actions/idle.ts";
import { isSurprised } from "../../crew/permissions.ts";
import { unfiredGuns } from "../../gunnery/at-will.ts";
import { isInPursuit, speedOf } from "../../helm/handling.ts";
import type { Ship } from "../../state/ship.ts";
import { fightView, type FightView } from "../boarding/fight.ts";
import { hardshipsOf } from "../campaign/amounts.ts";
import { helpText } from "../cards/crew-actions.ts";
import { type ConditionView, conditionViews } from "../common/conditions.ts";
import { type ShipViewContext, stateName } from "../common/context.ts";

const COMPASS = ["s", "sw", "w", "nw", "n", "ne", "e", "se"] as const;

/** A ship at a glance, for a row of the tracker. */
export interface Summary {
  glance: Glance;
  heading: { degrees: number; name: string } | null;
  speed: string;
  state: HullState;
  stateName: string;
  /** What its hull points are called. */
  gauge: string;
  hull: { value: number; max: number; percent: number } | null;
  conditions: ConditionView[];
  /** Its initiative group, and whatever else marks it out. */
  tags: string[];
  fight: FightView | null;
  /** Who aboard has yet to act, and the bonuses that are in effect. */
  waiting: string;
  boosts: string[];
  /** The loaded weapons that bear, in its own turn. */
  unfired: string;
  /** The help that players have offered. */
  offers: { who: string; text: string; canRule: boolean }[];
}

export function unfiredNames(context: ShipViewContext, ship: Ship): string[] {
  return unfiredGuns(context, ship).map(({ weapon }) => weapon.name);
}

function crewStanding(
  context: ShipViewContext,
  ship: Ship,
): Pick<Summary, "waiting" | "unfired" | "boosts" | "offers"> {
  const { t, battle, viewer } = context;
  if (!ship.slot || !isInsider(viewer, ship)) return { waiting: "", unfired: "", boosts: [], offers: [] };
  const names = yetToAct(context, ship)
    .map(({ name }) => name)
    .join(", ");
  const weapons = uniq(unfiredNames(context, ship)).join(", ");
  // A weapon that the GM has deleted by hand leaves its bonus behind until that runs out.
  const boosts = ship.slot.boosts.filter(
    ({ post }) => post === null || context.rules.vessel.postIds(ship).includes(post),
  );
  return {
    unfired: weapons && t("Gunnery.unfired", { weapons }),
    waiting: names && t("CrewAction.yetToAct", { names }),
    boosts: boosts.map(({ kind, post, value, name }) =>
      joined([
        name,
        `${signed(value)} ${t(`Modifier.boost.${kind}`)}`,
        post && postName(t, crewRef(ship, post)),
      ]),
    ),
    offers: ship.slot.offers.map((offer) => {
      const target = battle.ships[offer.target];
      const text = joined([
        battle.people[offer.who]?.name,
        offer.name,
        helpText(t, offer),
        target && sees(viewer, target) && target.name,
      ]);
      return { who: offer.who, text, canRule: viewer.gm };
    }),
  };
}

/** A group is usually named after one of its ships, so the name is withheld while any of them is hidden. */
function groupName({ battle, viewer }: ShipViewContext, { slot }: Ship): string {
  if (!slot?.group) return "";
  const members = Object.values(battle.ships).filter((other) => other.slot?.group === slot.group);
  return members.every((member) => sees(viewer, member)) ? slot.group : "";
}

/** What an opponent or the GM must know of a ship, besides its conditions, while its row is closed. */
function signsOf(context: ShipViewContext, ship: Ship): Sign[] {
  const { t, battle, rules, viewer } = context;
  const pursuit = isInPursuit(context, ship)
    ? t(rules.pursuit?.chaseOf(ship) ? "Pursuit.chasing" : "Pursuit.pursued")
    : rules.pursuit?.isFleeing(ship) && t("Pursuit.fleeing");
  const texts = {
    "user-ninja": viewer.gm && !!ship.slot?.unseenBy.length && t("Encounter.unseen"),
    "circle-question": viewer.gm && isSurprised(battle, ship) && t("Encounter.surprised"),
    "people-arrows": ship.slot?.host && !hostsFight(battle, ship) && t("Deck.joined"),
    "angles-right": pursuit,
  };
  return Object.entries(texts).flatMap(([icon, text]) => (text ? { icon, text } : []));
}

function glanceOf(
  { t }: ShipViewContext,
  { state, stateName, hull, conditions, fight, offers }: Omit<Summary, "glance">,
  signs: Sign[],
): Glance {
  const readied = t("Deck.badge.ready");
  return {
    state,
    reading: hull && state !== "wrecked" ? `${hull.value}/${hull.max}` : stateName,
    percent: hull?.percent ?? null,
    signs: [
      ...(fight ? [{ icon: "hand-fist", text: t("Deck.fight") }] : []),
      // A readied action is taken in another ship's turn.
      ...(fight?.fighters ?? []).flatMap(({ name, badges }) =>
        badges.includes(readied) ? { icon: "stopwatch", text: joined([name, readied]) } : [],
      ),
      ...signs,
      ...conditions.map(({ img, name, detail }) => ({ img, text: joined([name, detail]) })),
    ],
    waitsForViewer: offers.some(({ canRule }) => canRule),
  };
}

export function summaryOf(context: ShipViewContext, ship: Ship): Summary {
  const { t, battle, viewer, tilt } = context;
  const degrees = ship.position && bowDegrees(ship.position.heading, tilt);
  const speed = speedOf(battle, ship);
  const state = hullState(ship.hull);
  const percent = Math.min(100, Math.round((100 * ship.hull.value) / ship.hull.max));
  const signs = signsOf(context, ship);
  const summary = {
    heading:
      degrees === null ? null : { degrees, name: t(`Compass.${COMPASS[Math.round(degrees / 45) % 8]}`) },
    speed: speed < 0 ? t("Panel.reversing", { speed: -speed }) : String(speed),
    state,
    stateName: stateName(t, ship.hull, ship.creature),
    gauge: t(ship.creature ? "Creature.gauge" : "Panel.hull"),
    hull: knowsFigures(viewer, ship) ? { ...ship.hull, percent } : null,
    conditions: conditionViews(context, ship),
    fight: fightView(context, ship),
    ...crewStanding(context, ship),
    tags: [
      groupName(context, ship),
      ...(isInsider(viewer, ship) ? hardshipsOf(t, ship).map(({ name }) => name) : []),
      ...signs.map(({ text }) => text),
      viewer.owns(ship.id) && battle.selfFlying.includes(ship.id) && t("Autopilot.tag"),
    ].filter((tag): tag is string => !!tag),
  };
  return { ...summary, glance: glanceOf(context, summary, signs) };
}
