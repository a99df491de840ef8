import { memoize } from "es-toolkit";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isRefusal } from "../../../../src/engine/refusal.ts";
import { TERRAIN_KINDS } from "../../../../src/engine/state/terrain.ts";
import { GM } from "../../../../src/engine/viewer.ts";
import { distance, type Hex, hexesWithin } from "../../../../src/engine/hex.ts";
import { MANEUVER_CLASSES } from "../../../../src/rulesets/3e/state/helms.ts";
import { lineOfFire } from "../../../../src/rulesets/3e/terrain/line-of-fire.ts";
import { TerrainMap } from "../../../../src/rulesets/3e/terrain/terrain-map.ts";
import { overlayFor } from "../../../../src/rulesets/3e/views/overlay.ts";
import { duel, FIRE } from "../../../support/duel.ts";
import { contextOf, resolve, SHIP_RULESET_IDS } from "../../../support/engine.ts";
import { armed, at } from "../../../support/fleet.ts";
import { waspScreen } from "./terrain.ts";

const ORIGIN = { q: 0, r: 0 };
const anyHex = fc.constantFrom(...hexesWithin(ORIGIN, 4));
const anyTerrain = fc.tuple(
  ...TERRAIN_KINDS.map((kind) =>
    fc.array(anyHex, { maxLength: 14, size: "max" }).map((hexes) => ({
      kind,
      hexes: hexes.filter((hex) => distance(hex, ORIGIN) > 0 || kind === "nebula"),
    })),
  ),
);
const same = (a: Hex) => (b: Hex) => distance(a, b) === 0;

describe("a line of fire", () => {
  const RUNS = { seed: 1, numRuns: 1000 };

  test("is the same in both directions, but for the rubble that the target lies in", () => {
    fc.assert(
      fc.property(anyTerrain, anyHex, anyHex, (terrain, a, b) => {
        const clearEnds = terrain.map(({ kind, hexes }) => ({
          kind,
          hexes: hexes.filter((hex) => kind !== "rubble" || ![a, b].some(same(hex))),
        }));
        const map = new TerrainMap(clearEnds);
        expect(lineOfFire(map, a, b)).toEqual(lineOfFire(map, b, a));
      }),
      RUNS,
    );
  });

  test.each([
    ["turned by 60°", ({ q, r }: Hex) => ({ q: -r, r: q + r })],
    ["mirrored", ({ q, r }: Hex) => ({ q: r, r: q })],
    ["moved far off", ({ q, r }: Hex) => ({ q: q - 9000, r: r + 9000 })],
  ])("is the same with the map %s", (_, move) => {
    fc.assert(
      fc.property(anyTerrain, anyHex, anyHex, (terrain, a, b) => {
        const moved = terrain.map(({ kind, hexes }) => ({ kind, hexes: hexes.map(move) }));
        expect(lineOfFire(new TerrainMap(moved), move(a), move(b))).toEqual(
          lineOfFire(new TerrainMap(terrain), a, b),
        );
      }),
      RUNS,
    );
  });

  test("is blocked by one asteroid just when a ruler from centre to centre cuts its hex", () => {
    const point = ({ q, r }: Hex) => [Math.sqrt(3) * (q + r / 2), 1.5 * r];
    // It cuts a hex that has a corner on each side of it.
    const cuts = (to: Hex, rock: Hex) => {
      const [[x, y], [rockX, rockY]] = [point(to), point(rock)];
      const sides = [1, 3, 5, 7, 9, 11]
        .map((twelfths) => (twelfths * Math.PI) / 6)
        .map((angle) => x * (rockY + Math.sin(angle)) - y * (rockX + Math.cos(angle)));
      const along = (x * rockX + y * rockY) / (x * x + y * y);
      return along > 0 && along < 1 && Math.min(...sides) < -1e-9 && Math.max(...sides) > 1e-9;
    };
    const hexes = hexesWithin(ORIGIN, 9);
    const wrong = hexes.flatMap((rock) => {
      const map = new TerrainMap([{ kind: "asteroid", hexes: [rock] }]);
      return hexes.flatMap((to) =>
        !!lineOfFire(map, ORIGIN, to).blockedBy === cuts(to, rock) ? [] : { rock, to },
      );
    });
    expect(wrong).toEqual([]);
  });
});

describe.each(SHIP_RULESET_IDS)("among terrain in %s", (ruleset) => {
  test("the overlay, the button, the odds and the ruling agree on a shot", () => {
    const kinds = new Set<string>();
    fc.assert(
      fc.property(anyTerrain, anyHex, (terrain, hex) => {
        fc.pre(!terrain[0].hexes.some(same(hex)) && distance(hex, ORIGIN) > 0);
        const meeting = (setting: object) =>
          duel(armed("medium ballista"), { position: at(hex.q, hex.r) }, { ruleset, ...setting }).battle;
        const [battle, open] = [meeting({ terrain }), meeting({})];
        const shadeIn = memoize((one) => overlayFor(contextOf(one), one.ships.wasp, "gun").find(same(hex)));
        const shot = (one, face: number) => resolve(one, FIRE, (sides) => Math.min(sides, face), GM);
        const attack = (one, face: number) => shot(one, face).events.find(({ type }) => type === "attack");
        const [button] = waspScreen({ battle }).panel.weapons;

        const refused = isRefusal(shot(battle, 1));
        kinds.add(shadeIn(battle).kind);
        expect([shadeIn(battle).kind === "shadow", !!button.blocked]).toEqual([refused, refused]);
        if (refused) return;

        const needs = (one) => attack(one, 1).defence - attack(one, 1).roll.total;
        const penalty = (one) => Number(shadeIn(one).label.replace("−", "-"));
        // The Skill-based field is too large for a label in every hex.
        if (ruleset === "classic" || hex.q === 0 || hex.r === 0)
          expect(penalty(open) - penalty(battle)).toBe(needs(battle) - needs(open));
        const hits = Array.from({ length: 20 }, (_, face) => attack(battle, face + 1)).filter(
          ({ hit }) => hit,
        );
        expect(button.odds).toMatch(new RegExp(`^\\D*${5 * hits.length}%`));
      }),
      { seed: 1, numRuns: 60 },
    );
    expect([...kinds].sort()).toEqual(["far", "near", "shadow"]);
  });

  test("a drag reaches just the shaded hexes, enters no asteroid, and is checked just where a risk is shown", () => {
    const figures = fc.record({
      maneuverClass: fc.constantFrom(...MANEUVER_CLASSES),
      speed: fc.integer({ min: -2, max: 4 }),
      position: fc.integer({ min: 0, max: 5 }).map((heading) => at(0, 0, heading)),
    });
    fc.assert(
      fc.property(anyTerrain, figures, (terrain, wasp) => {
        const { battle } = duel(wasp, { position: at(20, 0) }, { ruleset, terrain });
        const { reach } = waspScreen({ battle });
        for (const to of hexesWithin(ORIGIN, 4)) {
          const shade = reach.find(same(to));
          const sailed = resolve(battle, { type: "sail", ship: "wasp", to }, () => 1, GM);
          expect(isRefusal(sailed)).toBe(!shade);
          if (!shade) continue;

          let stepped = battle;
          for (const step of sailed.events.find(({ type }) => type === "steered").steps) {
            stepped = resolve(stepped, { type: "steer", ship: "wasp", steps: [step] }, () => 1, GM).battle;
            expect(terrain[0].hexes.some(same(stepped.ships.wasp.position))).toBe(false);
          }
          const { events } = resolve(sailed.battle, { type: "endTurn" }, () => 1, GM);
          expect(events.some(({ type }) => type === "checks")).toBe(shade.label.includes("%"));
        }
      }),
      { seed: 1, numRuns: 15 },
    );
  });
});
