import type { EventOf } from "../../../../engine/events.ts";
import { conditionIcon } from "../../../../ui/assets.ts";
import { gaugeBar, type Line, type Reader } from "../../../../ui/cards/line.ts";
import { counted, crewName, joined } from "../../../../ui/i18n.ts";
import { conditionName, iconOf } from "../common/conditions.ts";
import { stateName } from "../common/context.ts";

function resistanceNote(t: Reader["t"], resisted: number, lost: number): string {
  return t(resisted < 0 ? "Heroes.vulnerable" : lost > 0 ? "Heroes.resists" : "Heroes.immune");
}

export function hullLine(
  { t, knowsFigures }: Reader,
  { ship, cause, before, after, creature, inHitPoints, resisted }: EventOf<"hull">,
): Line {
  const state = stateName(t, after, creature);
  const text = knowsFigures(ship.id)
    ? t(inHitPoints ? "Monster.hitPoints" : creature ? "Creature.body" : "Card.hull", {
        ship: ship.name,
        before,
        after: after.value,
        max: after.max,
      })
    : t("Card.hullLooks", { ship: ship.name, state });
  return {
    icon: cause === "fire" ? "fire" : "shield-halved",
    text: joined([cause === "fire" && t("Card.burns"), cause === "mended" && t("Card.mended"), text]),
    ...(resisted && knowsFigures(ship.id) && { note: resistanceNote(t, resisted, before - after.value) }),
    ...(knowsFigures(ship.id) && { bar: gaugeBar(before, after) }),
  };
}

export function woundLine(
  { t, knowsFigures }: Reader,
  { ship, who, lost, left, resisted }: EventOf<"wound">,
): Line {
  const values = { name: crewName(t, who), lost, left };
  const line = {
    icon: "user-injured",
    isOfCrowd: who.name === null,
    ...(resisted && { note: resistanceNote(t, resisted, lost) }),
    text: t(left > 0 && knowsFigures(ship.id) ? "Card.woundLeft" : "Card.wound", values),
  };
  return left > 0 ? line : { ...line, verdict: { text: t("Card.down"), tone: "bad" } };
}

export function partLine(
  { t, knowsFigures }: Reader,
  { ship, name, hardness, lost, after }: EventOf<"part">,
): Line {
  const text = t(knowsFigures(ship.id) ? "Card.part" : "Card.partLooks", {
    name,
    hardness,
    lost,
    left: after.value,
  });
  return {
    icon: "door-closed",
    text,
    ...(after.value === 0 && { verdict: { text: t("Card.broken"), tone: "bad" } }),
  };
}

export function conditionGainedLine({ t, knowsFigures }: Reader, event: EventOf<"conditionGained">): Line {
  const { ship, kind, subject, turns, days, roll } = event;
  const gained = t("Card.conditionGained", {
    ship: ship.name,
    condition: conditionName(t, kind, subject),
  });
  if (!knowsFigures(ship.id)) return { img: conditionIcon(iconOf(kind)), text: gained };
  const text = joined([
    gained,
    turns !== null && counted(t, "Count.turns", turns),
    days !== null && counted(t, "Count.days", days),
  ]);
  return { img: conditionIcon(iconOf(kind)), text, dice: roll?.dice ?? [] };
}

export function linesLine({ t }: Reader, { ship, target, change, lines, needed }: EventOf<"lines">): Line {
  const text = counted(t, change < 0 ? "Card.linesCut" : "Card.linesCaught", Math.abs(change), {
    lines,
    needed,
    ship: ship.name,
    target: target.name,
  });
  return {
    icon: "link",
    text,
    verdict: { text: t(lines >= needed ? "Card.held" : "Card.free"), tone: "plain" },
  };
}
