// The engine with this project's rulesets, in the shape that tests find handiest.
import * as v from "valibot";
import type { Dice } from "../../src/engine/dice/dice.ts";
import { type CommandSource, resolve as resolveIn } from "../../src/engine/resolve.ts";
import type { Battle } from "../../src/engine/state/battle.ts";
import { GM, type Viewer } from "../../src/engine/viewer.ts";
import { SHIP } from "../../src/rulesets/3e/vessel.ts";
import { GALLEON } from "../../src/rulesets/galleon/vessel.ts";
import { RULESETS } from "../../src/rulesets/index.ts";

export const ShipSchema = RULESETS.vesselSchema(SHIP);
export const GalleonSchema = RULESETS.vesselSchema(GALLEON);
export const DEFAULT_OPTIONS = v.parse(RULESETS.optionsSchema, {});
export const SHIP_RULESET_IDS = RULESETS.all.filter(({ vessel }) => vessel === SHIP).map(({ id }) => id);

export function contextOf(battle: Battle, viewer = GM) {
  return RULESETS.context(battle, viewer);
}

export function resolve(battle: Battle, source: CommandSource, dice: Dice, viewer: Viewer) {
  return resolveIn(contextOf(battle, viewer), source, dice);
}
