// What a deck of each material looks like. Every surface repeats after the longest stretch of waist.
import { range } from "es-toolkit";
import type { Material } from "../../src/rulesets/3e/state/constants.ts";
import { line, randomFrom, shape, svg, times } from "./svg.ts";

const [WIDTH, HEIGHT] = [800, 400];

export interface Surface {
  /** Defines the pattern `deck`. */
  pattern: string;
  /** The border of the deck, and the rail above it. */
  border: string;
  rail: string;
  /** The colour of the rail's posts, and their dashes. */
  posts: [colour: string, dashes: string];
}

function pattern(id: string, width: number, height: number, body: string): string {
  return svg`<pattern id="${id}" width="${width}" height="${height}" patternUnits="userSpaceOnUse">${body}</pattern>`;
}

function cover(fill: string): string {
  return shape(`M0 0H${WIDTH}V${HEIGHT}H0z`, fill, 0);
}

interface Cell {
  x: number;
  y: number;
  width: number;
  tone: number;
}

/** Rows of boards, slabs or plates, with staggered joints. One that runs off the right comes back at the left. */
function courses(height: number, widths: number[], shift: number): Cell[] {
  const random = randomFrom(height + shift);
  return range(HEIGHT / height).flatMap((row) => {
    let x = (row * shift) % WIDTH;
    return widths.flatMap((width) => {
      const cell = { x: x % WIDTH, y: row * height, width, tone: random(0, 99) };
      x += width;
      return cell.x + width > WIDTH ? [cell, { ...cell, x: cell.x - WIDTH }] : cell;
    });
  });
}

function toned<One extends { tone: number }>(
  cells: One[],
  tones: string[],
  path: (cell: One) => string,
): string {
  const ofTone = (index: number): string =>
    cells
      .filter(({ tone }) => tone % tones.length === index)
      .map(path)
      .join("");
  return tones.map((tone, index) => shape(ofTone(index), tone, 0)).join("");
}

/** Fills the cells, with a dark joint around each and a light edge along its top. */
function laid(cells: Cell[], height: number, tones: string[], joint: string, gap: number): string {
  const slab = ({ x, y, width }: Cell): string =>
    svg`M${x + gap / 2} ${y + gap / 2}h${width - gap}v${height - gap}h${gap - width}z`;
  const edge = ({ x, y, width }: Cell): string =>
    svg`M${x + gap + 1} ${y + gap / 2 + 1}h${width - 2 * gap - 2}`;
  return cover(joint) + toned(cells, tones, slab) + line(cells.map(edge).join(""), "#ffffff22", 1.6);
}

/** Short wavy strokes along the keel: the grain of wood, or scratches. */
function streaks(count: number, longest: number, dark: string, light: string): string {
  const random = randomFrom(count);
  const stroke = (): string => {
    const length = random(longest / 3, longest);
    return svg`M${random(0, 400 - length)} ${random(2, 198)}q${length / 4} ${random(-2, 2)} ${length / 2} 0t${length / 2} 0`;
  };
  return pattern(
    "wear",
    400,
    200,
    line(times(count, stroke), dark, 1) + line(times(count / 2, stroke), light, 1.2),
  );
}

function specks(dark: string, light: string): string {
  const random = randomFrom(7);
  const dots = (): string => times(45, () => `M${random(2, 198)} ${random(2, 198)}h${random(0, 3)}`);
  return pattern("wear", 200, 200, line(dots(), dark, 2.6) + line(dots(), light, 2));
}

function deck(wear: string, ...parts: string[]): string {
  return wear + pattern("deck", WIDTH, HEIGHT, parts.join("") + cover("url(#wear)"));
}

function planking(width: number, tones: string[], caulk: string): string {
  const boards = courses(width, [400, 400], 150);
  const nails = boards.map(
    ({ x, y }) => svg`M${x + 7} ${y + width * 0.3}v0m0 ${width * 0.4}v0m-14 0v0m0 ${-width * 0.4}v0`,
  );
  const knots = boards
    .filter(({ tone }) => tone > 80)
    .map(({ x, y, tone }) => svg`M${x + tone * 2} ${y + width / 2}a7 3 0 1 0 0-.1m5 0h3`);
  return deck(
    streaks(60, 150, "#3a200c38", "#ffe9c026"),
    laid(boards, width, tones, caulk, 1.8),
    line(nails.join(""), "#2a1a0eaa", 2.4),
    line(knots.join(""), "#3a200c70", 1.4),
  );
}

function plating(): string {
  const plates = courses(100, [200, 200, 200, 200], 100);
  const rivets = plates.map(({ x, y }) => `M${x + 10} ${y + 10}h180v80h-180z`).join("");
  const dots = (colour: string, width: number): string =>
    `<path d="${rivets}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-dasharray="0 20"/>`;
  const tones = ["#8b939b", "#838b94", "#939aa1", "#7e868e", "#8c9093"];
  return deck(
    streaks(30, 60, "#10151a30", "#ffffff2a"),
    laid(plates, 100, tones, "#2b3138", 3),
    dots("#30363d", 6.5),
    dots("#b9c2cb", 3.4),
  );
}

function flagstones(): string {
  const slabs = courses(50, [90, 60, 110, 70, 80, 100, 60, 90, 70, 70], 130);
  const cracks = slabs
    .filter(({ tone }) => tone > 88)
    .map(({ x, y }) => `M${x + 22} ${y + 2}l7 13-5 9 10 12`);
  const tones = ["#918c82", "#878379", "#9b958a", "#7f7c75", "#8f887a"];
  return deck(
    specks("#0000001c", "#ffffff1c"),
    laid(slabs, 50, tones, "#48453f", 3.4),
    line(cracks.join(""), "#48453fb0", 1.3),
  );
}

/** Glazed tiles that overlap like scales. */
function glazing(): string {
  const scale = (x: number, y: number, fill: string): string =>
    `<circle cx="${x}" cy="${y}" r="25" fill="${fill}" stroke="#6f7f76" stroke-width="1.6"/>` +
    line(`M${x - 18} ${y - 7}a19 19 0 0 1 7-9`, "#ffffff90", 2.4);
  const tones = ["#cfd3bd", "#c2cbb8", "#d6d5bd", "#bcc8b8"];
  const columns = times(6, (column) =>
    times(3, (row) =>
      scale(column * 25, row * 50 + (column % 2) * 25 - 25, tones[(column + 2 * (row % 2)) % 4] ?? ""),
    ),
  );
  return (
    pattern("scales", 100, 100, cover("#c2cbb8") + columns) +
    deck(specks("#3b50451a", "#ffffff30"), cover("url(#scales)"))
  );
}

function facets(): string {
  const random = randomFrom(3);
  const jitter = range(32).map(() => [random(-32, 32), random(-32, 32)]);
  const corner = (column: number, row: number): string => {
    const [x = 0, y = 0] = jitter[((column + 8) % 8) * 4 + ((row + 4) % 4)] ?? [];
    return `${column * 100 + x} ${row * 100 + y}`;
  };
  const faces = range(-1, 9).flatMap((column) =>
    range(-1, 5).flatMap((row) =>
      [0, 1].map((half) => ({
        path: `M${corner(column, row)} ${corner(column + half, row + 1 - half)} ${corner(column + 1, row + 1)}z`,
        tone: Math.abs(jitter[((column + 8) % 8) * 4 + ((row + 4) % 4)]?.[half] ?? 0),
      })),
    ),
  );
  const tones = ["#6d62a8", "#7b70b8", "#61579a", "#887fc4", "#7566ab"];
  const facesDrawn = toned(faces, tones, ({ path }) => path);
  return deck(specks("#ffffff14", "#ffffff48"), `<g stroke="#d9d2ff70" stroke-width="1.5">${facesDrawn}</g>`);
}

/** Long bones, lashed side by side across the keel. */
function ribs(): string {
  const bone = (x: number, y: number, fill: string): string =>
    shape(
      `M${x + 1} ${y + 8}q4-10 11-5q8-5 12 5q-5 14-3 92q-2 78 3 92q-4 10-12 5q-7 5-11-5q5-14 3-92q2-78-3-92z`,
      fill,
      0,
    ) + line(`M${x + 10} ${y + 24}v150`, "#ffffff50", 3);
  const tones = ["#d8cdb0", "#cbbf9f", "#e0d7be", "#c6b894"];
  const bones = times(4, (index) =>
    times(2, (row) => bone(index * 25, row * 200 - (index % 2) * 100, tones[index] ?? "")),
  );
  return (
    pattern("bones", 100, 200, cover("#6b5b42") + bones) +
    deck(specks("#4a382030", "#ffffff30"), cover("url(#bones)"))
  );
}

function hides(): string {
  const patches = courses(100, [170, 130, 200, 140, 160], 230);
  const seams = patches.map(({ x, y, width }) => `M${x} ${y + 100}v-100h${width}`).join("");
  const tones = ["#8a5a3a", "#7d4f33", "#966442", "#84573d"];
  return deck(
    specks("#2a140828", "#ffd9b018"),
    laid(patches, 100, tones, "#3c2314", 3),
    line(seams, "#dcc193", 11, "1.8 10"),
  );
}

export const SURFACES: Record<Material, Surface> = {
  "thick-wood": {
    pattern: planking(25, ["#a98a62", "#9f7f58", "#b1936b", "#977752", "#a6845a"], "#3b2513"),
    border: "#7d5430",
    rail: "#6a4222",
    posts: ["#3d2410", "12 88"],
  },
  "thin-wood": {
    pattern: planking(20, ["#cfab74", "#c6a068", "#d6b580", "#bf9960", "#cca56a"], "#6b4c28"),
    border: "#a87e48",
    rail: "#96672f",
    posts: ["#e3cd9a", "3 2 3 2 3 87"],
  },
  metal: { pattern: plating(), border: "#555e68", rail: "#49525c", posts: ["#aab4bf", "5 20"] },
  stone: { pattern: flagstones(), border: "#6c6860", rail: "#67635c", posts: ["#b3ada0", "30 20"] },
  ceramic: { pattern: glazing(), border: "#7f9c92", rail: "#e6e0c8", posts: ["#b99543", "6 44"] },
  crystal: { pattern: facets(), border: "#463d7c", rail: "#b3aaee", posts: ["#f0ecff", "14 36"] },
  bone: { pattern: ribs(), border: "#9b8b6a", rail: "#e4dbc2", posts: ["#7a694a", "3 22"] },
  leather: { pattern: hides(), border: "#5e3922", rail: "#b9935c", posts: ["#4a2b16", "3 3 3 41"] },
};
