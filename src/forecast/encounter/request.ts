import { uniq } from "es-toolkit";
import * as v from "valibot";
import type { BattleFile } from "../../engine/battle-file.ts";
import { maybe, whole } from "../../engine/state/fields.ts";
import type { Vessel } from "../../engine/state/vessel.ts";
import { RULESETS } from "../../rulesets/index.ts";
import { SeedSchema } from "../options.ts";
import type { Forecast } from "../tally.ts";
import { ENEMY_KINDS, type EnemyKind, type Force } from "./forces.ts";

/** The kinds of terrain that any ruleset can scatter. */
export const FIELD_KINDS = uniq(RULESETS.all.flatMap(({ encounters }) => encounters?.fields ?? []));

export interface EncounterRequest {
  /** A battle with one side in it. */
  party: BattleFile;
  stock: readonly Vessel[];
  /** In percent. */
  chance: number;
  enemy: EnemyKind;
  field: string | null;
  seed: number;
  enemySide: string;
}

export interface EncounterOffer {
  force: Force;
  file: BattleFile;
  /** The party's side is first. */
  forecast: Forecast;
  /** Whether the measured odds are close enough to those asked for. */
  near: boolean;
}

/** What a user chooses. */
export const EncounterOptions = v.object({
  chance: whole({ min: 1, max: 99, initial: 65 }),
  enemy: v.optional(v.picklist(ENEMY_KINDS), "any"),
  field: maybe(v.picklist(FIELD_KINDS)),
  seed: v.optional(SeedSchema, 1),
});
