import { isRefusal, refusal } from "../../engine/refusal.ts";
import { RULESETS } from "../../rulesets/index.ts";
import { dispatch } from "../../ui/dispatch.ts";
import { amendmentForm } from "../../ui/forms/amend.ts";
import { t, warn } from "../i18n.ts";
import { send } from "../referee/send.ts";
import { uiPort } from "../sheets/dialogs.ts";
import { documentsOf } from "../store/battle-documents.ts";
import { chosenCriticalTable } from "../store/critical-table.ts";
import { currentHistory } from "../store/history.ts";
import { rulesOf } from "../store/read.ts";

/** The card stands until the referee has accepted its amendment. */
export async function amend(entryId: string): Promise<void> {
  const entry = currentHistory().actionOf(entryId).at(-1);
  if (!entry?.command) return warn(refusal("forgotten"));
  const documents = documentsOf(entry.scope);
  const rules = rulesOf(documents);
  const table = await chosenCriticalTable(rules);
  if (isRefusal(table)) return warn(table);

  await dispatch(
    { ...uiPort(), send: (command) => send(command, documents.combat, entryId) },
    amendmentForm(t, entry.command, table ?? rules.criticals?.table, RULESETS.commandSchema.options),
  );
}
