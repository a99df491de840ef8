import { type EventFormatters, sentence } from "../../../ui/cards/line.ts";
import { counted, joined, signed } from "../../../ui/i18n.ts";
import { rollLine } from "../../3e/views/cards/rolls.ts";
import type { SkillEvents } from "../state.ts";

export const SKILL_FORMATTERS: EventFormatters<SkillEvents> = {
  jockeyed: {
    heading: ({ t }, { ship, target }) => ({
      title: t("Piloting.position"),
      subtitle: t("Piloting.against", { ship: ship.name, target: target.name }),
    }),
    verdict: ({ t }, { facing }) => ({
      text: t(facing ? "Piloting.won" : "Piloting.evaded"),
      tone: facing ? "good" : "plain",
    }),
    lines: ({ t }, { ship, target, own, other, facing, dogfight, weapons }) => [
      rollLine(t, ship.name, own),
      rollLine(t, target.name, other),
      ...(facing
        ? [
            {
              icon: "crosshairs",
              text: joined([...weapons, t(dogfight ? `Facing3D.${facing}` : `Facing.${facing}`)]),
              note: dogfight && facing === "beam" ? t("Piloting.overhead", { ship: target.name }) : "",
            },
          ]
        : []),
    ],
  },
  pursuit: {
    heading: ({ t }, { target, gap }) => ({
      title: t("Pursuit.title", { target: target.name }),
      subtitle: counted(t, "Pursuit.behind", gap),
    }),
  },
  paced: {
    describesOtherShip: true,
    lines: ({ t }, { ship, roll, bonus, rating }) => ({
      ...(roll ? rollLine(t, ship.name, roll) : { icon: "route", text: ship.name }),
      verdict: {
        text: t(bonus === 0 ? "Pursuit.rating" : "Pursuit.changedRating", { rating, bonus: signed(bonus) }),
        tone: bonus === 0 ? "plain" : bonus > 0 ? "good" : "bad",
      },
    }),
  },
  gap: {
    lines: ({ t }, { ship, before, after }) => ({
      icon: "ruler-horizontal",
      text: t("Pursuit.gap", { ship: ship.name, before, after }),
      ...(after === 0 && { verdict: { text: t("Pursuit.caught"), tone: "grave" } }),
    }),
  },
  chaseBegins: { lines: sentence("route", "Pursuit.begins") },
  flees: { lines: sentence("angles-right", "Pursuit.flees") },
  brokeOff: { lines: sentence("flag", "Pursuit.over") },
  outpiloted: {
    lines: ({ t }, { ship, target, own, other }) => [
      rollLine(t, ship.name, own),
      rollLine(t, target.name, other),
    ],
    verdict: ({ t }, { won }) => ({
      text: t(won ? "Piloting.closesIn" : "Piloting.evaded"),
      tone: "plain",
    }),
  },
  piloted: {
    heading: ({ t }, { ship, task, weapons }) => ({
      title: t(`Task.${task}`),
      subtitle: joined([ship.name, ...weapons]),
    }),
    verdict: ({ t }, { passed }) => ({
      text: t(passed ? "Piloting.passed" : "Piloting.failed"),
      tone: passed ? "good" : "bad",
    }),
    lines({ t }, { dc, roll, taken }) {
      const line = rollLine(t, t("Piloting.check", { dc }), roll);
      return taken ? { ...line, dice: [], text: joined([line.text, t(`Take.${roll.face}`)]) } : line;
    },
  },
};
