// Plays events as one viewer is shown them, on a stage that notes what is drawn.
import { CARDS } from "../../../src/rulesets/index.ts";
import { allSeeing } from "../../../src/ui/cards/line.ts";
import { Show } from "../../../src/ui/effects/show.ts";
import { timelineOf } from "../../../src/ui/effects/timeline.ts";
import { t } from "../../rulesets/galleon/fleet.ts";

export const HEX = 100;
export const SOUTH = Math.PI / 2;

export function place(x: number, y: number, angle = SOUTH) {
  return { x, y, angle, radius: HEX / 2 };
}

export function shown(events, reader = allSeeing(t)) {
  return timelineOf(t, CARDS.cues(reader, events));
}

export function clipsOf(timeline, kind: string) {
  return timeline.clips.filter((clip) => clip.kind === kind);
}

export function wordsOf(timeline) {
  return clipsOf(timeline, "words").map(({ text }) => text);
}

export function playing(timeline, arrivals?) {
  const show = new Show();
  show.add(timeline, arrivals)(0);
  show.advance(0);
  return show;
}

/** What can be seen at a time, with the wasp at the origin and the squid three hexes south of it. */
export function frameOf(show: Show, time: number, { still = false, places = {} } = {}) {
  const drawn = [];
  const where = { wasp: place(0, 0), squid: place(0, 3 * HEX), ...places };
  const brush = {
    put: (shape, { x, y }, size, colour, alpha, angle = 0, length = size) =>
      alpha > 0 && drawn.push({ shape, x, y, size, colour, alpha, angle, length }),
    write: (text, { x, y }, size, colour, alpha) => drawn.push({ text, x, y, size, colour, alpha }),
  };
  const stage = { brush, hex: HEX, pixel: 1, placeOf: ({ ship }) => where[ship] ?? null };
  show.advance(time);
  show.drawWear(stage, still);
  show.draw(stage, still);
  return drawn;
}

export function framesOf(timeline, options = {}) {
  const show = playing(timeline);
  return Array.from({ length: Math.ceil(timeline.lasts / 20) }, (_, index) =>
    frameOf(show, 20 * index, options),
  );
}
