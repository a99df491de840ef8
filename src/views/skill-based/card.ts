import type { SkillEvents, SkillRoll } from "../../battle/skill-based/events.ts";
import { gmOnly, type Line, type Tellers } from "../card/line.ts";
import { d20 } from "../card/rolls.ts";
import { counted, joined, modifierViews, type Say, signed, sumText } from "../words.ts";

function rollLine(say: Say, text: string, roll: SkillRoll): Line {
  return {
    icon: "dice-d20",
    text: joined([text, roll.by?.name]),
    ...d20(roll),
    modifiers: modifierViews(say, roll.modifiers),
  };
}

export const SKILL_TELLERS: Tellers<SkillEvents> = {
  watch: {
    shownTo: gmOnly,
    under: "Encounter.rolls",
    lines: ({ say }, { ship: { name: ship }, spot, hide }) => [
      rollLine(say, say("Encounter.spots", { ship }), spot),
      ...(hide ? [rollLine(say, say("Encounter.hides", { ship }), hide)] : []),
    ],
  },
  sightline: {
    shownTo: gmOnly,
    under: "Encounter.sightlines",
    lines: ({ say }, { ship, target, spot, hide, modifiers, hexes }) => ({
      icon: hexes === null ? "eye-slash" : "eye",
      text: say("Encounter.looksFor", { ship: ship.name, target: target.name }),
      note: say("Encounter.margin", { spot, hide, parts: sumText(say, modifiers) }),
      verdict: {
        text: hexes === null ? say("Encounter.never") : counted(say, "Count.hexes", hexes),
        tone: "plain",
      },
    }),
  },
  sighted: {
    lines: ({ say }, { ship }) => ({ icon: "eye", text: say("Encounter.sighted", { ship: ship.name }) }),
  },
  ambush: {
    shownTo: gmOnly,
    lines: ({ say }, { ship }) => ({
      icon: "user-ninja",
      text: say("Encounter.ambush", { ship: ship.name }),
    }),
  },
  pursuit: {
    heading: ({ say }, { target, gap }) => ({
      title: say("Pursuit.title", { target: target.name }),
      subtitle: counted(say, "Pursuit.behind", gap),
    }),
  },
  paced: {
    describesOtherShip: true,
    lines: ({ say }, { ship, roll, bonus, rating }) => ({
      ...(roll ? rollLine(say, ship.name, roll) : { icon: "route", text: ship.name }),
      verdict: {
        text: say(bonus === 0 ? "Pursuit.rating" : "Pursuit.changedRating", { rating, bonus: signed(bonus) }),
        tone: bonus === 0 ? "plain" : bonus > 0 ? "good" : "bad",
      },
    }),
  },
  gap: {
    lines: ({ say }, { ship, before, after }) => ({
      icon: "ruler-horizontal",
      text: say("Pursuit.gap", { ship: ship.name, before, after }),
      ...(after === 0 && { verdict: { text: say("Pursuit.caught"), tone: "grave" } }),
    }),
  },
  chaseBegins: {
    lines: ({ say }, { ship, target, round }) => ({
      icon: "route",
      text: say("Pursuit.begins", { ship: ship.name, target: target.name, round }),
    }),
  },
  flees: {
    lines: ({ say }, { ship }) => ({ icon: "angles-right", text: say("Pursuit.flees", { ship: ship.name }) }),
  },
  brokeOff: {
    lines: ({ say }, { ship, target }) => ({
      icon: "flag",
      text: say("Pursuit.over", { ship: ship.name, target: target.name }),
    }),
  },
  outpiloted: {
    lines: ({ say }, { ship, target, own, other }) => [
      rollLine(say, ship.name, own),
      rollLine(say, target.name, other),
    ],
    verdict: ({ say }, { won }) => ({
      text: say(won ? "Piloting.closesIn" : "Piloting.evaded"),
      tone: "plain",
    }),
  },
  piloted: {
    heading: ({ say }, { ship, task, weapons }) => ({
      title: say(`Task.${task}`),
      subtitle: joined([ship.name, ...weapons]),
    }),
    verdict: ({ say }, { passed }) => ({
      text: say(passed ? "Piloting.passed" : "Piloting.failed"),
      tone: passed ? "good" : "bad",
    }),
    lines({ say }, { dc, roll, taken }) {
      const line = rollLine(say, say("Piloting.check", { dc }), roll);
      return taken ? { ...line, dice: [], text: joined([line.text, say(`Take.${roll.face}`)]) } : line;
    },
  },
};
