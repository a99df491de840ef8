// The cards for what happens on the map: terrain, sightings and the map's edge.
import { asset } from "../../../../ui/assets.ts";
import { type EventFormatters, gmOnly, sentence } from "../../../../ui/cards/line.ts";
import { counted, joined, sumText } from "../../../../ui/i18n.ts";
import { BACKFIRE_MULTIPLE } from "../../damage/phlogiston.ts";
import type { EncounterEvents, TerrainEvents } from "../../events.ts";
import type { MapEvents } from "../../helm/recentre.ts";
import { rollLine } from "./rolls.ts";

export const MAP_FORMATTERS: EventFormatters<TerrainEvents & EncounterEvents & MapEvents> = {
  rubble: {
    heading: ({ t }, { ship, hexes, speed }) => ({
      title: t("Hazard.rubble", { ship: ship.name }),
      img: asset("terrain/rubble"),
      subtitle: joined([counted(t, "Count.hexes", hexes), t("Tracker.speed", { speed })]),
    }),
  },
  asteroidAhead: {
    heading: ({ t }, { ship, speed }) => ({
      title: t("Hazard.asteroid", { ship: ship.name }),
      img: asset("terrain/asteroid-1"),
      subtitle: t("Tracker.speed", { speed }),
    }),
  },
  helmFailed: {
    lines: ({ t }, { ship }) => ({
      img: asset("terrain/dead-magic"),
      text: t("Hazard.helmFailed", { ship: ship.name }),
    }),
  },
  backfire: {
    effect: (_, { ship }) => ({ kind: "blast", on: { ship: ship.id }, energy: "fire", area: true }),
    open: ["name"],
    heading: ({ t }, { ship, name }) => ({
      title: name,
      subtitle: t("Hazard.backfire", { ship: ship.name, times: BACKFIRE_MULTIPLE }),
    }),
    verdict: ({ t }) => ({ text: t("Hazard.backfires"), tone: "grave" }),
  },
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
  searched: { lines: sentence("binoculars", "Encounter.searched") },
  sighted: { lines: sentence("eye", "Encounter.sighted") },
  ambush: { shownTo: gmOnly, lines: sentence("user-ninja", "Encounter.ambush") },
  recentred: {
    under: "Canvas.edge",
    lines: ({ t }, { ship, hexes }) => ({
      icon: "arrows-to-dot",
      text: counted(t, "Canvas.recentred", hexes, { ship: ship.name }),
      note: t("Canvas.recentredNote"),
    }),
  },
  leftMap: {
    under: "Canvas.edge",
    lines: sentence("arrow-right-from-bracket", "Canvas.leftMap", "Canvas.leftMapNote"),
  },
};
