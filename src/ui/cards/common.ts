import { sumBy } from "es-toolkit";
import type { CommonEvents, EventOf } from "../../engine/events.ts";
import { captionOn } from "../effects/captions.ts";
import { counted, explain, joined, modifierViews, signed } from "../i18n.ts";
import { sideName } from "../sides.ts";
import { type EventFormatters, type Line, type Reader, sentence } from "./line.ts";

export const COMMON_FORMATTERS: EventFormatters<CommonEvents> = {
  initiativeReset: { lines: sentence("rotate-left", "Card.initiativeReset") },
  turnBegan: {
    open: ["round"],
    routine: true,
    bookkeeping: true,
    lines: sentence("hourglass-start", "Card.turnBegan"),
  },
  damage: { lines: damageLine, open: ["unit", "total"], describesOtherShip: true },
  warning: {
    describesOtherShip: true,
    lines: ({ t, knowsFigures }, { ship, refusal }) => ({
      icon: "triangle-exclamation",
      text: t("Card.warning"),
      note: knowsFigures(ship.id) ? explain(t, refusal) : "",
    }),
  },
  faceRolled: { lines: sentence("triangle-exclamation", "Card.faceRolled") },
  surrendered: {
    effect: ({ t }, { ship }) => captionOn(ship, "grave", t("Ending.fate.surrendered")),
    lines: sentence("flag", "Deck.surrendered"),
  },
  morale: { lines: moraleLine, open: ["result"] },
  battleEnded: {
    open: ["rounds", "outcome", "winner"],
    heading: ({ t }, { rounds, outcome, winner }) => ({
      title: t(`Verdict.${outcome}`, { side: sideName(t, winner) }),
      subtitle: counted(t, "Ending.after", rounds),
    }),
  },
  losses: { lines: lossesLine },
  fightsOn: { lines: sentence("hand-fist", "Morale.fightsOn") },
  left: { lines: sentence("flag", "Card.left") },
};

const FATE_ICONS = {
  standing: "sailboat",
  lost: "skull",
  fled: "wind",
  surrendered: "flag",
  taken: "flag-checkered",
};

function lossesLine(
  { t, knowsFigures }: Reader,
  { ship, fate, damage, casualties }: EventOf<"losses">,
): Line {
  const losses = joined([
    !!damage && t("Ending.damage", { damage }),
    casualties > 0 && counted(t, "Ending.casualties", casualties),
  ]);
  return {
    icon: FATE_ICONS[fate],
    text: ship.name,
    ...(fate !== "standing" && {
      verdict: { text: t(`Ending.fate.${fate}`), tone: fate === "lost" ? "grave" : "bad" },
    }),
    note: knowsFigures(ship.id) ? losses || (damage === null ? "" : t("Ending.noLosses")) : "",
  };
}

/** Anyone sees the die and what comes of it, but only those who know a ship see what it needed. */
function moraleLine(
  { t, knowsFigures }: Reader,
  { ship, cause, dc, roll, modifiers, result }: EventOf<"morale">,
): Line {
  const known = knowsFigures(ship.id);
  return {
    icon: "heart-crack",
    text: joined([
      t("Morale.check", { ship: ship.name }),
      known && t(`Morale.cause.${cause}`),
      known && t("Morale.dc", { dc }),
    ]),
    dice: [{ sides: 20, face: roll.face }],
    ...(known && { modifiers: modifierViews(t, modifiers), total: roll.total }),
    verdict: {
      text: t(`Morale.result.${result}`),
      tone: result === "holds" ? "plain" : "grave",
      of: ship.name,
    },
  };
}

function damageLine({ t }: Reader, { unit, rolls, modifiers, total }: EventOf<"damage">): Line {
  // A critical rolls everything again, so each bonus is shown once, for all the rolls together.
  const flat = sumBy(rolls, (roll) => roll.flat);
  const repeated = modifiers.map((one) => ({ ...one, value: one.value * rolls.length }));
  const bonuses = [
    ...(flat === 0 ? [] : [{ label: "", value: signed(flat) }]),
    ...modifierViews(t, repeated),
  ];
  return {
    icon: "burst",
    text: t(`Card.damage.${unit}`),
    dice: rolls.flatMap(({ dice }) => dice),
    modifiers: bonuses,
    total,
  };
}
