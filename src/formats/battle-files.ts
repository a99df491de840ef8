import { BattleFiles } from "../engine/battle-file.ts";
import { RULESETS } from "../rulesets/index.ts";
import { MIGRATIONS } from "./migrations.ts";

export const BATTLE_FILES = new BattleFiles(RULESETS, MIGRATIONS);
