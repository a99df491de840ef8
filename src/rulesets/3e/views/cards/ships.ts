import type { EventOf } from "../../../../engine/events.ts";
import { conditionIcon } from "../../../../ui/assets.ts";
import type { EventFormatters, Reader, Section } from "../../../../ui/cards/line.ts";
import { counted, crewName, joined } from "../../../../ui/i18n.ts";
import type { ShipEvents } from "../../events.ts";
import { conditionName, isPublicCondition } from "../common/conditions.ts";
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
  shot: { heading: shotHeading },
  collision: { heading: collisionHeading },
  harm: { heading: harmHeading },
  initiative: { under: "Card.initiative", lines: initiativeLine },
  attack: { isAttack: true, lines: attackLines, verdict: attackVerdict },
  critical: { lines: criticalLine, describesOtherShip: true },
  checks: { lines: checkLines, describesOtherShip: true },
  hull: { lines: hullLine },
  part: { lines: partLine },
  wound: { lines: woundLine },
  linesThrown: {
    heading: ({ t }, { ship, target }) => ({
      title: t("Card.linesThrown", { ship: ship.name, target: target.name }),
    }),
  },
  lines: { lines: linesLine },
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
  mayRamBack: {
    lines: ({ t }, { ship, target }) => ({
      icon: "angles-up",
      text: t("Card.mayRamBack", { ship: ship.name, target: target.name }),
      note: t("Card.ramBackNote"),
    }),
  },
  conditionGained: { lines: conditionGainedLine, shownTo: knowsCondition },
  conditionEnded: {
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
    lines: ({ t }, { ship }) => ({
      img: conditionIcon("wrecked"),
      text: ship.name,
      verdict: { text: t("Card.wrecked"), tone: "grave" },
    }),
  },
  slain: {
    lines: ({ t }, { ship }) => ({
      icon: "skull",
      text: ship.name,
      verdict: { text: t("Creature.slain"), tone: "grave" },
    }),
  },
  loaded: {
    routine: true,
    lines: ({ t, knowsFigures }, { ship, weapon }) =>
      knowsFigures(ship.id) ? { icon: "rotate", text: t("Card.loaded", { ship: ship.name, weapon }) } : [],
  },
  refilled: {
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
    shownOnMap: true,
    routine: true,
    lines: ({ t }, { ship, steps }) => ({
      icon: "route",
      text: joined([t("Card.steered", { ship: ship.name }), ...steps.map((step) => t(`Step.${step}`))]),
    }),
  },
  throttled: {
    routine: true,
    lines: ({ t }, { ship, speed }) => ({
      icon: "gauge-high",
      text: t("Card.throttled", { ship: ship.name, speed }),
    }),
  },
  coasted: {
    routine: true,
    lines: ({ t }, { ship, hexes }) => ({
      icon: "route",
      text: counted(t, "Card.coasted", hexes, { ship: ship.name }),
    }),
  },
};
