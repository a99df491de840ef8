// Each family of weapon from above, pointing to the right, and the three rams.
import type { Family } from "../../src/engine/state/weapon.ts";
import type { Ram } from "../../src/rulesets/3e/state/constants.ts";
import { BRONZE, coil, IRON, OAK, PINE, stones } from "./fittings.ts";
import {
  box,
  centred,
  disc,
  line,
  mirrored,
  placed,
  radial,
  rope,
  shadowed,
  shape,
  spar,
  times,
} from "./svg.ts";

const TURNTABLE =
  disc(0, 0, 33, "#3c434b") +
  radial(12, disc(30.4, 0, 1.1, "#b3bcc5", 0)) +
  disc(0, 0, 27.5, "#5f3d1f", 1) +
  line("M-25-10h50M-27 0h54M-25 10h50", "#33200e", 0.8);

function weapon(...parts: string[]): string {
  return centred(100, 100, 2.8, shadowed(...parts));
}

function onTurntable(...parts: string[]): string {
  return weapon(TURNTABLE, shadowed(...parts));
}

/** A frame on four wheels. */
const CARRIAGE = [
  mirrored(box(-33, 20, 19, 7, IRON, 1), box(13, 20, 19, 7, IRON, 1)),
  ...[-36, 28].map((x) => box(x, -20, 7, 40, OAK, 1)),
  mirrored(box(-40, 13, 79, 8, OAK, 1), line("M-32.5 17v0M31.5 17v0", "#b3bcc5", 2.2)),
].join("");

const WINCH =
  box(-4, -11, 8, 22, PINE, 1) +
  rope("M-4-4h8M-4 0h8M-4 4h8", 1.5) +
  mirrored(spar("M-6 13H6", "#c3965a", 1.6));

function crossbow(missile: string): string {
  return onTurntable(
    box(-42, -5.5, 76, 11, PINE, 1.2),
    placed("translate(-34)", WINCH),
    mirrored(
      line("M2 43L-22 0", "#1d130b", 2.2),
      line("M2 43L-22 0", "#f0e2bd", 1),
      spar("M20 11Q19 30 2 43", "#b9793a", 4.4),
    ),
    box(14, -16, 11, 32, OAK, 1.2),
    mirrored(disc(19.5, 11, 4.6, "url(#brass)", 1)),
    missile,
  );
}

function barrel(from: number, to: number, bore: number, metal: string): string {
  const hoops = times(4, (index) =>
    box(from + 4 + (index * (to - from - 9)) / 3, -bore - 1.5, 4.5, 2 * bore + 3, metal, 1),
  );
  return (
    disc(from - 3, 0, bore / 2.6, metal, 1) +
    shape(`M${from + 4} ${-bore}H${to}V${bore}H${from + 4}q-9 ${-bore} 0 ${-2 * bore}z`, metal, 1.2) +
    hoops +
    disc(from + 13, 0, 1.5, "#111", 0)
  );
}

const BOLT =
  spar("M-22 0H36", "#e8d5a6", 1.8) +
  shape("M34-4.5L47 0 34 4.5z", "#cfd6dd", 1) +
  mirrored(shape("M-21 1l-3 4h9l3-4z", "#c0392b", 0.6));

export const WEAPONS: Record<Exclude<Family, "natural">, string> = {
  ballista: crossbow(BOLT),
  "grappling-line": crossbow(
    placed("translate(-16 20) scale(.55)", coil(3)) +
      spar("M-20 0H44M44 0q-1-10-11-9M44 0q-1 10-11 9", "#98a2ad", 2),
  ),
  catapult: weapon(
    CARRIAGE,
    rope("M4-14v28M8-14v28M12-14v28", 3),
    mirrored(disc(8, 22, 4.6, "url(#brass)", 1)),
    placed("translate(-14)", WINCH),
    shadowed(
      box(-28, -3.6, 42, 7.2, PINE, 1.2),
      disc(-32, 0, 12, "url(#log)"),
      disc(-32, 0, 9, "#33200e", 0),
      stones(7.5, [-32, 0]),
    ),
    shadowed(box(19, -24, 8, 48, PINE, 1.2), box(17, -8, 12, 16, "#8c3b28", 1)),
  ),
  jettison: weapon(
    CARRIAGE,
    rope("M17-14v28M21-14v28", 3),
    mirrored(box(-14, 4, 38, 5, PINE, 1)),
    shadowed(shape("M-8-22l-30-9v62l30-9z", PINE, 1.2), shape("M-12-18l-22-7v50l22-7z", "#33200e", 0)),
    stones(
      4.2,
      [-28, -18],
      [-19, -13],
      [-28, -8],
      [-17, -3],
      [-27, 2],
      [-18, 7],
      [-28, 11],
      [-19, 15],
      [-28, 19],
      [-23, -3],
    ),
  ),
  bombard: weapon(
    CARRIAGE,
    box(-30, -13, 58, 26, "#5f3d1f", 1),
    shadowed(box(-2, -19, 6, 38, IRON, 1), barrel(-30, 45, 10, IRON)),
  ),
  "great-bombard": centred(
    300,
    100,
    2.4,
    shadowed(
      times(7, (index) => box(-128 + index * 36, -42, 12, 84, OAK, 1)),
      mirrored(box(-138, 27, 250, 10, OAK, 1)),
      shadowed(
        barrel(-122, 140, 24, BRONZE),
        times(6, (index) => box(-78 + index * 35, -25, 3, 50, IRON, 0.8)),
      ),
    ),
  ),
  accelerator: onTurntable(
    barrel(-32, 46, 6, BRONZE),
    times(4, (index) => box(-6 + index * 11, -10, 4, 20, "#8fe6ff", 1)),
    disc(-22, 0, 20, "url(#aura)", 0),
    disc(-22, 0, 9, "url(#velvet)"),
  ),
  "greek-fire": onTurntable(
    mirrored(
      spar("M-14 14Q10 16 12 0", "#4a525c", 3),
      disc(-15, 13, 12.5, "url(#brass)"),
      disc(-15, 13, 4, "#b5361f", 1),
    ),
    shape("M-4-5L34-3l8-5v16l-8-5L-4 5z", BRONZE, 1.2),
    shape("M42-4q9 4 0 8q-3-4 0-8z", "#ff9a2e", 0.6),
  ),
  sweeper: onTurntable(
    mirrored(placed("translate(0 13)", barrel(-26, 34, 5, BRONZE)), disc(40, 13, 5, "url(#rock)", 1)),
    line("M41-9q6 9 0 18", "#c3cad1", 2.4, "2.4 1.2"),
    box(-16, -8, 9, 16, IRON, 1),
  ),
  rocket: onTurntable(
    ...[-22, 10].map((x) => box(x, -23, 7, 46, PINE, 1)),
    times(3, (index) =>
      placed(
        `translate(0 ${index * 15 - 15})`,
        spar("M-42 0H0", "#d7ae72", 1.4),
        box(-10, -5, 38, 10, "#b5361f", 1),
        box(4, -5, 5, 10, "#f0e2bd", 0),
        shape("M28-6L43 0 28 6z", BRONZE, 1),
      ),
    ),
  ),
  "slug-thrower": onTurntable(
    times(3, (index) => box(-6, index * 6 - 9, 50, 6, IRON, 1)),
    box(30, -11, 4, 22, BRONZE, 1),
    box(-30, -12, 30, 24, BRONZE),
    disc(-15, 0, 8, "#22262c", 1),
    spar("M-24 12v9h-8", "#98a2ad", 2),
  ),
};

export const RAMS: Record<Exclude<Ram, "none">, string> = {
  blunt: centred(
    100,
    90,
    4,
    shape("M-50-34L4-22V22L-50 34z", IRON, 1),
    mirrored(
      shape("M-14 0V26L8 42h9Q27 20 28 0z", BRONZE, 1),
      line("M-6 18L14 30M-6 7L20 12", "#4a2f0d", 1.2),
    ),
    box(-22, -28, 9, 56, BRONZE, 1),
    line("M-17.5-24v50", "#4a2f0d", 2.4, "2.4 4.6"),
    shape("M-13-4H32v8H-13z", BRONZE, 1),
  ),
  piercing: centred(
    100,
    70,
    4,
    shape("M-50-13L-4-9l-5-9L16-6 49 0 16 6-9 18l5-9L-50 13z", IRON, 1),
    line("M-40 0H44", "#dfe5ea", 0.9),
    box(-20, -13, 5, 26, BRONZE, 1),
  ),
  grappling: centred(
    100,
    70,
    4,
    mirrored(
      shape("M-50 4Q-10 44 44 14Q20 22 4 17l4-8-11 6-2-9-8 6Q-30 4-34-4z", IRON, 1),
      disc(-22, 13, 3.4, "url(#brass)", 1),
    ),
  ),
};
