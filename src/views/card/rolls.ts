import type { AttackRoll, Check, EventOf } from "../../battle/events.ts";
import type { D20 } from "../../rules/d20.ts";
import { crewName, joined, modifierViews, signed, sumText } from "../words.ts";
import type { Line, Reader, Verdict } from "./line.ts";

/** More rolls than this are summed up, with the dice folded away beneath. */
const CROWD = 3;

export function d20({ face, total }: D20): Pick<Line, "dice" | "total"> {
  return { dice: [{ sides: 20, face }], total };
}

export function attackVerdict({ say }: Reader, { hit, critical }: AttackRoll): Verdict {
  if (critical) return { text: say("Card.critical"), tone: "grave" };
  return hit ? { text: say("Card.hit"), tone: "good" } : { text: say("Card.miss"), tone: "plain" };
}

export function attackLines({ say, knowsFigures }: Reader, event: EventOf<"attack">): Line[] {
  const { roll, confirmation, critical, defence, guard, defences, target } = event;
  const modifiers = modifierViews(say, event.modifiers);
  const known = knowsFigures(target.id);
  const text = known
    ? say("Card.attackAgainst", { guard: say(`Guard.${guard}`), defence })
    : say("Card.attack");
  const attack = {
    icon: "crosshairs",
    text,
    ...d20(roll),
    modifiers,
    note: known ? sumText(say, defences) : "",
  };
  if (!confirmation) return [attack];
  const verdict: Verdict = critical
    ? { text: say("Card.confirmed"), tone: "grave" }
    : { text: say("Card.unconfirmed"), tone: "plain" };
  return [attack, { icon: "bolt", text: say("Card.threat"), ...d20(confirmation), modifiers, verdict }];
}

export function damageLine({ say }: Reader, { unit, rolls, modifiers, total }: EventOf<"damage">): Line {
  // A critical rolls everything again, so each bonus is shown once, for all the rolls together.
  const flat = rolls.reduce((sum, roll) => sum + roll.flat, 0);
  const repeated = modifiers.map((one) => ({ ...one, value: one.value * rolls.length }));
  const bonuses = [
    ...(flat === 0 ? [] : [{ label: "", value: signed(flat) }]),
    ...modifierViews(say, repeated),
  ];
  return {
    icon: "burst",
    text: say(`Card.damage.${unit}`),
    dice: rolls.flatMap(({ dice }) => dice),
    modifiers: bonuses,
    total,
  };
}

export function criticalLine(
  { say }: Reader,
  { cause, roll, effect, text, movedUp }: EventOf<"critical">,
): Line {
  const result = text || say(effect ? `Critical.${effect}.name` : "Card.noEffect");
  return {
    icon: "triangle-exclamation",
    text: joined([say(`Card.criticalRoll.${cause}`), movedUp && say("Card.movedUp")]),
    dice: roll.dice,
    ...(roll.flat !== 0 && { modifiers: [{ label: "", value: signed(roll.flat) }], total: roll.total }),
    verdict: { text: result, tone: "grave" },
  };
}

export function checkLines({ say }: Reader, { ship, test, reason, dc, rolls }: EventOf<"checks">): Line[] {
  const trial = say("Card.trial", { test: say(`Test.${test}`), dc });
  const line = (check: Check, withTrial: boolean): Line => ({
    text: joined([check.by ? crewName(say, check.by) : ship.name, withTrial && trial]),
    ...d20(check),
    modifiers: check.total === check.face ? [] : [{ label: "", value: signed(check.total - check.face) }],
    verdict: {
      text: say(`Check.${reason}.${check.passed ? "passed" : "failed"}`),
      tone: check.passed ? "good" : "bad",
    },
  });
  if (rolls.length <= CROWD) return rolls.map((check) => ({ icon: "dice-d20", ...line(check, true) }));

  const passed = rolls.filter((check) => check.passed).length;
  const named = rolls.filter(({ by }) => by?.id).map((check) => ({ icon: "dice-d20", ...line(check, true) }));
  const details = rolls.filter(({ by }) => !by?.id).map((check) => line(check, false));
  const text = joined([trial, say("Card.crowd", { passed, count: rolls.length })]);
  return [{ icon: "people-group", text, details }, ...named];
}

export function initiativeLine(
  { say }: Reader,
  { ship, face, modifiers, decidedBy, rollOff, initiative }: EventOf<"initiative">,
): Line {
  const faces = [...(face === null ? [] : [face]), ...rollOff];
  return {
    text: joined([
      ship.name,
      rollOff.length > 0 && say("Card.rollOff"),
      decidedBy && say(`Card.tieBreak.${decidedBy}`),
    ]),
    dice: faces.map((rolled) => ({ sides: 20, face: rolled })),
    modifiers: modifierViews(say, modifiers),
    total: initiative,
  };
}
