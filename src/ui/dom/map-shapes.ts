// How a ship's marks and name look on a map. Foundry's canvas paints these paths, and the practice table's SVG holds them.
import { type Point, polar } from "../map-layout.ts";

/** In the order of a side's `colour`. The stylesheet has the same, for the tracker. */
export const SIDE_COLOURS = [0x5cb8ff, 0xff7d6b, 0x7fdc8f, 0xd9a0ff, 0xffd866, 0x6fe3dc];

/** The shapes about a ship are drawn for a ring of this radius, with the bow pointing down. */
export const RING = 100;
export const BOW = "M0 132-26 90 0 100 26 90z";
export const RETICLE = "M-112-62v-50h50M62-112h50v50M112 62v50H62M-62 112h-50V62";

/** The side's mark sits at the ring's lower left, unless the bow is there. `bow` is in degrees clockwise from south. */
export function markAt(bow: number): Point {
  const isTaken = Math.cos(((bow - 45) * Math.PI) / 180) > 0.8;
  return polar(((isTaken ? 1 : 3) * Math.PI) / 4, RING);
}

function star(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const { x, y } = polar(Math.PI * (index / points - 0.5), index % 2 === 0 ? outer : inner);
    return `${x.toFixed(1)} ${y.toFixed(1)}`;
  });
  return `M${corners.join(" ")}z`;
}

/** Each side's mark, by the name of the icon that the tracker shows for it. They are about 50 across. */
export const SIDE_MARKS: Record<string, string> = {
  circle: "M-21 0a21 21 0 1 0 42 0a21 21 0 1 0-42 0z",
  diamond: "M0-27 27 0 0 27-27 0z",
  square: "M-19-19h38v38h-38z",
  star: star(5, 29, 13),
  play: "M-17-24 25 0-17 24z",
  certificate: star(8, 27, 18),
};

/** Where a ship's nth condition sits: clockwise along its ring, from the top left. */
export function iconAt(index: number, size: number): Point {
  const reach = 0.92 * RING;
  return polar((-3 * Math.PI) / 4 + (index * size) / reach, reach);
}

/** A nameplate in the screen's pixels. Its side's mark is centred at `mark`, and the name starts at `text`. */
export const PLATE = { height: 18, font: "bold 12px Arial, sans-serif", mark: 10, text: 19, padding: 6 };
const LONGEST_NAME = 26;

export interface Plate {
  text: string;
  /** Where the text starts, and the width of the whole plate. */
  indent: number;
  width: number;
}

let ruler: CanvasRenderingContext2D | undefined;

export function textWidth(text: string): number {
  ruler ??= Object.assign(document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D, {
    font: PLATE.font,
  });
  return Math.ceil(ruler.measureText(text).width);
}

/** A long name is cut in the middle, since ships of one class differ by the number at the end. */
export function plateOf(name: string, hasMark: boolean): Plate {
  const letters = Array.from(name);
  if (letters.length > LONGEST_NAME) letters.splice(LONGEST_NAME - 6, letters.length - LONGEST_NAME + 1, "…");
  const [text, indent] = [letters.join(""), hasMark ? PLATE.text : PLATE.padding];
  return { text, indent, width: indent + textWidth(text) + PLATE.padding };
}

/** The map's units to a pixel of the screen. It goes in steps, so that a zoom does not lay names out in every frame. */
export function pixelAt(zoom: number): number {
  return 2 ** (-Math.round(6 * Math.log2(zoom)) / 6);
}
