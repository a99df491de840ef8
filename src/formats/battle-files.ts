import { BattleFiles } from "../engine/battle-file.ts";
import { PLAYABLE } from "../rulesets/rulings.ts";
import { MIGRATIONS } from "./migrations.ts";

export const BATTLE_FILES = new BattleFiles(PLAYABLE, MIGRATIONS);
