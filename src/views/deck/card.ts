import type { DeckEvents, Party } from "../../battle/deck/events.ts";
import type { EventOf } from "../../battle/events.ts";
import type { Line, Reader, Tellers } from "../card/line.ts";
import { d20 } from "../card/rolls.ts";
import { joined, partyName, type Say, signed } from "../words.ts";

function names(say: Say, parties: readonly Party[]): string {
  return parties.map((party) => partyName(say, party)).join(", ");
}

function meleeLine({ say, knowsFigures }: Reader, { target, defence, blows }: EventOf<"melee">): Line {
  const hits = blows.filter(({ damage }) => damage).length;
  const against =
    knowsFigures(target.id) && say("Card.attackAgainst", { guard: say("Guard.armourClass"), defence });
  const details = blows.flatMap(({ roll, damage }): Line[] => [
    {
      text: say("Card.attack"),
      ...d20(roll),
      verdict: { text: say(damage ? "Card.hit" : "Card.miss"), tone: damage ? "good" : "plain" },
    },
    ...(damage ? [{ text: say("Card.damage.hitPoints"), dice: damage.dice, total: damage.total }] : []),
  ]);
  return {
    icon: "people-group",
    text: joined([against, say("Deck.hits", { hits, count: blows.length })]),
    details,
  };
}

/** A line that names only the ship, and the other ship if there is one. */
function plain(
  icon: string,
  key: string,
): (reader: Reader, event: { ship: { name: string }; target?: { name: string } }) => Line {
  return ({ say }, { ship, target }) => ({
    icon,
    text: say(key, { ship: ship.name, target: target?.name ?? "" }),
  });
}

export const DECK_TELLERS: Tellers<DeckEvents> = {
  fightBegan: { lines: plain("hand-fist", "Deck.began") },
  fightEnded: { lines: plain("check", "Deck.ended") },
  shipActs: { routine: true, lines: plain("sailboat", "Deck.shipActs") },
  surrendered: { lines: plain("flag", "Deck.surrendered") },
  prize: { lines: plain("flag-checkered", "Deck.prize") },
  characterInitiative: {
    under: "Deck.initiative",
    lines: ({ say }, event) => ({
      text: partyName(say, event),
      ...d20(event.roll),
      modifiers: [{ label: "", value: signed(event.roll.total - event.roll.face) }],
    }),
  },
  stepBegan: {
    routine: true,
    lines: ({ say }, event) => ({
      icon: "person",
      text: say("Deck.step", { round: event.round, name: partyName(say, event) }),
    }),
  },
  crossed: {
    lines: ({ say }, { target, parties, by }) => ({
      icon: by === "teleport" ? "wand-sparkles" : "person-running",
      text: say(`Deck.crossed.${by}`, { names: names(say, parties), target: target.name }),
    }),
  },
  strike: {
    heading: ({ say }, event) => ({
      title: event.attack ?? say("Deck.melee"),
      subtitle: joined([
        say("Card.at", { ship: partyName(say, event), target: names(say, event.marks) }),
        event.opportunity && say("Deck.opportunity"),
      ]),
    }),
  },
  melee: { lines: meleeLine },
  readied: {
    lines: ({ say }, event) => ({
      icon: "stopwatch",
      text: say("Deck.readied", { name: partyName(say, event) }),
    }),
  },
  granted: {
    lines: ({ say }, event) => ({ icon: "bolt", text: say("Deck.granted", { name: partyName(say, event) }) }),
  },
  waylaid: {
    lines: ({ say }, { ship, target, names: readied, stopped }) => ({
      icon: "triangle-exclamation",
      text: say("Deck.waylaid", { ship: ship.name, target: target.name, names: readied.join(", ") }),
      note: stopped ? say("Deck.stopped") : "",
    }),
  },
  provokes: {
    routine: true,
    lines: ({ say }, { weapon }) => ({ icon: "shield", text: say("Deck.provokes", { weapon }) }),
  },
};
