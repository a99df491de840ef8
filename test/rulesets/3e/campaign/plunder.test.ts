import { expect, test } from "vitest";
import { seededDice } from "../../../../src/engine/dice/seeded.ts";
import { holdOf, loadOf } from "../../../../src/rulesets/3e/campaign/limits.ts";
import { withPlunder } from "../../../../src/rulesets/3e/campaign/plunder.ts";
import { creature, ship } from "../../../support/fleet.ts";
import { t } from "../../galleon/fleet.ts";

const looksOf = (kind: string) => ({ name: t(`TradeGoods.${kind}`), img: "" });
const rolled = (figures: object, ...faces: number[]) =>
  withPlunder(ship("prize", { weapons: {}, ...figures }), () => faces.shift(), looksOf);
const lots = ({ cargo }) => Object.values(cargo).map(({ name, quantity, price }) => [name, quantity, price]);

test("a trader of 30 tons has 2d6 × 300 gp, and fills 1d6 + 4 tenths of its hold in 1d3 lots", () => {
  const prize = rolled({ tons: 30, hold: 15, role: "trader" }, 3, 4, 2, 2, 3, 4, 1, 1);
  expect([prize.stores.gold, lots(prize)]).toEqual([
    2100,
    [
      ["Grain", 5, 20],
      ["Silk", 4, 1500],
    ],
  ]);
});

test.each([
  [{ role: "raider" }, 3150, 10],
  [{ role: "transport" }, 1050, 15],
  [{ role: "warship" }, 1050, 5],
  [{ nonCombatant: true }, 2100, 20],
])("%o has %i gp on a 7, and at most %i tons in a hold of 20", (figures, gold, tons) => {
  const prize = rolled({ tons: 30, hold: 20, ...figures }, 3, 4, 6, 1, 6, 6);
  expect([prize.stores.gold, lots(prize)]).toEqual([gold, [["Spices", tons, 1000]]]);
});

test("it never overfills a hold, and the same seed gives the same goods", () => {
  for (let seed = 0; seed < 50; seed++) {
    const design = ship("prize", { tons: 1 + seed, role: "trader", stores: { food: 1500 } });
    const [prize, again] = [1, 2].map(() => withPlunder(design, seededDice(seed), looksOf));
    expect(loadOf(prize).total).toBeLessThanOrEqual(Math.max(holdOf(design), loadOf(design).total));
    expect(prize).toEqual(again);
  }
});

test("a creature carries nothing, and a ship keeps the purse and cargo that the GM gave it", () => {
  const own = ship("prize", { stores: { gold: 0 }, cargo: { tea: { name: "Tea" } } });
  for (const vessel of [creature("kindori"), own])
    expect(withPlunder(vessel, seededDice(1), looksOf)).toEqual(vessel);
});
