import type { EventFormatters } from "../../../../ui/cards/line.ts";
import { counted } from "../../../../ui/i18n.ts";
import type { MapEvents } from "../../helm/recentre.ts";

export const MAP_FORMATTERS: EventFormatters<MapEvents> = {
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
    lines: ({ t }, { ship }) => ({
      icon: "arrow-right-from-bracket",
      text: t("Canvas.leftMap", { ship: ship.name }),
      note: t("Canvas.leftMapNote"),
    }),
  },
};
