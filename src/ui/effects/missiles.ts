// How each missile looks on its way, how long that takes, and how it sounds.
import {
  angleTo,
  clamped,
  distanceTo,
  easedOut,
  ENERGY_INKS,
  INK,
  moved,
  noise,
  span,
  TURN,
} from "./brush.ts";
import type { Energy, Missile } from "./cue.ts";
import {
  AFTERGLOW,
  along,
  fading,
  type Flight,
  headingOf,
  muzzle,
  opacityOf,
  strand,
  tracer,
  trail,
} from "./flight.ts";
import type { SoundName } from "./sounds.ts";

interface MissileLook {
  flight: number;
  sound?: SoundName;
  impact?: SoundName;
  /** Of the burst where it hits; 0 for none. */
  size: number;
  energy?: Energy;
  draw(flight: Flight): void;
}

function darts(count: number, size: number, colour: number): MissileLook["draw"] {
  return (volley) => {
    for (let index = 0; index < count; index++) {
      const flight = { ...volley, flown: volley.flown - 0.09 * index };
      const aside = 0.16 * (index - (count - 1) / 2);
      const at = along(flight, flight.flown, aside * flight.flown);
      tracer(flight, 0.5, 0.2 * size, INK.wake, aside);
      flight.brush.put("bolt", at, size * flight.unit, colour, opacityOf(flight), headingOf(flight));
    }
  };
}

/** Seen from above, a lobbed stone bows out of the line and swells at the top of its arc. */
function stone(flight: Flight): void {
  const { brush, flown, unit, seed } = flight;
  const height = (share: number): number => Math.max(-0.6, 4 * share * (1 - share));
  const bow = (noise(seed, 1) < 0.5 ? -1 : 1) * Math.min(0.55, distanceTo(flight.from, flight.to) / unit / 6);
  trail(flight, 22, 0.6, (share, age, jitter) => {
    const at = along(flight, share, bow * height(share) + 0.1 * jitter * age);
    brush.put("smoke", at, unit * (0.16 + 0.16 * age), INK.stone, 0.5 * (1 - age), 9 * jitter);
  });
  const [at, size] = [along(flight, flown, bow * height(flown)), unit * (0.22 + 0.13 * height(flown))];
  brush.put("rock", at, size, INK.stone, opacityOf(flight), 7 * flown);
}

function scatter(flight: Flight): void {
  const { brush, unit, seed } = flight;
  for (let index = 0; index < 11; index++) {
    const piece = { ...flight, flown: flight.flown * (0.82 + 0.3 * noise(seed, index)) };
    const aside = 0.9 * (noise(seed, 20 + index) - 0.5);
    const size = unit * (0.08 + 0.08 * noise(seed, 40 + index));
    tracer(piece, 0.2, 0.05, INK.smoke, aside);
    const at = along(piece, piece.flown, aside * piece.flown);
    brush.put("rock", at, size, index % 3 ? INK.stone : INK.iron, opacityOf(piece), index + 9 * piece.flown);
  }
}

function cannon(size: number): MissileLook["draw"] {
  return (flight) => {
    const { brush, flown, unit } = flight;
    const [core, body] = ENERGY_INKS[flight.energy];
    muzzle(flight, size);
    tracer(flight, 0.55, 0.22 * size, body);
    tracer(flight, 0.3, 0.1 * size, core);
    brush.put("rock", along(flight, flown), 0.19 * size * unit, INK.iron, opacityOf(flight));
    brush.put("glow", along(flight, flown), 0.5 * size * unit, body, 0.6 * opacityOf(flight));
  };
}

function slug(flight: Flight): void {
  const { brush, unit } = flight;
  const [core, body, edge] = ENERGY_INKS.cold;
  tracer(flight, 1, 0.34, edge);
  tracer(flight, 0.7, 0.11, core);
  trail(flight, 5, 0.85, (share, age) => {
    const size = unit * (0.2 + 0.45 * easedOut(age));
    brush.put("ring", along(flight, share), size, body, 1 - age, headingOf(flight), size / 2.5);
  });
}

function pellets(flight: Flight): void {
  muzzle(flight, 0.55);
  for (let index = 0; index < 5; index++) {
    const aside = 0.5 * (noise(flight.seed, index) - 0.5);
    tracer({ ...flight, flown: flight.flown - 0.1 * index }, 0.25, 0.09, INK.spark, aside);
  }
}

/** Two balls on a chain, whirling. */
function chain(flight: Flight): void {
  const { brush, flown, unit } = flight;
  const [at, alpha] = [along(flight, flown), opacityOf(flight)];
  const balls = [moved(at, 16 * flown, 0.24 * unit), moved(at, 16 * flown, -0.24 * unit)] as const;
  tracer(flight, 0.4, 0.16, INK.smoke);
  brush.put("ring", at, 0.6 * unit, INK.iron, 0.3 * alpha);
  span(brush, "bar", balls, 0.04 * unit, INK.stone, alpha);
  for (const ball of balls) brush.put("rock", ball, 0.17 * unit, INK.iron, alpha);
}

function rocket(flight: Flight): void {
  const { brush, flown, unit, seed } = flight;
  const [core, body] = ENERGY_INKS.fire;
  const weave = (share: number): number => 0.18 * Math.sin(9 * share + seed) * Math.sin(Math.PI * share);
  trail(flight, 26, AFTERGLOW, (share, age, jitter) => {
    const at = along(flight, share, weave(share) + 0.2 * jitter * age);
    brush.put("smoke", at, unit * (0.16 + 0.3 * age), INK.smoke, 0.7 * (1 - age), 9 * jitter);
    brush.put("glow", at, 0.34 * unit, body, clamped(1 - 4 * age));
  });
  const at = along(flight, flown, weave(flown));
  const angle = angleTo(along(flight, flown - 0.02, weave(flown - 0.02)), at);
  brush.put("bolt", at, 0.42 * unit, INK.stone, opacityOf(flight), angle);
  brush.put("glow", moved(at, angle, -0.26 * unit), 0.2 * unit, core, opacityOf(flight), angle, 0.5 * unit);
}

/** A jet that widens and reddens as it goes. Each tongue leaves a little after the one before. */
function flame(flight: Flight): void {
  const { brush, flown, unit, seed } = flight;
  const [core, body, edge] = ENERGY_INKS[flight.energy];
  const count = 34;
  for (let index = 0; index < count; index++) {
    const share = flown - (0.7 * index) / count;
    if (share < 0 || share > 1.1) continue;
    const at = along(flight, share, 0.5 * share * (noise(seed, index) - 0.5));
    const [size, alpha] = [unit * (0.24 + 0.6 * share), clamped((1.1 - share) * 6)];
    if (index % 3 === 0) brush.put("smoke", at, 0.8 * size, edge, 0.6 * share * alpha, index + share);
    brush.put("glow", at, size, share < 0.55 ? body : edge, 0.6 * alpha);
    brush.put("glow", at, 0.5 * size, share < 0.4 ? core : body, 0.35 * alpha);
  }
}

function orb(flight: Flight): void {
  const { brush, from, flown, unit } = flight;
  const [core, body, edge] = ENERGY_INKS[flight.energy];
  brush.put("ring", from, unit * (0.2 + easedOut(2 * flown)), body, clamped(1 - 2 * flown));
  tracer(flight, 0.45, 0.36, edge);
  trail(flight, 24, 0.65, (share, age, jitter) => {
    const at = along(flight, share, (0.08 + 0.2 * age) * Math.sin(26 * share) + 0.1 * jitter);
    brush.put("star", at, 0.3 * unit * (1 - age), body, 1 - age, 9 * jitter);
  });
  const [at, alpha] = [along(flight, flown), opacityOf(flight)];
  brush.put("glow", at, 0.85 * unit, body, alpha);
  brush.put("star", at, 0.7 * unit, core, alpha, 5 * flown);
}

/** One fork that holds its shape and fades, since a flicker would strobe. */
function lightning(flight: Flight): void {
  const { brush, flown, unit, seed } = flight;
  const [core, , edge] = ENERGY_INKS[flight.energy];
  for (const fork of [0, 1]) {
    const jag = (share: number): number =>
      0.5 * Math.sin(Math.PI * share) ** 0.5 * (noise(seed + fork, Math.round(99 * share)) - 0.5);
    strand(flight, clamped(flown), jag, (ends) => {
      span(brush, "bar", ends, (fork ? 0.02 : 0.05) * unit, core, fading(flight));
      brush.put("glow", ends[1], 0.6 * unit, edge, 0.45 * fading(flight));
    });
  }
}

/** A line snakes out behind its hook. It snaps taut if it catches, and goes slack if not. */
function line(flight: Flight): void {
  const { brush, flown, hit, unit } = flight;
  const [reach, alpha] = [Math.sin((Math.PI / 2) * clamped(flown)), clamped(2 * fading(flight))];
  const slack = hit ? clamped(1.15 - flown) : 0.4 + 0.4 * flown;
  const wave = (share: number): number =>
    0.2 * slack * Math.sin(Math.PI * share) * Math.sin(11 * share - 7 * flown);
  strand(flight, reach, wave, (ends) => span(brush, "bar", ends, 0.035 * unit, INK.rope, alpha));
  brush.put("hook", along(flight, reach), 0.32 * unit, INK.white, alpha, headingOf(flight));
}

function lash(flight: Flight): void {
  const { brush, flown, unit } = flight;
  const reach = flown < 1 ? easedOut(flown) : fading(flight);
  const wave = (share: number): number => 0.25 * Math.sin(Math.PI * share) * Math.sin(7 * share - 5 * flown);
  strand(flight, reach, wave, (ends, share) => {
    const width = unit * (0.2 - 0.15 * share);
    span(brush, "bar", ends, 0.75 * width, INK.flesh, 1);
    brush.put("rock", ends[0], width, INK.flesh, 1);
  });
}

/** Two rows of teeth close on the target. */
function bite(flight: Flight): void {
  const { brush, to, flown, unit } = flight;
  const [angle, alpha] = [headingOf(flight), clamped(4 * flown) * fading(flight)];
  for (const side of [-1, 1])
    for (let tooth = -2; tooth <= 2; tooth++) {
      const gape = 0.1 + (0.45 - 0.035 * tooth ** 2) * (1 - clamped(flown) ** 3);
      const at = moved(
        moved(to, angle, (0.16 * tooth + 0.04 * side) * unit),
        angle + TURN / 4,
        side * gape * unit,
      );
      brush.put("fang", at, 0.16 * unit, INK.white, alpha, angle - (side * TURN) / 4, 0.3 * unit);
    }
}

/** Two cuts cross on the target's deck. */
function blades({ brush, to, flown, unit, seed }: Flight): void {
  for (const cut of [0, 1]) {
    const [age, angle] = [flown - 0.45 * cut, 0.6 + 1.7 * cut + 0.5 * noise(seed, cut)];
    const ends = [moved(to, angle, -0.5 * unit), moved(to, angle, unit * (easedOut(2 * age) - 0.5))] as const;
    span(brush, "streak", ends, 0.14 * unit, INK.white, clamped(2.6 - 2 * age));
  }
}

/** The rush of the bow, and then a wave of shock to either side. */
function ram(flight: Flight): void {
  const { brush, to, flown, hit, unit } = flight;
  for (const aside of [-0.3, 0, 0.3]) tracer(flight, 0.9, 0.14, INK.wake, aside);
  if (!hit || flown < 1) return;
  const size = unit * (0.6 + 1.9 * easedOut(1 - fading(flight)));
  brush.put("ring", to, size, INK.white, fading(flight), headingOf(flight), size / 2.4);
}

export const MISSILES: Record<Missile, MissileLook> = {
  arrow: { flight: 360, sound: "bolt", size: 0.45, draw: darts(1, 0.4, INK.rope) },
  bite: { flight: 320, impact: "ram", size: 0.6, draw: bite },
  blades: { flight: 260, sound: "clash", size: 0, draw: blades },
  bolt: { flight: 400, sound: "bolt", size: 0.85, draw: darts(1, 0.66, INK.rope) },
  chain: { flight: 520, sound: "line", size: 0.7, draw: chain },
  flame: { flight: 480, sound: "flame", size: 1, energy: "fire", draw: flame },
  greatShot: { flight: 420, sound: "cannon", impact: "blast", size: 1.5, energy: "fire", draw: cannon(1.6) },
  lash: { flight: 420, sound: "line", size: 0.6, draw: lash },
  lightning: { flight: 260, sound: "slug", size: 1, energy: "lightning", draw: lightning },
  line: { flight: 560, sound: "line", size: 0, draw: line },
  orb: { flight: 540, sound: "spell", size: 1, energy: "arcane", draw: orb },
  pellets: { flight: 300, sound: "cannon", size: 0.55, draw: pellets },
  ram: { flight: 320, impact: "ram", size: 1.35, draw: ram },
  rocket: { flight: 560, sound: "rocket", impact: "blast", size: 1.15, energy: "fire", draw: rocket },
  scatter: { flight: 500, sound: "stone", size: 0.7, draw: scatter },
  shot: { flight: 340, sound: "cannon", size: 1.1, energy: "fire", draw: cannon(1) },
  slug: { flight: 260, sound: "slug", size: 1, energy: "cold", draw: slug },
  spines: { flight: 380, sound: "bolt", size: 0.6, draw: darts(3, 0.42, INK.flesh) },
  stone: { flight: 580, sound: "stone", size: 1.1, draw: stone },
};
