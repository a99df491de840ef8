import { uniq } from "es-toolkit";
import * as v from "valibot";
import type { BattleFile } from "../../engine/battle-file.ts";
import { maybe, whole } from "../../engine/state/fields.ts";
import type { Vessel } from "../../engine/state/vessel.ts";
import { RULESETS } from "../../rulesets/index.ts";
import { SeedSchema } from "../options.ts";
import type { Forecast } from "../tally.ts";
import { encountersOf, ENEMY_KINDS, type EnemyKind, type Force } from "./forces.ts";

/** The kinds of terrain that any ruleset can scatter. */
export const FIELD_KINDS = uniq(RULESETS.all.flatMap((rules) => encountersOf(rules)?.fields ?? []));

export interface EncounterRequest {
  /** A battle with one side in it. */
  party: BattleFile;
  stock: readonly Vessel[];
  /** In percent. */
  chance: number;
  enemy: EnemyKind;
  /** Who sails the enemy, or blank for anyone. */
  sailors: string;
  field: string | null;
  /** How many forces to find. */
  offers: number;
  seed: number;
  enemySide: string;
}

export interface EncounterOffer {
  force: Force;
  file: BattleFile;
  /** The party's side is first. */
  forecast: Forecast;
  /** How far the measured odds are from those asked for, as a share. */
  miss: number;
  /** Whether the true odds are `near` those asked for, `wide` of them, or too `rough`ly measured to tell. */
  fit: "near" | "rough" | "wide";
}

/** What a user chooses. */
export const EncounterOptions = v.object({
  chance: whole({ min: 1, max: 99, initial: 65 }),
  enemy: v.optional(v.picklist(ENEMY_KINDS), "any"),
  sailors: v.optional(v.pipe(v.string(), v.trim()), ""),
  offers: v.optional(whole({ min: 1, max: 10, initial: 1 }), 1),
  field: maybe(v.picklist(FIELD_KINDS)),
  seed: v.optional(SeedSchema, 1),
});
