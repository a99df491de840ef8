// The one place that picks a ruleset by its name.
import type { BattleContext } from "../engine/context.ts";
import { type Refusal, refusal } from "../engine/refusal.ts";
import type { Battle } from "../engine/state/battle.ts";
import type { Viewer } from "../engine/viewer.ts";
import type { Ruleset, ShipRules } from "./3e/ship-rules.ts";
import {
  RULESET_IDS,
  type RulesetId,
  type ShipRulesetId,
  VESSEL_KINDS,
  type VesselKind,
} from "./3e/state/constants.ts";
import type { Ship } from "./3e/state/ship.ts";
import { classic } from "./classic/ruleset.ts";
import { galleon } from "./galleon/ruleset.ts";
import type { Galleon } from "./galleon/state.ts";
import { skillBased } from "./skill-based/ruleset.ts";

const SHIP_RULES: Record<ShipRulesetId, ShipRules> = { classic, "skill-based": skillBased };

export const RULESETS: Record<RulesetId, Ruleset> = { ...SHIP_RULES, galleon };

export function rulesetsFor(vessels: VesselKind): RulesetId[] {
  return RULESET_IDS.filter((id) => RULESETS[id].vessels === vessels);
}

/** The first of those preferred that is played with these vessels, or else the first that is. */
export function rulesetFor(vessels: VesselKind, ...preferred: (RulesetId | null | undefined)[]): RulesetId {
  const fitting = rulesetsFor(vessels);
  return [...preferred, ...fitting].find((id) => id && fitting.includes(id)) ?? "classic";
}

export function wrongVessel(ruleset: RulesetId, name: string): Refusal {
  return refusal(`wrongVessel.${RULESETS[ruleset].vessels}`, { name });
}

/** A vessel in the order of battle that the ruleset has no place for. */
export function strayRefusal(battle: Battle): Refusal | null {
  const others = VESSEL_KINDS.filter((kind) => kind !== RULESETS[battle.ruleset].vessels);
  const stray = others
    .flatMap((kind) => Object.values<Ship | Galleon>(battle[kind]))
    .find(({ slot }) => slot);
  return stray ? wrongVessel(battle.ruleset, stray.name) : null;
}

/** A ship that strays into a ruleset with no place for it is shown by the first. */
export function shipRules(id: RulesetId): ShipRules {
  return SHIP_RULES[id as ShipRulesetId] ?? classic;
}

export function contextOf(battle: Battle, viewer: Viewer): BattleContext {
  return { battle, rules: shipRules(battle.ruleset), viewer };
}
