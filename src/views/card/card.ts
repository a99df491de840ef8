import type { BattleEvent } from "../../battle/events.ts";
import { conditionIcon } from "../assets.ts";
import { conditionName } from "../conditions.ts";
import { counted, crewName, explain, joined, type Say } from "../words.ts";
import type { Line, Reader, Section } from "./line.ts";
import { conditionGainedLine, hullLine, linesLine, partLine, woundLine } from "./results.ts";
import { attackLines, attackVerdict, checkLines, criticalLine, damageLine, initiativeLine } from "./rolls.ts";

/** What the map, the sheet and the tracker already show. Alone, these earn no chat card. */
const ROUTINE: readonly BattleEvent["type"][] = ["steered", "turnBegan", "loaded", "coasted"];

export function isNews(event: BattleEvent): boolean {
  return !ROUTINE.includes(event.type);
}

/** An attack opens a section, and all that follows from it goes beneath. */
function heading(say: Say, event: BattleEvent): Omit<Section, "lines"> | null {
  switch (event.type) {
    case "shot": {
      const marks = event.marks.map((mark) => crewName(say, mark)).join(", ");
      const subtitle = joined([
        say("Card.at", { ship: event.ship.name, target: event.target.name }),
        counted(say, "Count.hexes", event.hexes),
        event.leader !== null && say("Card.ledBy", { name: event.leader }),
        marks && say("Card.marks", { marks }),
      ]);
      return { title: event.weapon, img: event.img, subtitle };
    }
    case "collision":
      return {
        title: say(`Card.collision.${event.kind}`, { ship: event.ship.name, target: event.target.name }),
        subtitle: joined([
          say(`Approach.${event.approach}`),
          event.kind !== "shear" && say("Card.closing", { closing: event.closing }),
        ]),
      };
    case "harm": {
      const { ship, target, by, feet, hexes } = event;
      const subtitle = joined([
        by === null && ship.id === target.id
          ? target.name
          : say("Card.at", { ship: by ?? ship.name, target: target.name }),
        feet !== null && say("Card.feet", { feet }),
        hexes !== null && counted(say, "Count.hexes", hexes),
      ]);
      return { title: event.name, subtitle };
    }
    default:
      return null;
  }
}

function linesOf(reader: Reader, event: BattleEvent): Line | Line[] {
  const { say } = reader;
  const ship = event.ship.name;
  switch (event.type) {
    case "shot":
    case "collision":
    case "harm":
      return [];
    case "initiative":
      return initiativeLine(reader, event);
    case "attack":
      return attackLines(reader, event);
    case "critical":
      return criticalLine(reader, event);
    case "damage":
      return damageLine(reader, event);
    case "checks":
      return checkLines(reader, event);
    case "hull":
      return hullLine(reader, event);
    case "part":
      return partLine(reader, event);
    case "wound":
      return woundLine(reader, event);
    case "lines":
      return linesLine(reader, event);
    case "conditionGained":
      return conditionGainedLine(reader, event);
    case "conditionEnded":
      return {
        icon: "check",
        text: say("Card.conditionEnded", { ship, condition: conditionName(say, event.kind, event.subject) }),
      };
    case "impact":
      return {
        icon: "burst",
        text: say(`Card.impact.${event.share}`, {
          ship,
          closing: event.closing,
          weight: Math.ceil(event.tons / 10),
        }),
        total: event.total,
      };
    case "wrecked":
      return {
        img: conditionIcon("wrecked"),
        text: ship,
        verdict: { text: say("Card.wrecked"), tone: "grave" },
      };
    case "turnBegan":
      return { icon: "hourglass-start", text: say("Card.turnBegan", { ship, round: event.round }) };
    case "loaded":
      return reader.knowsFigures(event.ship.id)
        ? { icon: "rotate", text: say("Card.loaded", { ship, weapon: event.weapon }) }
        : [];
    case "refilled":
      return {
        icon: "user-plus",
        text: counted(say, "Card.refilled", event.hands, { ship, weapon: event.weapon }),
      };
    case "relieved":
      return { icon: "user-plus", text: say("Card.relieved", { ship, name: crewName(say, event.by) }) };
    case "steered":
      return {
        icon: "route",
        text: joined([say("Card.steered", { ship }), ...event.steps.map((step) => say(`Step.${step}`))]),
      };
    case "coasted":
      return { icon: "route", text: counted(say, "Card.coasted", event.hexes, { ship }) };
    case "warning":
      return {
        icon: "triangle-exclamation",
        text: say("Card.warning", { reason: explain(say, event.refusal) }),
      };
    case "left":
      return { icon: "flag", text: say("Card.left", { ship }) };
    case "docked":
      return { icon: "anchor", text: counted(say, "Card.docked", event.days, { ship, gold: event.gold }) };
  }
}

/** One action as this reader may know it. Empty if none of it is theirs to see. */
export function cardSections(reader: Reader, events: readonly BattleEvent[]): Section[] {
  const { say } = reader;
  const sections: Section[] = [];
  for (const event of events.filter(({ ship }) => reader.sees(ship.id))) {
    const opened = heading(say, event);
    const title = event.type === "initiative" ? say("Card.initiative") : "";
    if (opened || sections.length === 0) sections.push({ title, ...opened, lines: [] });
    const section = sections.at(-1) as Section;
    if (event.type === "attack") section.verdict = attackVerdict(say, event);
    section.lines.push(...[linesOf(reader, event)].flat());
  }
  return sections.filter(({ title, lines }) => title !== "" || lines.length > 0);
}
