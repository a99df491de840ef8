import { expect, test } from "vitest";
import { hazardChances } from "../../../src/rulesets/3e/helm/hazards.ts";
import { modifiersFor } from "../../../src/rulesets/3e/rolls/modifiers.ts";
import type { ModifierProvider } from "../../../src/rulesets/3e/state/ship-rules.ts";
import { duel } from "../../support/duel.ts";
import { contextOf } from "../../support/engine.ts";

function waspWith(air: number) {
  const table = duel({ stores: { air }, maneuverClass: "D", hands: { save: 0 } }, {});
  return { context: contextOf(table.battle), wasp: table.ship("wasp") };
}

test("the chance of crashing into an asteroid counts foul air, as the save does", () => {
  const crashChance = (air: number) => {
    const { context, wasp } = waspWith(air);
    return hazardChances(context, wasp).crash;
  };
  // Class D saves at DC 14, so a roll at +0 fails on 13 faces, and one at -2 on 15.
  expect(crashChance(10)).toBeCloseTo(13 / 20);
  expect(crashChance(-1)).toBeCloseTo(15 / 20);
});

test("a provider can replace a roll's base bonus, and the other providers still apply", () => {
  const { context, wasp } = waspWith(-1);
  const modifiers: ModifierProvider = (_, _ship, _roll, list) =>
    void (list[0] = { label: "pilot", value: 9 });
  const base = [{ label: "helmsman", value: 1 }];
  const rules = { ...context.rules, modifiers };
  expect(modifiersFor({ ...context, rules }, wasp, { kind: "ram", base, situational: 3 })).toEqual([
    { label: "pilot", value: 9 },
    { label: "foulAir", value: -2 },
    { label: "situational", value: 3 },
  ]);
  expect(base).toEqual([{ label: "helmsman", value: 1 }]);
});
