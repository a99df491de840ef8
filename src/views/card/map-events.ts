import type { MapEvents } from "../../battle/map/events.ts";
import { counted } from "../words.ts";
import type { Tellers } from "./line.ts";

export const MAP_TELLERS: Tellers<MapEvents> = {
  recentred: {
    under: "Canvas.edge",
    lines: ({ say }, { ship, hexes }) => ({
      icon: "arrows-to-dot",
      text: counted(say, "Canvas.recentred", hexes, { ship: ship.name }),
      note: say("Canvas.recentredNote"),
    }),
  },
  leftMap: {
    under: "Canvas.edge",
    lines: ({ say }, { ship }) => ({
      icon: "arrow-right-from-bracket",
      text: say("Canvas.leftMap", { ship: ship.name }),
      note: say("Canvas.leftMapNote"),
    }),
  },
};
