import type { EventOf, ShipEvents } from "../../battle/events.ts";
import { conditionIcon } from "../assets.ts";
import { conditionName, isPublicCondition } from "../conditions.ts";
import { counted, crewName, explain, joined } from "../words.ts";
import type { Reader, Section, Tellers } from "./line.ts";
import { conditionGainedLine, hullLine, linesLine, partLine, woundLine } from "./results.ts";
import { attackLines, attackVerdict, checkLines, criticalLine, damageLine, initiativeLine } from "./rolls.ts";

type Heading = Omit<Section, "lines">;

function shotHeading({ say }: Reader, event: EventOf<"shot">): Heading {
  const marks = event.marks.map((mark) => crewName(say, mark)).join(", ");
  const subtitle = joined([
    say("Card.at", { ship: event.ship.name, target: event.target.name }),
    counted(say, "Count.hexes", event.hexes),
    event.leader !== null && say("Card.ledBy", { name: event.leader }),
    marks && say("Card.marks", { marks }),
  ]);
  return { title: event.weapon, img: event.img, subtitle };
}

function collisionHeading(
  { say }: Reader,
  { kind, ship, target, approach, closing }: EventOf<"collision">,
): Heading {
  return {
    title: say(`Card.collision.${kind}`, { ship: ship.name, target: target.name }),
    subtitle: joined([say(`Approach.${approach}`), kind !== "shear" && say("Card.closing", { closing })]),
  };
}

function harmHeading({ say }: Reader, { name, ship, target, by, feet, hexes }: EventOf<"harm">): Heading {
  const subtitle = joined([
    by === null && ship.id === target.id
      ? target.name
      : say("Card.at", { ship: by ?? ship.name, target: target.name }),
    feet !== null && say("Card.feet", { feet }),
    hexes !== null && counted(say, "Count.hexes", hexes),
  ]);
  return { title: name, subtitle };
}

function knowsCondition(
  { knowsFigures }: Reader,
  { ship, kind }: EventOf<"conditionGained" | "conditionEnded">,
): boolean {
  return isPublicCondition(kind) || knowsFigures(ship.id);
}

export const SHIP_TELLERS: Tellers<ShipEvents> = {
  shot: { heading: shotHeading },
  collision: { heading: collisionHeading },
  harm: { heading: harmHeading },
  initiative: { under: "Card.initiative", lines: initiativeLine },
  attack: { lines: attackLines, verdict: attackVerdict },
  critical: { lines: criticalLine, describesOtherShip: true },
  damage: { lines: damageLine, describesOtherShip: true },
  checks: { lines: checkLines, describesOtherShip: true },
  hull: { lines: hullLine },
  part: { lines: partLine },
  wound: { lines: woundLine },
  lines: { lines: linesLine },
  conditionGained: { lines: conditionGainedLine, shownTo: knowsCondition },
  conditionEnded: {
    shownTo: knowsCondition,
    lines: ({ say }, { ship, kind, subject }) => ({
      icon: "check",
      text: say("Card.conditionEnded", { ship: ship.name, condition: conditionName(say, kind, subject) }),
    }),
  },
  impact: {
    describesOtherShip: true,
    lines: ({ say }, { ship, share, closing, tons, total }) => ({
      icon: "burst",
      text: say(`Card.impact.${share}`, { ship: ship.name, closing, weight: Math.ceil(tons / 10) }),
      total,
    }),
  },
  wrecked: {
    lines: ({ say }, { ship }) => ({
      img: conditionIcon("wrecked"),
      text: ship.name,
      verdict: { text: say("Card.wrecked"), tone: "grave" },
    }),
  },
  initiativeReset: { lines: ({ say }) => ({ icon: "rotate-left", text: say("Card.initiativeReset") }) },
  turnBegan: {
    routine: true,
    lines: ({ say }, { ship, round }) => ({
      icon: "hourglass-start",
      text: say("Card.turnBegan", { ship: ship.name, round }),
    }),
  },
  loaded: {
    routine: true,
    lines: ({ say, knowsFigures }, { ship, weapon }) =>
      knowsFigures(ship.id) ? { icon: "rotate", text: say("Card.loaded", { ship: ship.name, weapon }) } : [],
  },
  refilled: {
    lines: ({ say }, { ship, hands, weapon }) => ({
      icon: "user-plus",
      text: counted(say, "Card.refilled", hands, { ship: ship.name, weapon }),
    }),
  },
  relieved: {
    lines: ({ say }, { ship, by }) => ({
      icon: "user-plus",
      text: say("Card.relieved", { ship: ship.name, name: crewName(say, by) }),
    }),
  },
  steered: {
    routine: true,
    lines: ({ say }, { ship, steps }) => ({
      icon: "route",
      text: joined([say("Card.steered", { ship: ship.name }), ...steps.map((step) => say(`Step.${step}`))]),
    }),
  },
  throttled: {
    routine: true,
    lines: ({ say }, { ship, speed }) => ({
      icon: "gauge-high",
      text: say("Card.throttled", { ship: ship.name, speed }),
    }),
  },
  coasted: {
    routine: true,
    lines: ({ say }, { ship, hexes }) => ({
      icon: "route",
      text: counted(say, "Card.coasted", hexes, { ship: ship.name }),
    }),
  },
  warning: {
    describesOtherShip: true,
    lines: ({ say, knowsFigures }, { ship, refusal }) => ({
      icon: "triangle-exclamation",
      text: say("Card.warning"),
      note: knowsFigures(ship.id) ? explain(say, refusal) : "",
    }),
  },
  left: { lines: ({ say }, { ship }) => ({ icon: "flag", text: say("Card.left", { ship: ship.name }) }) },
  docked: {
    // The days and the price both give the hull points that were missing.
    lines: ({ say, knowsFigures }, { ship, days, gold }) => ({
      icon: "anchor",
      text: knowsFigures(ship.id)
        ? counted(say, "Card.docked", days, { ship: ship.name, gold })
        : say("Card.dockedLooks", { ship: ship.name }),
    }),
  },
};
