import { type D20, sum } from "../../../../engine/dice/d20.ts";
import type { EventOf } from "../../../../engine/events.ts";
import type { Line, Reader, Verdict } from "../../../../ui/cards/line.ts";
import { crewName, joined, modifierViews, signed, sumText, type Translate } from "../../../../ui/i18n.ts";
import type { Check } from "../../events.ts";
import type { AttackRoll } from "../../rolls/attacks.ts";
import type { SkillRoll } from "../../rolls/checks.ts";

/** More rolls than this are summed up, with the dice folded away beneath. */
const CROWD = 3;

export function d20({ face, total }: D20): Pick<Line, "dice" | "total"> {
  return { dice: [{ sides: 20, face }], total };
}

export function attackVerdict({ t }: Reader, { hit, critical }: AttackRoll): Verdict {
  if (critical) return { text: t("Card.critical"), tone: "grave" };
  return hit ? { text: t("Card.hit"), tone: "good" } : { text: t("Card.miss"), tone: "plain" };
}

export function attackLines({ t, knowsFigures }: Reader, event: EventOf<"attack">): Line[] {
  const { roll, confirmation, critical, defence, guard, defences, target } = event;
  const modifiers = modifierViews(t, event.modifiers);
  const known = knowsFigures(target.id);
  const text = known ? t("Card.attackAgainst", { guard: t(`Guard.${guard}`), defence }) : t("Card.attack");
  // Anyone can see the cover.
  const cover = defences.find(({ label }) => label === "cover");
  const attack = {
    icon: "crosshairs",
    text,
    ...d20(roll),
    modifiers,
    note: known ? sumText(t, defences) : cover ? t("Card.cover", { bonus: signed(cover.value) }) : "",
  };
  if (!confirmation) return [attack];
  const verdict: Verdict = critical
    ? { text: t("Card.confirmed"), tone: "grave" }
    : { text: t("Card.unconfirmed"), tone: "plain" };
  return [attack, { icon: "bolt", text: t("Card.threat"), ...d20(confirmation), modifiers, verdict }];
}

export function criticalName(t: Translate, { effect, text }: EventOf<"critical">): string {
  return text || t(effect ? `Critical.${effect}.name` : "Card.noEffect");
}

export function criticalLine({ t }: Reader, event: EventOf<"critical">): Line {
  const { cause, roll, movedUp } = event;
  return {
    icon: "triangle-exclamation",
    text: joined([t(`Card.criticalRoll.${cause}`), movedUp && t("Card.movedUp")]),
    dice: roll.dice,
    ...(roll.flat !== 0 && { modifiers: [{ label: "", value: signed(roll.flat) }], total: roll.total }),
    verdict: { text: criticalName(t, event), tone: "grave" },
  };
}

export function checkLines(
  { t }: Reader,
  { ship, test, reason, dc, rolls, modifiers = [] }: EventOf<"checks">,
): Line[] {
  const trial = t("Card.trial", { test: t(`Test.${test}`), dc });
  const own = ({ total, face }: Check): number => total - face - sum(modifiers);
  const line = (check: Check, withTrial: boolean): Line => ({
    text: joined([check.by ? crewName(t, check.by) : ship.name, withTrial && trial]),
    ...d20(check),
    modifiers: [
      ...(own(check) === 0 ? [] : [{ label: "", value: signed(own(check)) }]),
      ...modifierViews(t, modifiers),
    ],
    verdict: {
      text: t(`Check.${reason}.${check.passed ? "passed" : "failed"}`),
      tone: check.passed ? "good" : "bad",
    },
  });
  if (rolls.length <= CROWD) return rolls.map((check) => ({ icon: "dice-d20", ...line(check, true) }));

  const passed = rolls.filter((check) => check.passed).length;
  const named = rolls.filter(({ by }) => by?.id).map((check) => ({ icon: "dice-d20", ...line(check, true) }));
  const details = rolls.filter(({ by }) => !by?.id).map((check) => line(check, false));
  const text = joined([trial, t("Card.crowd", { passed, count: rolls.length })]);
  return [{ icon: "people-group", text, details }, ...named];
}

export function initiativeLine(
  { t }: Reader,
  { ship, face, modifiers, decidedBy, rollOff, initiative }: EventOf<"initiative">,
): Line {
  const faces = [...(face === null ? [] : [face]), ...rollOff];
  return {
    text: joined([
      ship.name,
      rollOff.length > 0 && t("Card.rollOff"),
      decidedBy && t(`Card.tieBreak.${decidedBy}`),
    ]),
    dice: faces.map((rolled) => ({ sides: 20, face: rolled })),
    modifiers: modifierViews(t, modifiers),
    total: initiative,
  };
}

export function rollLine(t: Translate, text: string, roll: SkillRoll): Line {
  return {
    icon: "dice-d20",
    text: joined([text, roll.by?.name]),
    ...d20(roll),
    modifiers: modifierViews(t, roll.modifiers),
  };
}
