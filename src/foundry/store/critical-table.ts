import { isFormula } from "../../engine/dice/formula.ts";
import { valueAt } from "../../engine/plain-data.ts";
import { type Refusal, refusal } from "../../engine/refusal.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import type { CriticalRow, CriticalTable } from "../../engine/state/critical-table.ts";
import { t } from "../i18n.ts";
import { setting } from "../settings.ts";

function rowOf(result: TableResult.Implementation, effects: readonly string[]): CriticalRow {
  const named = valueAt(result.flags, ["wildspace", "effect"]);
  const effect = effects.find((known) => known === named) ?? null;
  const name =
    result.name || (new DOMParser().parseFromString(result.description, "text/html").body.textContent ?? "");
  return {
    upTo: Number(result.range[1]),
    effect,
    text: effect && name === t(`Critical.${effect}.name`) ? "" : name,
  };
}

/** The table that the GM has chosen, or null for the ruleset's own. */
export async function chosenCriticalTable({
  id,
  criticals,
}: Ruleset): Promise<CriticalTable | Refusal | null> {
  const uuid = criticals && setting(`criticals-${id}`);
  if (!uuid) return null;
  const table: unknown = await foundry.utils.fromUuid(uuid as never);
  if (!(table instanceof RollTable)) return refusal("Table.gone");
  const { name, formula = "", results } = table;
  if (!isFormula(formula)) return refusal("Table.badFormula", { name, formula });
  return results.size > 0
    ? { formula, rows: results.map((result) => rowOf(result, criticals.effects)) }
    : refusal("Table.empty", { name });
}
