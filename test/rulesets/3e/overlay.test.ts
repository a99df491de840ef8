import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Command } from "../../../src/engine/command.ts";
import { isRefusal } from "../../../src/engine/refusal.ts";
import type { Battle } from "../../../src/engine/state/battle.ts";
import { GM } from "../../../src/engine/viewer.ts";
import { STEPS } from "../../../src/rulesets/3e/helm/movement.ts";
import { coursesOpen } from "../../../src/rulesets/3e/helm/steering.ts";
import { type Hex, hexesWithin } from "../../../src/engine/hex.ts";
import { MANEUVER_CLASSES } from "../../../src/rulesets/3e/state/helms.ts";
import type { Ship } from "../../../src/rulesets/3e/state/ship.ts";
import { overlayFor } from "../../../src/rulesets/3e/views/overlay.ts";
import { duel, FIRE } from "../../support/duel.ts";
import { contextOf, resolve } from "../../support/engine.ts";
import { armed, player } from "../../support/fleet.ts";
import { anyPosition, anyWeapon } from "../../support/random-battles.ts";

const key = ({ q, r }: Hex) => `${q},${r}`;
const waspIn = (battle: Battle) => battle.ships.wasp as Ship & { position: Hex; slot: object };
const spentIn = (battle: Battle) => waspIn(battle).slot.turn.move.spent;

function attempt(battle: Battle, command: Command) {
  const outcome = resolve(battle, command, () => 1, GM);
  return isRefusal(outcome) ? null : outcome;
}

const step = (battle: Battle, one: (typeof STEPS)[number]) =>
  attempt(battle, { type: "steer", ship: "wasp", steps: [one] })?.battle;

/** A ship with SR 4, at any speed and up to two steps into its move. */
const anyMove = fc
  .tuple(
    fc.record({
      maneuverClass: fc.constantFrom(...MANEUVER_CLASSES),
      speed: fc.integer({ min: -2, max: 4 }),
      position: anyPosition,
    }),
    fc.array(fc.constantFrom(...STEPS), { maxLength: 2 }),
  )
  .map(([figures, steps]) =>
    steps.reduce((battle, one) => step(battle, one) ?? battle, duel(figures).battle),
  );

/** The fewest points to each other hex, found by pressing every button in every state. */
function reachedByButtons(start: Battle) {
  const cheapest: Record<string, number> = {};
  const states = new Map([["", start]]);
  for (const battle of states.values()) {
    for (const next of STEPS.flatMap((one) => step(battle, one) ?? [])) {
      const { position, slot } = waspIn(next);
      states.set(JSON.stringify([position, slot.turn.move]), next);
      cheapest[key(position)] = Math.min(cheapest[key(position)] ?? Infinity, spentIn(next));
    }
  }
  delete cheapest[key(waspIn(start).position)];
  return cheapest;
}

const shades = (battle: Battle, weaponId: string | null, viewer = GM) =>
  overlayFor(contextOf(battle, viewer), waspIn(battle), weaponId);

describe("what is offered is what is allowed", { timeout: 60_000 }, () => {
  test("every course offered is accepted, and no other hex is", () => {
    fc.assert(
      fc.property(anyMove, (battle) => {
        const courses = coursesOpen(contextOf(battle, GM), waspIn(battle));
        for (const to of hexesWithin(waspIn(battle).position, 5)) {
          const course = courses.find(({ position }) => key(position) === key(to));
          const sailed = attempt(battle, { type: "sail", ship: "wasp", to });
          expect(sailed && waspIn(sailed.battle).position).toEqual(course?.position ?? null);
          if (course)
            expect(attempt(battle, { type: "steer", ship: "wasp", steps: course.steps })).toEqual({
              ...sailed,
              commands: expect.anything(),
            });
        }
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  test("the overlay shows exactly the hexes that the buttons can reach, at their least cost", () => {
    fc.assert(
      fc.property(anyMove, (battle) => {
        const shown = shades(battle, null).map((shade) => [key(shade), Number(shade.label)]);
        expect(Object.fromEntries(shown)).toEqual(reachedByButtons(battle));
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  test("a weapon's overlay shows exactly the hexes that it may fire into, with their penalties", () => {
    fc.assert(
      fc.property(anyWeapon, anyPosition, (gun, position) => {
        const { battle } = duel({ weapons: { gun }, position }, armed("accelerator"));
        const allowed = hexesWithin(position, 2 * gun.profiles.classic.range + 1).flatMap((hex) => {
          const squid = { ...(battle.ships.squid as Ship), position: { ...hex, heading: 0 } };
          const shot = attempt({ ...battle, ships: { ...battle.ships, squid } }, FIRE);
          const attack = shot?.events.find((event) => event.type === "attack");
          const penalty = attack?.modifiers.find(({ label }) => label === "range")?.value;
          return attack
            ? [{ ...hex, kind: penalty ? "far" : "near", label: penalty ? `−${-penalty}` : "" }]
            : [];
        });
        expect(shades(battle, "gun")).toEqual(allowed);
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  test("a stranger is shown neither", () => {
    const { battle } = duel(armed("accelerator"));
    expect([shades(battle, null, player("squid")), shades(battle, "gun", player("squid"))]).toEqual([[], []]);
  });
});
