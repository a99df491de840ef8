// A house rule: the purse and the cargo that an enemy from the encounter builder carries.
import type { Dice } from "../../../engine/dice/dice.ts";
import type { GoodsLooks } from "../../../engine/encounter-rules.ts";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import type { Cargo } from "../state/campaign.ts";
import type { Ship } from "../state/ship.ts";
import { addCargo } from "./goods.ts";
import { holdOf, loadOf } from "./limits.ts";

/** The purse is 2d6 times `gold` for each ton of the ship. `laden` is the share of its free hold that it may fill. */
interface Wealth {
  gold: number;
  laden: number;
}

const TRADER: Wealth = { gold: 10, laden: 1 };
const RAIDER: Wealth = { gold: 15, laden: 0.5 };
const OTHER: Wealth = { gold: 5, laden: 0.25 };
const WEALTH: Partial<Record<Ship["role"], Wealth>> = {
  trader: TRADER,
  transport: { gold: 5, laden: 0.75 },
  raider: RAIDER,
  predator: RAIDER,
};

/** By 2d6, from 2 to 12, with the price of a ton in gp. The rarest rolls are the richest. */
const TRADE_GOODS = [
  ["silk", 1500],
  ["smokepowder", 800],
  ["wine", 300],
  ["salt", 100],
  ["ore", 40],
  ["grain", 20],
  ["timber", 30],
  ["ale", 60],
  ["cloth", 200],
  ["tea", 400],
  ["spices", 1000],
] as const;

function twoD6(dice: Dice): number {
  return dice(6, "cargo") + dice(6, "cargo");
}

/** It fills 1d6 + 4 tenths of what it may, in 1d3 equal lots. The first lot takes the odd tons. */
function rolledCargo(ship: Ship, { laden }: Wealth, dice: Dice, looksOf: GoodsLooks): Cargo[] {
  const room = Math.max(0, holdOf(ship) - loadOf(ship).total);
  const tons = Math.min(Math.floor(room), Math.ceil((room * laden * (dice(6, "cargo") + 4)) / 10));
  const lots = Math.min(tons, dice(3, "cargo"));
  return Array.from({ length: lots }, (_, index): Cargo => {
    const [kind, price] = TRADE_GOODS[twoD6(dice) - 2] ?? TRADE_GOODS[0];
    return {
      ...looksOf(kind),
      quantity: Math.floor(tons / lots) + (index === 0 ? tons % lots : 0),
      tons: 1,
      price,
      ammunition: null,
      description: "",
      item: null,
    };
  });
}

/** A copy of a ship with a rolled purse and cargo. A purse or a cargo that the GM has given it is kept instead. */
export function withPlunder(ship: Ship, dice: Dice, looksOf: GoodsLooks): Ship {
  if (ship.creature) return ship;
  const wealth = WEALTH[ship.role] ?? (ship.nonCombatant ? TRADER : OTHER);
  const laden = structuredClone(ship);
  laden.stores.gold ??= Math.min(BOUNDS.gold.max, twoD6(dice) * wealth.gold * ship.tons);
  if (Object.values(ship.cargo).every(({ ammunition }) => ammunition !== null))
    addCargo(laden, rolledCargo(ship, wealth, dice, looksOf));
  return laden;
}
