// Small pieces of SVG. Each takes its fill, and its outline's colour and width where it has one.
import { range, round } from "es-toolkit";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";

/** The units along one square. */
export const SQUARE = 100;

export const INK = "#1d130b";

/** Fills a template in, with its numbers rounded and its lists joined. */
export function svg(texts: TemplateStringsArray, ...values: (number | string | string[])[]): string {
  const written = values.map((value) =>
    typeof value === "number" ? round(value, 2) : [value].flat().join(""),
  );
  return String.raw({ raw: texts }, ...written);
}

export function times(count: number, draw: (index: number) => string): string {
  return range(count).map(draw).join("");
}

/** Gives whole numbers between two limits, the same at every build. */
export function randomFrom(seed: number): (least: number, most: number) => number {
  const generator = mersenne(seed);
  return (least, most) => uniformInt(generator, least, most);
}

function paint(fill: string, edge: number): string {
  return edge ? svg`fill="${fill}" stroke="${INK}" stroke-width="${edge}"` : `fill="${fill}"`;
}

export function shape(path: string, fill: string, edge = 1.5): string {
  return `<path d="${path}" ${paint(fill, edge)}/>`;
}

export function box(x: number, y: number, width: number, height: number, fill: string, edge = 1.5): string {
  return svg`<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="1.5" ${paint(fill, edge)}/>`;
}

export function disc(x: number, y: number, radius: number, fill: string, edge = 1.5): string {
  return svg`<circle cx="${x}" cy="${y}" r="${radius}" ${paint(fill, edge)}/>`;
}

export function line(path: string, colour: string, width: number, dashes = ""): string {
  const dashed = dashes && ` stroke-dasharray="${dashes}" stroke-linecap="butt"`;
  return svg`<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"${dashed}/>`;
}

/** A spar or a limb: an outlined line with a highlight along it. */
export function spar(path: string, colour: string, width: number): string {
  return line(path, INK, width + 2.6) + line(path, colour, width) + line(path, "#fff3", width / 3);
}

export function rope(path: string, width = 2.4): string {
  return (
    line(path, "#33230f", width + 1.6) + line(path, "#d9bd85", width) + line(path, "#85662f", width, "1 2.4")
  );
}

export function placed(transform: string, ...parts: string[]): string {
  return `<g transform="${transform}">${parts.join("")}</g>`;
}

/** The parts, and their reflection across the line from left to right. */
export function mirrored(...parts: string[]): string {
  return parts.join("") + placed("scale(1 -1)", ...parts);
}

/** The parts, repeated around the middle. */
export function radial(count: number, ...parts: string[]): string {
  return times(count, (index) => placed(svg`rotate(${(index * 360) / count})`, ...parts));
}

/** The shadow is the same all round, because a picture may be turned any way. */
export function shadowed(...parts: string[]): string {
  return `<g filter="url(#shadow)">${parts.join("")}</g>`;
}

function gradient(id: string, attributes: string, colours: string[]): string {
  const tag = attributes.startsWith("x2") ? "linearGradient" : "radialGradient";
  const stops = colours.map(
    (colour, index) => svg`<stop offset="${index / (colours.length - 1)}" stop-color="${colour}"/>`,
  );
  return svg`<${tag} id="${id}" ${attributes}>${stops}</${tag}>`;
}

const DOWN = 'x2="0" y2="1"';
const LIT = 'cx=".42" cy=".38" r=".66"';

/** What a picture may refer to as `url(#id)`. Each file gets only those that it uses. */
const SHARED: Record<string, string> = {
  shadow: `<filter id="shadow" x="-40%" y="-40%" width="180%" height="180%"><feDropShadow dx="0" dy="0" stdDeviation="3.6" flood-opacity=".9"/></filter>`,
  oak: gradient("oak", DOWN, ["#54341b", "#8f6034", "#7a4f29", "#472a14"]),
  pine: gradient("pine", DOWN, ["#b98b50", "#d7ae72", "#c3965a", "#a3763f"]),
  iron: gradient("iron", DOWN, ["#22262c", "#89939f", "#4a525c", "#1b1e23"]),
  bronze: gradient("bronze", DOWN, ["#5a3b12", "#f0cb78", "#b07f2e", "#4a2f0d"]),
  canvas: gradient("canvas", 'x2="1" y2="0"', ["#a99c7e", "#f7f0dc", "#e6dbbe", "#b5a888"]),
  pale: gradient("pale", DOWN, ["#fff", "#e2e2e2", "#9a9a9a"]),
  dusk: gradient("dusk", 'x2="1" y2="0"', ["#00000080", "#00000030", "#00000010", "#0000"]),
  dome: gradient("dome", LIT, ["#fff", "#dcdcdc", "#7c7c7c"]),
  log: gradient("log", LIT, ["#d9ab68", "#a87439", "#5d3a1a"]),
  rock: gradient("rock", LIT, ["#c4c2bb", "#85837e", "#3f3e3c"]),
  brass: gradient("brass", LIT, ["#fff0b8", "#d09c3c", "#6b4512"]),
  velvet: gradient("velvet", LIT, ["#9b78f0", "#5a35b0", "#2c1566"]),
  lamp: gradient("lamp", 'r=".5"', ["#ffd98ab0", "#ffbe5548", "#ffb04018", "#ffb04000"]),
  aura: gradient("aura", 'r=".5"', ["#8fe6ffd0", "#8fe6ff90", "#6fb8ff50", "#6fb8ff00"]),
};

/** A whole file. Foundry draws an SVG once at its stated size, which is `sharpness` pixels to the unit. */
export function picture(
  view: [x: number, y: number, width: number, height: number],
  sharpness: number,
  body: string,
): string {
  const [, , width, height] = view;
  const used = Object.entries(SHARED).flatMap(([id, markup]) => (body.includes(`url(#${id})`) ? markup : []));
  const size = svg`width="${Math.round(width * sharpness)}" height="${Math.round(height * sharpness)}"`;
  return svg`<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="${view.join(" ")}" preserveAspectRatio="none" stroke-linecap="round" stroke-linejoin="round"><defs>${used}</defs>${body}</svg>\n`;
}

/** A picture that is drawn around its middle. */
export function centred(width: number, height: number, sharpness: number, ...parts: string[]): string {
  return picture([-width / 2, -height / 2, width, height], sharpness, parts.join(""));
}
