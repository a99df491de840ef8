// What a forecast may be asked for.
import * as v from "valibot";
import { type Refusal, refusal } from "../engine/refusal.ts";
import type { Battle } from "../engine/state/battle.ts";
import { whole } from "../engine/state/fields.ts";
import { sidesLeft } from "../engine/status.ts";
import { GM } from "../engine/viewer.ts";
import { RULESETS } from "../rulesets/index.ts";

export const DEFAULT_RUNS = 1000;

export const MOST_RUNS = 100_000;

export const SeedSchema = whole({ min: 0, max: 2 ** 31 - 1, initial: 1 });

export const ForecastOptions = v.object({
  runs: v.optional(whole({ min: 1, max: MOST_RUNS, initial: DEFAULT_RUNS }), DEFAULT_RUNS),
  seed: v.optional(SeedSchema, 1),
});

export function forecastRefusal(battle: Battle): Refusal | null {
  return sidesLeft(RULESETS.context(battle, GM)).length > 1 ? null : refusal("noEnemies");
}
