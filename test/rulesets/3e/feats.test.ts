import { describe, expect, test } from "vitest";
import { sum } from "../../../src/engine/dice/d20.ts";
import type { FeatKind } from "../../../src/engine/state/person.ts";
import { duel, FIRE } from "../../support/duel.ts";
import { armed, at, gunner, type ShipFigures } from "../../support/fleet.ts";
import type { Setting } from "../../support/table.ts";
import { weapon, type WeaponName } from "../../support/weapons.ts";

/** Ada leads a full crew, and holds the feat for the weapon's family. */
function ledWith(feat: FeatKind, name: WeaponName, squid: ShipFigures = {}, setting: Setting = {}) {
  const { family, profiles } = weapon(name);
  const crew = { named: ["ada"], hands: profiles.classic.crew - 1 };
  return duel(armed(name, crew), squid, { ...setting, people: [gunner("ada", family, feat)] });
}

describe("Proficiency", () => {
  test.each([
    ["bombard", "great bombard", 1 - 4],
    ["ballista", "light dual ballista", 4],
    ["jettison", "gnomish sweeper", 4 - 4],
  ] as const)("is by family: with the %s, alone at a %s, gives %i", (family, name, bonus) => {
    const table = duel(armed(name, { named: ["ada"] }), armed("accelerator"), {
      people: [gunner("ada", family)],
    });
    table.play(FIRE, [1]);
    expect(sum(table.the("attack").modifiers)).toBe(bonus);
  });
});

describe("Focus", () => {
  test.each([
    [["ada", "bo"], 7],
    [["ada", "cy"], 7],
    [["bo", "ada"], 6],
  ])("adds 1 once, and only from the leader: %j have %i", (named, bonus) => {
    const people = [
      gunner("ada", "ballista", "focus"),
      gunner("bo", "ballista"),
      gunner("cy", "ballista", "focus"),
    ];
    const table = duel(armed("medium ballista", { named }), {}, { people });
    table.play(FIRE, [1]);
    expect(sum(table.the("attack").modifiers)).toBe(bonus);
  });
});

describe("Specialization", () => {
  test.each([
    [4, 3],
    [5, 1],
  ])("adds 2 damage only within the listed range: at %i hexes a 1 deals %i", (hexes, damage) => {
    const table = ledWith("specialization", "medium ballista", { position: at(0, hexes) });
    table.play(FIRE, [15, 1]);
    expect(table.hull("squid")).toBe(100 - damage);
  });

  test("repeats on a multiple", () => {
    const table = ledWith("specialization", "medium ballista");
    table.play(FIRE, [20, 20, 9, 1, 1, 1]);
    expect(table.hull("squid")).toBe(91);
  });

  test("never lets a weapon with no hull damage harm a hull", () => {
    const table = ledWith("specialization", "light ballista");
    table.play({ ...FIRE, at: "hull" }, [20]);
    expect(table.hull("squid")).toBe(100);
    expect(table.all("critical")).toEqual([]);
  });

  test.each([
    ["hull", [15, 1], 1],
    ["crew", [15, 1, 1, 1], 5],
  ] as const)("can be limited to people: at the %s, %j deals %i", (mark, faces, total) => {
    const options = { specializationHarmsHull: false };
    const table = ledWith("specialization", "medium ballista", armed("accelerator"), { options });
    table.play({ ...FIRE, at: mark }, [...faces]);
    expect(table.the("damage").total).toBe(total);
  });
});

describe("Improved Critical", () => {
  test.each([
    ["medium ballista", "accelerator", 19],
    ["heavy ballista", "accelerator", 17],
    ["heavy catapult", "accelerator", 15],
    ["medium ballista", "greek fire projector", 18],
    ["heavy ballista", "greek fire projector", 16],
    ["heavy catapult", "greek fire projector", 14],
  ] as const)(
    "doubles before greek fire adds 1: a %s, at a ship with a %s, threatens from %i",
    (name, aboard, from) => {
      const confirmationAt = (face: number) => {
        const table = ledWith("improved-critical", name, armed(aboard));
        table.play({ ...FIRE, dice: { attack: [face], confirmation: [1], damage: [1, 1] } });
        return table.the("attack").confirmation;
      };
      expect(confirmationAt(from)).not.toBeNull();
      expect(confirmationAt(from - 1)).toBeNull();
    },
  );
});
