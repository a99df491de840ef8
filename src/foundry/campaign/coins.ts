// Counts coin and makes change. All sums are in copper pieces.
import { sumBy } from "es-toolkit";
import { valueAt } from "../../engine/plain-data.ts";
import type { Coinage } from "./goods-adapter.ts";

/** How many there are of each coin. */
export type Coins = Record<string, number>;

/** A sheet may leave a count blank, or store it as text. */
function countOf(purse: unknown, coin: string): number {
  return Number(valueAt(purse, [coin])) || 0;
}

function wholeCoins(purse: unknown, coin: string): number {
  return Math.max(0, Math.floor(countOf(purse, coin)));
}

export function copperIn(coinage: Coinage, purse: unknown): number {
  return sumBy(Object.entries(coinage), ([coin, worth]) => worth * wholeCoins(purse, coin));
}

/** Pays a sum into a purse in gold, silver and copper, and gives the counts that change. */
export function afterReceiving(coinage: Coinage, purse: unknown, copper: number): Coins {
  const counts: Coins = {};
  let left = copper;
  for (const coin of ["gp", "sp", "cp"]) {
    const worth = coinage[coin] ?? Infinity;
    if (left >= worth) counts[coin] = countOf(purse, coin) + Math.floor(left / worth);
    left %= worth;
  }
  return counts;
}

/**
 * Pays a sum out of a purse that holds enough, and gives the counts that change. Gold goes first, and then the other
 * coins from the largest down. If those do not make the exact sum, the smallest coin that is left is changed.
 */
export function afterPaying(coinage: Coinage, purse: unknown, copper: number): Coins {
  const largestFirst = Object.entries(coinage).sort(([, a], [, b]) => b - a);
  const counts: Coins = {};
  let owed = copper;
  for (const [coin, worth] of largestFirst.toSorted(([a], [b]) => Number(b === "gp") - Number(a === "gp"))) {
    const paid = Math.min(wholeCoins(purse, coin), Math.floor(owed / worth));
    if (paid > 0) counts[coin] = countOf(purse, coin) - paid;
    owed -= paid * worth;
  }
  const left = { ...(purse as object), ...counts };
  const [coin, worth = 0] = largestFirst.findLast(([one]) => wholeCoins(left, one) > 0) ?? [];
  if (owed === 0 || !coin) return counts;
  counts[coin] = countOf(left, coin) - 1;
  return { ...counts, ...afterReceiving(coinage, { ...left, ...counts }, worth - owed) };
}
