import { asset } from "../../../../ui/assets.ts";
import type { EventFormatters } from "../../../../ui/cards/line.ts";
import { counted, joined } from "../../../../ui/i18n.ts";
import { BACKFIRE_MULTIPLE } from "../../damage/phlogiston.ts";
import type { TerrainEvents } from "../../events.ts";

export const TERRAIN_FORMATTERS: EventFormatters<TerrainEvents> = {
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
    heading: ({ t }, { ship, name }) => ({
      title: name,
      subtitle: t("Hazard.backfire", { ship: ship.name, times: BACKFIRE_MULTIPLE }),
    }),
    verdict: ({ t }) => ({ text: t("Hazard.backfires"), tone: "grave" }),
  },
};
