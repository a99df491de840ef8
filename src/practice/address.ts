// What the page's address asks for: `?battle=NAME&side=NAME&seed=N`.
import * as v from "valibot";
import { SeedSchema } from "../forecast/options.ts";
import { number } from "../ui/forms/form.ts";
import type { Setting } from "./battle/table.ts";

/** The value of `side` that leaves every side to the player. */
export const EVERY_SIDE = "all";

export function asked(name: "battle" | "side" | "seed"): string | null {
  return new URLSearchParams(location.search).get(name)?.trim() || null;
}

/** Null if the address gives no seed, or one that is no whole number in range. */
export function askedSeed(): number | null {
  const seed = v.safeParse(SeedSchema, number(asked("seed") ?? "") ?? null);
  return seed.success ? seed.output : null;
}

export function nextSeed(): number {
  return askedSeed() ?? Math.floor(Math.random() * 2 ** 30);
}

/** Makes the address name the battle on the table, so that it can be shared. Its seed stays. */
export function showInAddress({ sample, side }: Setting): void {
  const seed = askedSeed();
  const query = new URLSearchParams({
    ...(sample !== null && { battle: sample, side: side ?? EVERY_SIDE }),
    ...(seed !== null && { seed: String(seed) }),
  });
  history.replaceState(null, "", query.size > 0 ? `?${query}` : location.pathname);
}
