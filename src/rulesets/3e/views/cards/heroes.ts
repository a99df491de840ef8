import type { EventOf } from "../../../../engine/events.ts";
import { type EventFormatters, type Reader, sentence } from "../../../../ui/cards/line.ts";
import { captionOn } from "../../../../ui/effects/captions.ts";
import type { Cue } from "../../../../ui/effects/cue.ts";
import { counted, crewName, joined, type Translate } from "../../../../ui/i18n.ts";
import type { HeroEvents } from "../../heroes/events.ts";
import { strikeEffect } from "./effects.ts";

function markName(t: Translate, { kind, at, mark, target }: EventOf<"used">): string {
  if (kind !== "attack") return target.name;
  if (mark && at === "person") return crewName(t, mark);
  return t(`Heroes.at.${at}`, { ship: target.name, weapon: mark?.weapon ?? "" });
}

function usedEffect(reader: Reader, event: EventOf<"used">): Cue {
  return event.kind === "attack" ? strikeEffect(reader, event) : captionOn(event.target, "good", event.name);
}

export const HERO_FORMATTERS: EventFormatters<HeroEvents> = {
  used: {
    effect: usedEffect,
    open: ["name", "kind", "delivery"],
    heading: ({ t }, event) => ({
      title: event.name,
      subtitle: joined([
        t(event.kind === "attack" ? "Card.at" : event.kind === "help" ? "Heroes.on" : "Heroes.for", {
          ship: crewName(t, event.by),
          target: markName(t, event),
        }),
        !!event.hexes && counted(t, "Count.hexes", event.hexes),
      ]),
    }),
    lines: ({ t }, { byHost }) => (byHost ? { icon: "dice-d20", text: t("Heroes.byHost") } : []),
  },
  spent: {
    // What someone has left is one of their ship's figures.
    shownTo: ({ knowsFigures }, { ship }) => knowsFigures(ship.id),
    figures: ["level", "count", "left"],
    lines: ({ t }, { level, count, left }) => ({
      icon: level === null ? "hourglass-half" : "wand-sparkles",
      text: level === null ? t("Heroes.spentUses", { count, left }) : t("Heroes.spentSlot", { level, left }),
    }),
  },
  unharmed: { lines: sentence("shield-halved", "Heroes.unharmed") },
  healed: {
    effect: (_, { ship, gained }) => ({
      kind: "amount",
      on: { ship: ship.id },
      tone: "good",
      amount: gained,
    }),
    open: ["gained"],
    figures: ["left"],
    lines: ({ t, knowsFigures }, { ship, who, gained, left }) => ({
      icon: "heart-pulse",
      text: t(knowsFigures(ship.id) ? "Heroes.healedLeft" : "Heroes.healed", {
        name: crewName(t, who),
        gained,
        left,
      }),
      ...(left > 0 && left <= gained && { verdict: { text: t("Heroes.upAgain"), tone: "good" } }),
    }),
  },
  revived: {
    open: ["hands"],
    lines: ({ t }, { hands }) => ({ icon: "heart-pulse", text: counted(t, "Heroes.revived", hands) }),
  },
  rested: {
    shownTo: ({ isInsider }, { ship }) => isInsider(ship.id),
    lines: ({ t }, { people }) => ({
      icon: "bed",
      text: t("Heroes.rested", { names: people.map(({ name }) => name).join(", ") }),
    }),
  },
};
