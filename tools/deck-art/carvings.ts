// What sticks out from a hull. These are grey, and take the ship's paint as a tint.
// One for a side is drawn for port, with its root at the bottom. One for an end has its root at the left.
import { type Carving, CARVINGS } from "../../src/rulesets/3e/views/deck/looks.ts";
import { box, disc, line, mirrored, picture, placed, rope, shape, spar, svg, times } from "./svg.ts";

const [PALE, DOME, VEIN] = ["url(#pale)", "url(#dome)", "#0006"];

/** Copies of a part that points up, spread from one angle to another around a point. */
function fan(
  x: number,
  y: number,
  count: number,
  [from, to]: [number, number],
  part: (share: number) => string,
): string {
  return times(count, (index) => {
    const share = index / (count - 1);
    return placed(svg`translate(${x} ${y}) rotate(${from + (to - from) * share})`, part(share));
  });
}

function feather(length: number): string {
  return (
    shape(svg`M-3 0Q-13 ${-length * 0.75} 0 ${-length}Q13 ${-length * 0.75} 3 0z`, PALE, 0.7) +
    line(svg`M0 0V${6 - length}`, "#0004", 0.6)
  );
}

function gauzeWing(length: number): string {
  const veins = times(9, (index) => svg`M-11 ${-length * (0.36 + index * 0.06)}l11 5 10-5`);
  return (
    shape(
      svg`M-3 0C-24 ${-length * 0.6}-16 ${-length} 0 ${-length}S20 ${-length * 0.6} 3 0z`,
      "#ffffffa0",
      0.9,
    ) + line(svg`M0 0V${-length}M0 0Q-11 ${-length / 2}-7 ${4 - length}${veins}`, "#fff", 0.7)
  );
}

function tentacle(root: number, tip: number, sway: number, reach: number): string {
  const [bend, back] = [root + sway, tip - sway];
  const path = svg`M10 ${root - 9}C70 ${bend - 9} 110 ${back - 5} ${reach} ${tip}C110 ${back + 5} 70 ${bend + 9} 10 ${root + 9}z`;
  return (
    shape(path, PALE, 1) +
    line(svg`M10 ${root}C70 ${bend} 110 ${back} ${reach - 12} ${tip}`, "#0005", 2.4, "2.4 5")
  );
}

function eye(x: number, y: number, radius: number): string {
  return disc(x, y, radius, "#fff", 1) + disc(x + radius / 5, y, radius / 1.8, "#111", 0);
}

function wingPanel(outline: string, veins: string, spots: string): string {
  return (
    shape(outline, PALE, 1.2) +
    line(veins, VEIN, 1.1) +
    line(outline, "#3a3a3a", 6) +
    line(outline, "#fff", 2, "2 8") +
    spots
  );
}

/** Each is drawn at 100 units to the beam. A side's spans 0 to its width and height, and an end's lies about y = 0. */
const DRAWINGS: Record<Carving, string> = {
  feathers: [118, 84, 52]
    .map((length) =>
      fan(132, 128, 13, [-84, 14], (share) => feather(length * (0.92 + 0.14 * Math.sin(share * 2.6)))),
    )
    .join(""),
  gauze:
    placed("translate(104 125) rotate(-48)", gauzeWing(124)) +
    placed("translate(126 125) rotate(-8)", gauzeWing(122)),
  butterfly:
    wingPanel(
      "M186 170C160 90 110 44 60 46q-16 4-18 18q-18 4-16 22q-16 8-10 26q-8 14 4 26Q50 168 144 170z",
      "M176 170Q120 90 56 70M170 170Q100 112 34 100M160 170Q90 146 42 130",
      [
        [66, 72],
        [48, 96],
        [44, 126],
      ]
        .map(([x = 0, y = 0]) => disc(x, y, 7, "#777", 0))
        .join(""),
    ) +
    wingPanel(
      "M160 170C140 90 190 12 306 6q34 2 24 40Q306 130 236 170z",
      "M196 170Q180 90 214 34M200 170Q220 80 272 10M206 170Q260 100 326 24M214 170Q272 130 312 88",
      disc(272, 56, 19, "#555", 1) + disc(272, 56, 12, "#fff", 0) + disc(272, 56, 5, "#222", 0),
    ),
  bat:
    shape("M160 110L150 44 96 4Q84 36 40 30Q44 62 6 74Q34 88 34 110z", "#b4b4b4", 1) +
    spar("M150 44L96 4M150 44Q96 30 40 30M150 44Q70 50 6 74M150 44Q80 76 34 110", "#eee", 1.8) +
    spar("M160 110L150 44l12-10", "#fff", 4.4),
  fins:
    shape("M122 65Q100 10 8 3q14 12 12 20q12 6 10 16q12 8 10 26z", PALE, 0.9) +
    line("M112 65Q80 20 12 5M104 65Q70 32 20 23M94 65Q66 44 30 39M80 65Q60 54 38 52", VEIN, 0.9),
  legs: ["M70 95L44 44 6 22", "M90 95L78 36 50 5", "M112 95L124 36 150 5", "M132 95L158 46 194 28"]
    .map(
      (leg) =>
        spar(leg, "#bbb", 4) +
        spar(leg.split(" ").slice(0, 3).join(" "), "#e4e4e4", 8) +
        placed(`translate(${/L(\d+ \d+)/.exec(leg)?.[1]})`, disc(0, 0, 6.5, DOME, 1)),
    )
    .join(""),
  wheels:
    box(64, 2, 12, 33, "#777", 0.8) +
    box(6, 6, 128, 20, "#333", 0.8) +
    times(13, (index) => box(68 - 61 * Math.cos((index * Math.PI) / 12), 4, 4, 24, PALE, 0.6)) +
    box(4, 6, 132, 3, "#ddd", 0.7) +
    box(4, 22, 132, 3, "#ddd", 0.7),
  tentacles:
    mirrored(tentacle(22, 58, 34, 150), tentacle(16, 34, 26, 178), tentacle(6, 12, -12, 196)) +
    shape("M0-30Q60-44 66 0Q60 44 0 30z", DOME, 1) +
    mirrored(eye(50, 22, 6)),
  hammer:
    shape("M0-34Q44-30 52-50L46-84q22-14 38 0Q112 0 84 84q-16 14-38 0L52 50Q44 30 0 34z", DOME, 1.2) +
    mirrored(
      line("M52 52H94M55 24H98", "#333", 4.4),
      line("M54 52H92M57 24H96", "#fff", 1.6, "1.6 4"),
      eye(66, 80, 7),
    ),
  beast:
    mirrored(shape("M44 18L14 38l12-22z", "#888", 1)) +
    shape("M0-15L30-22Q52-30 68-16L100-10q10 10 0 20L68 16Q52 30 30 22L0 15z", DOME, 1) +
    mirrored(
      shape("M54 18l13-7-12-1z", "#fff", 1),
      disc(99, 4.4, 1.8, "#222", 0),
      line("M70 7L92 5M46 8q10-4 22 0", VEIN, 0.9),
    ) +
    line("M10 0H50", "#555", 3.4, "4 3"),
  beak:
    shape("M70-10L108 0 70 10z", "#666", 1) +
    line("M74 0H104", "#111", 0.7) +
    shape("M0-15Q28-9 42-17Q76-26 80 0Q76 26 42 17Q28 9 0 15z", DOME, 1) +
    mirrored(eye(63, 12, 4)),
  eyes:
    mirrored(line("M50 6Q74 6 86 28", "#ccc", 1.6)) +
    disc(28, 0, 28, DOME, 1) +
    mirrored(
      disc(40, 21, 16, "#555", 1),
      line("M28 15h24M26 22h28M30 29h20M34 8v26M41 6v30M48 9v24", "#fff5", 0.7),
      disc(43, 16, 3.4, "#fffc", 0),
    ),
  claws: mirrored(
    spar("M4 16L34 52 62 50", "#ccc", 11),
    shape("M54 50Q62 76 96 70Q120 62 127 36Q108 54 90 50Q104 42 108 24Q66 22 54 50z", DOME, 1),
    disc(34, 52, 8, DOME, 1),
  ),
  bowsprit:
    mirrored(
      line("M128 0L14 22M96 0L20 16", "#c9ae78", 0.7),
      line("M40 15V0M56 13V0M72 10V0", "#c9ae7899", 0.5),
    ) +
    shape("M0-4.4L138-1.4v2.8L0 4.4z", "url(#oak)", 0.7) +
    box(92, -20, 2.4, 40, "#7a4f29", 0.6) +
    rope("M44-4v8M47-4v8M70-3v6", 0.9),
  flukes:
    shape(
      "M0-12Q40-8 54-18Q74-62 116-72Q96-36 98-12L88 0l10 12Q96 36 116 72Q74 62 54 18Q40 8 0 12z",
      DOME,
      1,
    ) + mirrored(line("M50 4Q84 24 108 64M56 2Q84 14 99 36", VEIN, 0.8)),
  whip:
    shape("M0-13C60-16 70-38 110-30S150 18 178 10C140 34 128-12 106-14S60 14 0 13z", PALE, 1) +
    line("M0 0C60 0 70-26 108-22S146 24 172 12", "#0004", 9, "1 8"),
  shell: times(34, (index) => {
    const [turn, size] = [Math.PI + index * 0.4, 0.945 ** index];
    return disc(
      84 + 42 * size * Math.cos(turn),
      4 + 40 * size * Math.sin(turn),
      34 * size,
      index % 3 ? DOME : "#9a9a9a",
      0.8,
    );
  }),
};

export function carvingPicture(name: Carving): string {
  const carving = CARVINGS[name];
  const [width, height] = [Math.round(carving.width * 100), Math.round(carving.height * 100)];
  return picture([0, "end" in carving ? -height / 2 : 0, width, height], 5, DRAWINGS[name]);
}
