// The ends and waists of hulls, for each drawn beam: once in every material, and once in grey as the painted side.
import {
  DRAWN_BEAMS,
  drawnLength,
  END_SHAPES,
  endCurve,
  HULL_MARGIN,
  WAIST_LENGTHS,
} from "../../src/rulesets/3e/views/deck/hull.ts";
import { type Surface, SURFACES } from "./surfaces.ts";
import { box, centred, disc, INK, picture, shadowed, shape, SQUARE, svg, times } from "./svg.ts";

interface Part {
  name: string;
  beam: number;
  /** In squares, with the margin. */
  length: number;
  /** The line of the rail. It runs on past the cut edges, so that neighbours join. */
  outline: string;
}

function partsFor(beam: number): Part[] {
  const half = (beam * SQUARE) / 2;
  const ends = END_SHAPES.map((name) => {
    const length = drawnLength(name, beam);
    const curve = endCurve({ shape: name, length }, beam, 12 + Math.ceil(beam / 2));
    const side = (sign: number): string[] =>
      curve.map(({ x, y }) => svg` ${x * SQUARE} ${sign * y * SQUARE}`);
    const outline = svg`M-200 ${-half}${side(-1)}${side(1).reverse()} -200 ${half}`;
    return { name, beam, length: length + HULL_MARGIN, outline };
  });
  const waists = WAIST_LENGTHS.map((length) => {
    const outline = svg`M-200 ${-half}H${(length + 2) * SQUARE}V${half}H-200`;
    return { name: `waist-${length}`, beam, length, outline };
  });
  return [...ends, ...waists];
}

/** The longest side of any picture, in pixels. A broad hull is drawn less sharply to keep within it. */
const LARGEST = 2048;

function partPicture({ beam, length }: Part, sharpness: number, body: string): string {
  const height = (beam + 2 * HULL_MARGIN) * SQUARE;
  return picture(
    [0, -height / 2, length * SQUARE, height],
    sharpness * Math.min(1.28, LARGEST / height),
    body,
  );
}

/** The outline is written once, and stroked at each of these widths in turn. */
function strokes(scale: number, ...all: [colour: string, width: number, dashes?: string][]): string {
  const uses = all.map(([colour, width, dashes]) => {
    const dashed = dashes ? ` stroke-dasharray="${dashes}" stroke-linecap="butt"` : "";
    return svg`<use href="#edge" stroke="${colour}" stroke-width="${width * scale}"${dashed}/>`;
  });
  return svg`<g fill="none">${uses}</g>`;
}

/** A boat's rail is lighter than a ship's. */
function heft(beam: number): number {
  return Math.min(1.5, 0.5 + 0.125 * Math.min(beam, 4) + (beam > 10 ? beam / 60 : 0));
}

function floorPicture(part: Part, { pattern, border, rail, posts }: Surface): string {
  const scale = heft(part.beam);
  const shade = [190, 160, 132, 108, 88, 72].map((width): [string, number] => ["#0000000d", width]);
  return partPicture(
    part,
    1,
    svg`<defs>${pattern}<path id="edge" d="${part.outline}"/><clipPath id="inside"><use href="#edge"/></clipPath></defs>
<use href="#edge" fill="url(#deck)"/>
<g clip-path="url(#inside)">${strokes(scale, ["#0008", 57], [border, 54], ...shade, ["#0003", 38])}</g>
${strokes(scale, [INK, 27], [rail, 23], ["#ffffff24", 13], ["#ffffff20", 5], [posts[0], 23, posts[1]])}`,
  );
}

function sidePicture(part: Part): string {
  const bands = strokes(
    heft(part.beam),
    ["#0003", 122],
    ["#0005", 108],
    ["#151515", 96],
    ["#6a6a6a", 91],
    ["#999", 80],
    ["#444", 68],
    ["#d4d4d4", 65],
    ["#fff", 52],
    ["#0005", 91, "7 93"],
    ["#0004", 34],
  );
  return partPicture(part, 0.7, svg`<defs><path id="edge" d="${part.outline}"/></defs>${bands}`);
}

/** The edge of a raised deck, which is to the left of it. */
function railPicture({ rail, border }: Surface): string {
  const posts = times(
    5,
    (index) => disc(-4, index * 94 - 188, 10, rail) + disc(-5, index * 94 - 189, 4.5, "#fff4", 0),
  );
  return centred(
    100,
    400,
    1.28,
    box(-24, -200, 28, 400, border, 0),
    shadowed(box(-11, -200, 14, 400, rail), posts),
  );
}

/** Its top step is at the left. */
function stairPicture({ border, rail }: Surface): string {
  const step = (index: number): string => {
    const x = 30 - index * 20;
    return (
      box(x, -36, 20, 72, border) +
      box(x, -36, 20, 72, `#ffffff${(14 + index * 14).toString(16).padStart(2, "0")}`, 0) +
      box(x, -36, 6, 72, "#0005", 0)
    );
  };
  return centred(
    100,
    100,
    1.6,
    shadowed(times(5, step), box(-50, -41, 98, 7, rail), box(-50, 34, 98, 7, rail)),
  );
}

export function hullPictures(): [name: string, file: string][] {
  const parts = DRAWN_BEAMS.flatMap(partsFor);
  const inMaterials = Object.entries(SURFACES).flatMap(([material, surface]): [string, string][] => [
    ...parts.map((part): [string, string] => [
      `${material}/${part.beam}-${part.name}`,
      floorPicture(part, surface),
    ]),
    [`${material}/rail`, railPicture(surface)],
    [`${material}/stair`, stairPicture(surface)],
  ]);
  return [
    ...inMaterials,
    ...parts.map((part): [string, string] => [`side/${part.beam}-${part.name}`, sidePicture(part)]),
    ["shade", picture([0, 0, 300, 100], 0.5, shape("M0 0h300v100H0z", "url(#dusk)", 0))],
  ];
}
