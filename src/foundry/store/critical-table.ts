import { isFormula } from "../../engine/dice/formula.ts";
import { type Refusal, refusal } from "../../engine/refusal.ts";
import {
  CRITICAL_EFFECTS,
  type CriticalRow,
  type CriticalTable,
} from "../../rulesets/3e/damage/criticals.ts";
import { type RulesetId, SHIP_RULESET_IDS } from "../../rulesets/3e/state/constants.ts";
import { t } from "../i18n.ts";
import { setting, SYSTEM_ID } from "../settings.ts";

function rowOf(result: TableResult.Implementation): CriticalRow {
  const named = result.getFlag(SYSTEM_ID, "effect");
  const effect = CRITICAL_EFFECTS.find((known) => known === named) ?? null;
  const name =
    result.name || (new DOMParser().parseFromString(result.description, "text/html").body.textContent ?? "");
  return {
    upTo: Number(result.range[1]),
    effect,
    text: effect && name === t(`Critical.${effect}.name`) ? "" : name,
  };
}

/** The table that the GM has chosen, or null for the ruleset's own. */
export async function chosenCriticalTable(ruleset: RulesetId): Promise<CriticalTable | Refusal | null> {
  const id = SHIP_RULESET_IDS.find((one) => one === ruleset);
  const uuid = id && setting(`criticals-${id}`);
  if (!uuid) return null;
  const table: unknown = await foundry.utils.fromUuid(uuid as never);
  if (!(table instanceof RollTable)) return refusal("Table.gone");
  const { name, formula = "", results } = table;
  if (!isFormula(formula)) return refusal("Table.badFormula", { name, formula });
  return results.size > 0 ? { formula, rows: results.map(rowOf) } : refusal("Table.empty", { name });
}
