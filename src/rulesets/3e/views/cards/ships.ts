import type { EventOf } from "../../../../engine/events.ts";
import { conditionIcon } from "../../../../ui/assets.ts";
import { type EventFormatters, type Reader, type Section, sentence } from "../../../../ui/cards/line.ts";
import { counted, crewName, joined } from "../../../../ui/i18n.ts";
import type { ShipEvents } from "../../events.ts";
import { conditionName, isPublicCondition } from "../common/conditions.ts";
import {
  collisionEffect,
  criticalEffect,
  harmEffect,
  hullEffect,
  linesEffect,
  partEffect,
  sailCues,
  shotEffect,
  woundEffect,
  wreckEffect,
} from "./effects.ts";
import { conditionGainedLine, hullLine, linesLine, partLine, woundLine } from "./results.ts";
import { attackLines, attackVerdict, checkLines, criticalLine, initiativeLine } from "./rolls.ts";

type Heading = Omit<Section, "lines">;

function shotHeading({ t }: Reader, event: EventOf<"shot">): Heading {
  const marks = event.marks.map((mark) => crewName(t, mark)).join(", ");
  const subtitle = joined([
    t("Card.at", { ship: event.ship.name, target: event.target.name }),
    counted(t, "Count.hexes", event.hexes),
    event.leader !== null && t("Card.ledBy", { name: event.leader }),
    marks && t("Card.marks", { marks }),
  ]);
  return { title: event.weapon, img: event.img, subtitle };
}

function collisionHeading(
  { t }: Reader,
  { kind, ship, target, approach, closing }: EventOf<"collision">,
): Heading {
  return {
    title: t(`Card.collision.${kind}`, { ship: ship.name, target: target.name }),
    subtitle: joined([t(`Approach.${approach}`), kind !== "shear" && t("Card.closing", { closing })]),
  };
}

function harmHeading({ t }: Reader, { name, ship, target, by, feet, hexes }: EventOf<"harm">): Heading {
  const subtitle = joined([
    by === null && ship.id === target.id
      ? target.name
      : t("Card.at", { ship: by ?? ship.name, target: target.name }),
    feet !== null && t("Card.feet", { feet }),
    hexes !== null && counted(t, "Count.hexes", hexes),
  ]);
  return { title: name, subtitle };
}

function knowsCondition(
  { knowsFigures }: Reader,
  { ship, kind }: EventOf<"conditionGained" | "conditionEnded">,
): boolean {
  return isPublicCondition(kind) || knowsFigures(ship.id);
}

export const SHIP_FORMATTERS: EventFormatters<ShipEvents> = {
  shot: { effect: shotEffect, open: ["weapon", "img", "family", "hexes"], heading: shotHeading },
  collision: { effect: collisionEffect, open: ["kind", "approach"], heading: collisionHeading },
  harm: { effect: harmEffect, open: ["name", "by", "delivery"], heading: harmHeading },
  initiative: { under: "Card.initiative", lines: initiativeLine },
  attack: {
    effect: (_, { hit, critical }) => ({ kind: "result", hit, critical }),
    open: ["roll", "hit", "critical"],
    figures: ["defence"],
    isAttack: true,
    lines: attackLines,
    verdict: attackVerdict,
  },
  critical: {
    effect: criticalEffect,
    open: ["cause", "effect", "text"],
    lines: criticalLine,
    omitsShip: true,
    describesOtherShip: true,
  },
  checks: { lines: checkLines, omitsShip: true, describesOtherShip: true },
  hull: { effect: hullEffect, figures: ["before", "after", "resisted"], lines: hullLine },
  part: { effect: partEffect, open: ["name"], figures: ["lost", "after"], lines: partLine, omitsShip: true },
  wound: {
    effect: woundEffect,
    open: ["lost"],
    figures: ["left"],
    lines: woundLine,
    omitsShip: true,
  },
  linesThrown: {
    effect: (_, { ship, target }) => ({ kind: "attack", missile: "line", from: ship.id, to: target.id }),
    heading: ({ t }, { ship, target }) => ({
      title: t("Card.linesThrown", { ship: ship.name, target: target.name }),
    }),
  },
  lines: { effect: linesEffect, open: ["change", "lines", "needed"], lines: linesLine },
  underFire: {
    lines: ({ t }, { ship, target, ramming }) => ({
      icon: "triangle-exclamation",
      text: t(ramming ? "Card.underFire.ram" : "Card.underFire.coast", {
        ship: ship.name,
        target: target.name,
      }),
      note: t("Deck.stopped"),
    }),
  },
  mayRamBack: { lines: sentence("angles-up", "Card.mayRamBack", "Card.ramBackNote") },
  mending: {
    heading: ({ t }, { ship, kind, subject }) => ({
      title: t(`Remedy.${kind}`),
      subtitle: t("Card.conditionGained", { ship: ship.name, condition: conditionName(t, kind, subject) }),
    }),
  },
  conditionGained: { open: ["kind"], lines: conditionGainedLine, shownTo: knowsCondition },
  conditionEnded: {
    open: ["kind"],
    shownTo: knowsCondition,
    lines: ({ t }, { ship, kind, subject }) => ({
      icon: "check",
      text: t("Card.conditionEnded", { ship: ship.name, condition: conditionName(t, kind, subject) }),
    }),
  },
  impact: {
    describesOtherShip: true,
    lines: ({ t }, { ship, share, closing, tons, total }) => ({
      icon: "burst",
      text: t(`Card.impact.${share}`, { ship: ship.name, closing, weight: Math.ceil(tons / 10) }),
      total,
    }),
  },
  wrecked: {
    effect: wreckEffect,
    lines: ({ t }, { ship }) => ({
      img: conditionIcon("wrecked"),
      text: ship.name,
      verdict: { text: t("Card.wrecked"), tone: "grave", of: ship.name },
    }),
  },
  slain: {
    effect: wreckEffect,
    lines: ({ t }, { ship }) => ({
      icon: "skull",
      text: ship.name,
      verdict: { text: t("Creature.slain"), tone: "grave", of: ship.name },
    }),
  },
  loaded: {
    routine: true,
    bookkeeping: true,
    lines: ({ t, knowsFigures }, { ship, weapon }) =>
      knowsFigures(ship.id) ? { icon: "rotate", text: t("Card.loaded", { ship: ship.name, weapon }) } : [],
  },
  refilled: {
    bookkeeping: true,
    lines: ({ t }, { ship, hands, weapon }) => ({
      icon: "user-plus",
      text: counted(t, "Card.refilled", hands, { ship: ship.name, weapon }),
    }),
  },
  relieved: {
    lines: ({ t }, { ship, by }) => ({
      icon: "user-plus",
      text: t("Card.relieved", { ship: ship.name, name: crewName(t, by) }),
    }),
  },
  steered: {
    effect: (_, { ship, steps }) => sailCues(ship.id, steps),
    open: ["steps"],
    shownOnMap: true,
    routine: true,
    bookkeeping: true,
    lines: ({ t }, { ship, steps }) => ({
      icon: "route",
      text: joined([t("Card.steered", { ship: ship.name }), ...steps.map((step) => t(`Step.${step}`))]),
    }),
  },
  throttled: {
    routine: true,
    bookkeeping: true,
    lines: sentence("gauge-high", "Card.throttled"),
  },
  coasted: {
    effect: (_, { ship, hexes, astern }) =>
      sailCues(
        ship.id,
        Array.from({ length: hexes }, () => (astern ? "astern" : "ahead")),
      ),
    open: ["hexes"],
    routine: true,
    bookkeeping: true,
    lines: ({ t }, { ship, hexes }) => ({
      icon: "route",
      text: counted(t, "Card.coasted", hexes, { ship: ship.name }),
    }),
  },
};
