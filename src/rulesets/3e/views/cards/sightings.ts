import { type EventFormatters, gmOnly } from "../../../../ui/cards/line.ts";
import { counted, sumText } from "../../../../ui/i18n.ts";
import type { EncounterEvents } from "../../events.ts";
import { rollLine } from "./rolls.ts";

export const SIGHTING_FORMATTERS: EventFormatters<EncounterEvents> = {
  watch: {
    shownTo: gmOnly,
    under: "Encounter.rolls",
    lines: ({ t }, { ship: { name: ship }, spot, hide }) => [
      rollLine(t, t("Encounter.spots", { ship }), spot),
      ...(hide ? [rollLine(t, t("Encounter.hides", { ship }), hide)] : []),
    ],
  },
  sightline: {
    shownTo: gmOnly,
    under: "Encounter.sightlines",
    lines: ({ t }, { ship, target, spot, hide, modifiers, hexes }) => ({
      icon: hexes === null ? "eye-slash" : "eye",
      text: t("Encounter.looksFor", { ship: ship.name, target: target.name }),
      note: t("Encounter.margin", { spot, hide, parts: sumText(t, modifiers) }),
      verdict: {
        text: hexes === null ? t("Encounter.never") : counted(t, "Count.hexes", hexes),
        tone: "plain",
      },
    }),
  },
  searched: {
    lines: ({ t }, { ship }) => ({ icon: "binoculars", text: t("Encounter.searched", { ship: ship.name }) }),
  },
  sighted: {
    lines: ({ t }, { ship }) => ({ icon: "eye", text: t("Encounter.sighted", { ship: ship.name }) }),
  },
  ambush: {
    shownTo: gmOnly,
    lines: ({ t }, { ship }) => ({
      icon: "user-ninja",
      text: t("Encounter.ambush", { ship: ship.name }),
    }),
  },
};
