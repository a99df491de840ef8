import type { EventOf } from "../../battle/events.ts";
import { hullState } from "../../rules/ships.ts";
import { conditionIcon } from "../assets.ts";
import { conditionName } from "../conditions.ts";
import { counted, crewName, joined } from "../words.ts";
import type { Line, Reader } from "./line.ts";

export function hullLine(
  { say, knowsFigures }: Reader,
  { ship, cause, before, after }: EventOf<"hull">,
): Line {
  const state = say(`Hull.${hullState(after)}`);
  const text = knowsFigures(ship.id)
    ? say("Card.hull", { ship: ship.name, before, after: after.value, max: after.max })
    : say("Card.hullLooks", { ship: ship.name, state });
  const percent = (points: number): number => Math.max(0, Math.round((100 * points) / after.max));
  return {
    icon: cause === "fire" ? "fire" : "shield-halved",
    text: joined([cause === "fire" && say("Card.burns"), text]),
    ...(knowsFigures(ship.id) && {
      bar: { left: percent(after.value), lost: percent(before - after.value) },
    }),
  };
}

export function woundLine({ say, knowsFigures }: Reader, { ship, who, lost, left }: EventOf<"wound">): Line {
  const values = { name: crewName(say, who), lost, left };
  const line = {
    icon: "user-injured",
    text: say(left > 0 && knowsFigures(ship.id) ? "Card.woundLeft" : "Card.wound", values),
  };
  return left > 0 ? line : { ...line, verdict: { text: say("Card.down"), tone: "bad" } };
}

export function partLine(
  { say, knowsFigures }: Reader,
  { ship, name, hardness, lost, after }: EventOf<"part">,
): Line {
  const text = say(knowsFigures(ship.id) ? "Card.part" : "Card.partLooks", {
    name,
    hardness,
    lost,
    left: after.value,
  });
  return {
    icon: "door-closed",
    text,
    ...(after.value === 0 && { verdict: { text: say("Card.broken"), tone: "bad" } }),
  };
}

export function conditionGainedLine({ say, knowsFigures }: Reader, event: EventOf<"conditionGained">): Line {
  const { ship, kind, subject, turns, days, roll } = event;
  const gained = say("Card.conditionGained", {
    ship: ship.name,
    condition: conditionName(say, kind, subject),
  });
  if (!knowsFigures(ship.id)) return { img: conditionIcon(kind), text: gained };
  const text = joined([
    gained,
    turns !== null && counted(say, "Count.turns", turns),
    days !== null && counted(say, "Count.days", days),
  ]);
  return { img: conditionIcon(kind), text, dice: roll?.dice ?? [] };
}

export function linesLine({ say }: Reader, { change, lines, needed }: EventOf<"lines">): Line {
  const text = counted(say, change < 0 ? "Card.linesCut" : "Card.linesCaught", Math.abs(change), {
    lines,
    needed,
  });
  return {
    icon: "link",
    text,
    verdict: { text: say(lines >= needed ? "Card.held" : "Card.free"), tone: "plain" },
  };
}
