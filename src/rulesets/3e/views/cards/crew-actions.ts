import type { EventOf } from "../../../../engine/events.ts";
import type { EventFormatters, Line, Reader } from "../../../../ui/cards/line.ts";
import {
  counted,
  crewName,
  joined,
  modifierViews,
  postName,
  signed,
  type Translate,
} from "../../../../ui/i18n.ts";
import type { CrewActionEvents } from "../../events.ts";
import { hullPoints } from "../../state/constants.ts";
import type { CrewActionKind, Help } from "../../state/crew-actions.ts";
import { d20 } from "./rolls.ts";

/** What a spell or a skill is to do, in a few words. */
export function helpText(
  t: Translate,
  { effect, amount, turns }: Pick<Help, "effect" | "amount" | "turns">,
): string {
  if (amount === 0) return t("AttackKind.help");
  if (effect === "hull") return t("Help.mends", { points: hullPoints(amount) });
  return joined([`${signed(amount)} ${t(`Help.effect.${effect}`)}`, counted(t, "Count.turns", turns)]);
}

function crewActionLine(
  { t }: Reader,
  { action, by, post, target, check, passed }: EventOf<"crewAction">,
): Line {
  return {
    icon: ACTION_ICONS[action],
    text: joined([
      t(`CrewAction.${action}.name`),
      crewName(t, by),
      post && postName(t, post),
      target?.name,
      check && t("Morale.dc", { dc: check.dc }),
    ]),
    ...(check && { ...d20(check), modifiers: modifierViews(t, check.modifiers) }),
    verdict: { text: t(passed ? "Piloting.passed" : "Piloting.failed"), tone: passed ? "good" : "plain" },
  };
}

export const ACTION_ICONS: Record<CrewActionKind, string> = {
  command: "bullhorn",
  rally: "people-group",
  demand: "flag",
  range: "ruler-horizontal",
  study: "binoculars",
  watch: "meteor",
  lay: "crosshairs",
  hurry: "forward-fast",
  evade: "shuffle",
  trim: "sailboat",
  brace: "shield",
  patch: "hammer",
  tend: "kit-medical",
};

/** The rest give a bonus, which is listed on the roll that it helps. */
const LASTING: readonly CrewActionKind[] = ["rally", "study", "patch", "tend"];

export const CREW_ACTION_FORMATTERS: EventFormatters<CrewActionEvents> = {
  crewAction: {
    under: "CrewAction.title",
    lines: crewActionLine,
    omitsShip: true,
    bookkeeping: ({ action, passed }) => action !== "demand" && !(passed && LASTING.includes(action)),
    // A demand is shouted across, and the rest happens out of an enemy's sight.
    shownTo: ({ knowsFigures }, { ship, action }) => action === "demand" || knowsFigures(ship.id),
  },
  help: {
    shownTo: ({ knowsFigures }, { ship, target, ruling }) =>
      knowsFigures(ship.id) || (ruling === "granted" && knowsFigures(target.id)),
    // An offer with no amount comes from a spell that was just used, whose heading it goes under.
    heading: ({ t }, { name, by, ship, target, ruling, amount }) =>
      ruling === "offered" && amount === 0
        ? null
        : {
            title: name,
            subtitle: t("Help.for", { name: by || ship.name, ship: target.name }),
          },
    verdict: ({ t }, { ruling }) => ({
      text: t(`Help.ruling.${ruling}`),
      tone: ruling === "granted" ? "good" : "plain",
    }),
    lines: ({ t }, event) => ({ icon: "wand-sparkles", text: helpText(t, event) }),
  },
};
