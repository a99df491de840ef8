// What stands on a deck, hangs over it or lies between two ships. The bow is to the right.
import {
  box,
  centred,
  disc,
  INK,
  line,
  mirrored,
  placed,
  radial,
  rope,
  shadowed,
  shape,
  spar,
  svg,
  times,
} from "./svg.ts";

export const [OAK, PINE, IRON, BRONZE] = ["url(#oak)", "url(#pine)", "url(#iron)", "url(#bronze)"];
const BRASS = "url(#brass)";

function at(x: number, y: number, scale: number, turn: number, part: string): string {
  return placed(`translate(${x} ${y}) scale(${scale}) rotate(${turn})`, part);
}

function ring(radius: number): string {
  return svg`M${radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0`;
}

const BARREL = [
  disc(0, 0, 30, "url(#log)"),
  radial(14, line("M23 0h7", "#3a220e", 1)),
  line(ring(26.5), "#353a41", 3),
  disc(0, 0, 22, "#b98a4f"),
  line("M-19-11h38M-22 0h44M-19 11h38", "#6b4520", 1.2),
  disc(9, 5.5, 3, "#5b3817", 1),
].join("");

const CRATE = [
  box(-30, -30, 60, 60, "#b58a52"),
  line("M-30-14h60M-30 0h60M-30 14h60", "#6b4520", 1.2),
  placed("rotate(45)", box(-36, -5, 72, 10, PINE, 1.2)),
  radial(4, box(-30, -30, 60, 9, PINE, 1.2)),
  radial(4, box(-30, -30, 10, 10, "#4a525c", 1), disc(-25, -25, 1.4, "#c3cad1", 0)),
].join("");

const SACK = [
  shape("M-26-15q22-9 42 2l6 10 8-6q3 9 0 18l-8-6-6 10q-20 11-42 2q-7-15 0-30z", "url(#canvas)"),
  line("M16-7q-9-3-17-2M16 6q-10 4-20 3M12 0h-9", "#7d705266", 1.4),
  rope("M21-4v8", 2),
].join("");

export function coil(turns: number): string {
  return times(turns, (index) => rope(ring(7 + index * 5), 3.8));
}

export function stones(radius: number, ...places: [x: number, y: number][]): string {
  return places.map(([x, y]) => disc(x, y, radius, "url(#rock)", 1)).join("");
}

/** A raised frame around an opening. */
function coaming(width: number, height: number, inside: string): string {
  const [x, y] = [width / 2 - 12, height / 2 - 12];
  const bolts = mirrored(disc(-x + 7, y - 7, 3, "#9aa3ad", 1), disc(x - 7, y - 7, 3, "#9aa3ad", 1));
  const frame =
    shadowed(box(-x, -y, 2 * x, 2 * y, "#6a4222", 2)) +
    box(4 - x, 4 - y, 2 * x - 8, 2 * y - 8, "#ffffff1c", 0);
  return centred(
    width,
    height,
    1.5,
    frame,
    box(14 - x, 14 - y, 2 * x - 28, 2 * y - 28, "#0d0906"),
    inside,
    bolts,
  );
}

function grating(width: number, height: number): string {
  const [x, y] = [width / 2 - 27, height / 2 - 27];
  const bars = (half: number, bar: (place: number) => string): string => {
    const count = Math.round(half / 8);
    return times(count - 1, (index) => bar(-half + ((index + 1) * 2 * half) / count));
  };
  const along = bars(y, (place) => svg`M${2 - x} ${place}H${x - 2}`);
  const across = bars(x, (place) => svg`M${place} ${2 - y}V${y - 2}`);
  return coaming(
    width,
    height,
    line(across, "#8a6234", 6) + line(along, "#0007", 8.5) + line(along, "#bf955a", 6),
  );
}

const DOOR = [
  box(-73, 1, 146, 72, "#946636"),
  line("M-73 19h146M-73 37h146M-73 55h146", "#4b2e14", 1.3),
  ...[-52, 42].map(
    (x) => box(x, 18, 10, 58, "#3c434b", 1) + line(`M${x + 5} 26v0m0 18v0m0 18v0`, "#b3bcc5", 3),
  ),
  placed("translate(0 14)", line(ring(7), INK, 4.4), line(ring(7), "#c99c45", 2.4)),
].join("");

/** The chair from which the ship is flown, in a ring of runes. */
const HELM = [
  disc(0, 0, 50, "url(#aura)", 0),
  disc(0, 0, 37, "#222a4a"),
  line(ring(33), "#8fe6ff", 3.4, "2 3 6 3 1 4"),
  line(ring(28), "#d9b45c", 1),
  shadowed(
    box(-17, -17, 36, 34, BRONZE),
    box(-12, -12, 29, 24, "url(#velvet)", 1),
    mirrored(box(-16, 12, 34, 7, BRONZE, 1), disc(18, 15.5, 4.4, "#8fe6ff", 1)),
    shape("M-13-21q-16 21 0 42q-6-21 0-42z", BRASS),
  ),
].join("");

/** A yard across the keel, with its sail furled along it. */
const YARD = [
  times(4, (index) => line("M-16-176V176", "#00000012", 6 + index * 7)),
  mirrored(
    times(3, (index) => line(`M0 14L${-30 + index * 13} 156`, "#24180ccc", 1.3)),
    times(5, (index) => {
      const [y, bulge] = [12 + index * 34, 19 - index * 2];
      return (
        shape(`M6 ${y}h8q${bulge} 17 0 34h-8z`, "url(#canvas)", 1) +
        line(`M14 ${y + 6}q${bulge / 3} 11 0 22`, "#8d806088", 1)
      );
    }),
    shape("M1 0h12l-3 194h-6z", "#7a4f29", 1.2),
    line("M6 0V190", "#fff3", 2),
    times(6, (index) => rope(`M2 ${12 + index * 34}h14`, 1.5)),
  ),
  disc(0, 0, 15, "url(#log)"),
  line(ring(10), "#353a41", 2.4),
  disc(0, 0, 4.5, BRASS, 1),
].join("");

const PLANK = [
  times(3, (index) =>
    box(-42 + index * 28, -138 + (index % 2) * 4, 28, 273, ["#c39a60", "#b58a52", "#cba56c"][index] ?? ""),
  ),
  line("M-30-120v90M-24 10v100M-4-90v120M4 50v70M26-125v70M31-20v110", "#6b452055", 1.2),
  times(7, (index) => box(-38, -112 + index * 36, 76, 7, OAK, 1)),
  mirrored(box(-45, 124, 90, 9, IRON, 1)),
  rope("M-46-106q-7 106 0 212M46-106q7 106 0 212", 3.4),
  mirrored(disc(-46, 106, 6, "url(#log)"), disc(46, 106, 6, "url(#log)")),
].join("");

const BOAT = [
  shape("M-135-30q90-22 170-12q70 10 105 42q-35 32-105 42q-80 10-170-12z", "#6a4222", 2),
  shape("M-127-24q86-19 160-10q60 9 92 34q-32 25-92 34q-74 9-160-10z", "#a87a48", 1),
  mirrored(line("M-127 8q150 10 240-5M-127 17q150 16 226-7", "#5b381799", 1.2)),
  ...[-100, -40, 20].map((x) => box(x, -35, 17, 70, PINE, 1.2)),
  mirrored(spar("M-84 12L50 16", "#d7ae72", 3.4), shape("M46 12h34v9h-34z", PINE, 1)),
  rope("M-62-46V46M62-42V42"),
].join("");

/** A compass rose, inlaid in a broad deck. */
const ROSE = [
  disc(0, 0, 96, "#1a120826", 0),
  line(ring(96) + ring(84) + ring(46), "#e9cd84", 1.4),
  line(ring(90), "#e9cd84", 7, "0.8 7.05"),
  placed(
    "rotate(45) scale(.66)",
    radial(4, shape("M0 0l14-14 70 14z", "#e9cd84", 0), shape("M0 0l14 14 70-14z", "#3b2a14", 0)),
  ),
  radial(4, shape("M0 0l13-13 70 13z", "#f5e2ac", 0), shape("M0 0l13 13 70-13z", "#3b2a14", 0)),
].join("");

const small = (...parts: string[]): string => centred(100, 100, 2, shadowed(...parts));

export const FITTINGS: Record<string, string> = {
  barrel: small(at(0, 0, 1.1, 0, BARREL)),
  barrels: small(at(-19, -18, 0.7, 20, BARREL), at(21, -12, 0.7, 80, BARREL), at(-3, 21, 0.7, 140, BARREL)),
  crate: small(at(0, 0, 1.15, 0, CRATE)),
  crates: small(at(-13, -12, 0.92, 0, CRATE), shadowed(at(17, 17, 0.7, 14, CRATE))),
  sacks: small(at(-4, -20, 1.05, 8, SACK), at(0, 19, 1.05, 172, SACK), shadowed(at(2, 0, 1, 50, SACK))),
  coil: small(rope("M26 4q8 26-18 32t-40 2", 3.8), coil(5)),
  shot: small(
    box(-34, -25, 68, 50, OAK),
    box(-29, -20, 58, 40, "#2b1b0d", 0),
    stones(9.5, [-19, -10], [0, -10], [19, -10], [-19, 10], [0, 10], [19, 10], [-9, 0], [10, 0]),
  ),
  cargo: centred(
    200,
    200,
    1.5,
    shadowed(
      at(-42, -42, 1.4, 0, CRATE),
      at(44, -44, 1.25, 6, CRATE),
      at(-44, 44, 1.25, -5, CRATE),
      at(46, 46, 1.2, 0, BARREL),
    ),
    shadowed(at(-12, -14, 1.1, 24, CRATE)),
  ),
  hatch: grating(200, 200),
  "hatch-long": grating(200, 100),
  doors: coaming(200, 200, mirrored(DOOR)),
  boat: centred(300, 100, 1.5, shadowed(BOAT)),
  helm: centred(100, 100, 2.6, HELM),
  mast: small(
    placed("rotate(22.5)", radial(8, box(26, -15, 10, 30, OAK, 1), disc(31, 0, 2.6, BRASS, 0.8))),
    disc(0, 0, 27, "#4b2e14"),
    disc(0, 0, 21, "url(#log)"),
  ),
  yard: centred(100, 400, 2.4, YARD),
  capstan: small(
    disc(0, 0, 25, "#4b2e14"),
    radial(6, spar("M12 0H42", "#c3965a", 3.6)),
    disc(0, 0, 18, "url(#log)"),
    line(ring(13), "#353a41", 2.4),
    disc(0, 0, 5, BRASS, 1),
  ),
  lantern: centred(
    300,
    300,
    0.8,
    disc(0, 0, 150, "url(#lamp)", 0),
    disc(0, 0, 15, "#fff1b8", 2.4),
    radial(6, line("M5 0h10", "#4a2f0d", 2.4)),
    disc(0, 0, 6, BRASS),
  ),
  bastion: centred(
    200,
    200,
    2,
    shadowed(disc(0, 0, 88, "#6c6860", 2)),
    disc(0, 0, 72, "#a59f93", 1),
    line(ring(48) + ring(24), "#48453f88", 1),
    radial(16, line("M24 0h48", "#48453f66", 1)),
    line(ring(80), "#c3bdb0", 13, "19 12.4"),
  ),
  dome: centred(
    200,
    200,
    2.5,
    shadowed(disc(0, 0, 90, "#6c6860", 2)),
    line(ring(84), "#c3bdb0", 8, "20 2"),
    disc(0, 0, 78, "url(#dome)"),
    disc(0, 0, 78, "#12908a99", 0),
    line(ring(54) + ring(30), "#6b4512", 2),
    radial(12, spar("M10 0H77", "#c99c45", 2)),
    disc(0, 0, 11, BRASS),
  ),
  rose: centred(200, 200, 4, `<g opacity=".6">${ROSE}</g>`),
  plank: centred(120, 300, 1.6, shadowed(PLANK)),
  line: centred(
    80,
    320,
    1.6,
    shadowed(
      rope("M0-130Q9 0 0 112", 4),
      at(0, -136, 0.9, 0, coil(3)),
      spar("M0 108v38M0 146q-20 0-19-22M0 146q20 0 19-22", "#7c8691", 4.4),
      disc(0, 108, 4.5, "#7c8691"),
    ),
  ),
};
