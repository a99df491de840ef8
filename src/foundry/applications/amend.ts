import { shipRules } from "../../battle/rulesets.ts";
import { isRefusal, refusal } from "../../battle/refusal.ts";
import { amendmentForm } from "../../views/forms/amend.ts";
import { dispatch } from "../../views/orders.ts";
import { actionOf } from "../referee/journal.ts";
import { send } from "../referee/send.ts";
import { chosenCriticalTable } from "../state/critical-table.ts";
import { rulesetAt } from "../state/read.ts";
import { stageAt } from "../state/stage.ts";
import { say, warn } from "../words.ts";
import { bridgeTo } from "./dialogs.ts";

/** The card stands until the referee has accepted its amendment. */
export async function amend(entryId: string): Promise<void> {
  const entry = actionOf(entryId).at(-1);
  if (!entry?.command) return warn(refusal("forgotten"));
  const stage = stageAt(entry.venue);
  const ruleset = rulesetAt(stage);
  const table = await chosenCriticalTable(ruleset);
  if (isRefusal(table)) return warn(table);

  await dispatch(
    { ...bridgeTo(), send: (command) => send(command, stage.combat, entryId) },
    amendmentForm(say, entry.command, table ?? shipRules(ruleset).criticalTable),
  );
}
