import type { EventOf } from "../../../../engine/events.ts";
import {
  type EventFormatters,
  type Line,
  type Reader,
  type Section,
  sentence,
} from "../../../../ui/cards/line.ts";
import { counted, joined, signed, type Translate } from "../../../../ui/i18n.ts";
import type { Party } from "../../crew/fighters.ts";
import type { BoardingEvents } from "../../events.ts";
import { partyName } from "../common/context.ts";
import { strikeEffect } from "./effects.ts";
import { d20 } from "./rolls.ts";

function names(t: Translate, parties: readonly Party[]): string {
  return parties.map((party) => partyName(t, party)).join(", ");
}

function meleeLine({ t, knowsFigures }: Reader, { target, defence, blows }: EventOf<"melee">): Line {
  const hits = blows.filter(({ damage }) => damage).length;
  const against =
    knowsFigures(target.id) && t("Card.attackAgainst", { guard: t("Guard.armourClass"), defence });
  const details = blows.flatMap(({ roll, damage }): Line[] => [
    {
      text: t("Card.attack"),
      ...d20(roll),
      verdict: { text: t(damage ? "Card.hit" : "Card.miss"), tone: damage ? "good" : "plain" },
    },
    ...(damage ? [{ text: t("Card.damage.hitPoints"), dice: damage.dice, total: damage.total }] : []),
  ]);
  return {
    icon: "people-group",
    text: joined([against, t("Deck.hits", { hits, count: blows.length })]),
    details,
  };
}

function resultHeading({ t, gm, isInsider }: Reader, event: EventOf<"mapResult">): Omit<Section, "lines"> {
  const { ship, target, outcome } = event;
  const mayTake = target && event.prize && (gm || isInsider(target.id));
  return {
    title: ship.name,
    subtitle: target ? t("Deck.heldBy", { ship: target.name }) : "",
    verdict: { text: t(`Deck.outcome.${outcome}`), tone: target ? "grave" : "plain" },
    buttons: mayTake
      ? [{ form: "takePrize", label: t("Deck.takePrize"), ship: ship.id, other: target.id }]
      : [],
  };
}

function resultLines({ t }: Reader, { hands, fell, yielded }: EventOf<"mapResult">): Line[] {
  const fallen = [...fell, ...(hands > 0 ? [counted(t, "Deck.hands", hands)] : [])].join(", ");
  return [
    { icon: "user-injured", text: fallen ? t("Deck.fell", { names: fallen }) : t("Deck.nobodyFell") },
    ...(yielded.length > 0 ? [{ icon: "flag", text: t("Deck.yielded", { names: yielded.join(", ") }) }] : []),
  ];
}

export const BOARDING_FORMATTERS: EventFormatters<BoardingEvents> = {
  fightBegan: { lines: sentence("hand-fist", "Deck.began") },
  fightEnded: { lines: sentence("check", "Deck.ended") },
  shipActs: { routine: true, bookkeeping: true, lines: sentence("sailboat", "Deck.shipActs") },
  deckWon: {
    lines: ({ t }, { ship, target }) => ({
      icon: "flag-checkered",
      text: t(ship.id === target.id ? "Deck.cleared" : "Deck.won", { ship: ship.name, target: target.name }),
      verdict: { text: t("Deck.wonVerdict"), tone: "grave" },
    }),
  },
  prize: { lines: sentence("flag-checkered", "Deck.prize") },
  handsDown: {
    lines: ({ t }, { ship, hands }) => ({
      icon: "user-injured",
      text: counted(t, "Deck.handsDown", hands, { ship: ship.name }),
    }),
  },
  // A turn of the autopilot would at once put the result beyond Undo.
  mapResult: { heading: resultHeading, lines: resultLines, pausesAutopilot: true },
  characterInitiative: {
    under: "Deck.initiative",
    lines: ({ t }, event) => ({
      text: partyName(t, event),
      ...d20(event.roll),
      modifiers: [{ label: "", value: signed(event.roll.total - event.roll.face) }],
    }),
  },
  stepBegan: {
    bookkeeping: true,
    routine: true,
    lines: ({ t }, event) => ({
      icon: "person",
      text: t("Deck.step", { round: event.round, name: partyName(t, event) }),
    }),
  },
  crossed: {
    lines: ({ t }, { target, parties, by }) => ({
      icon: by === "teleport" ? "wand-sparkles" : "person-running",
      text: t(`Deck.crossed.${by}`, { names: names(t, parties), target: target.name }),
    }),
  },
  strike: {
    effect: strikeEffect,
    open: ["attack", "delivery"],
    heading: ({ t }, event) => ({
      title: event.attack ?? t("Deck.melee"),
      subtitle: joined([
        t("Card.at", { ship: partyName(t, event), target: names(t, event.marks) }),
        event.opportunity && t("Deck.opportunity"),
      ]),
    }),
  },
  melee: {
    effect: (_, { blows }) => ({ kind: "result", hit: blows.some(({ damage }) => damage) }),
    lines: meleeLine,
  },
  readied: {
    lines: ({ t }, event) => ({
      icon: "stopwatch",
      text: t("Deck.readied", { name: partyName(t, event) }),
    }),
  },
  granted: {
    lines: ({ t }, event) => ({ icon: "bolt", text: t("Deck.granted", { name: partyName(t, event) }) }),
  },
  waylaid: {
    pausesAutopilot: true,
    lines: ({ t }, { ship, target, names: readied, stopped }) => ({
      icon: "triangle-exclamation",
      text: t("Deck.waylaid", { ship: ship.name, target: target.name, names: readied.join(", ") }),
      note: stopped ? t("Deck.stopped") : "",
    }),
  },
  provokes: { routine: true, lines: sentence("shield", "Deck.provokes") },
};
