import { shipRules } from "../../battle/rulesets.ts";
import { isRefusal, refusal } from "../../battle/refusal.ts";
import { amendmentForm } from "../../views/forms/amend.ts";
import { type Bridge, dispatch } from "../../views/orders.ts";
import { standing } from "../referee/journal.ts";
import { send } from "../referee/send.ts";
import { chosenCriticalTable } from "../state/critical-table.ts";
import { rulesetAt } from "../state/read.ts";
import { stageAt } from "../state/stage.ts";
import { say, warn } from "../words.ts";
import { bridgeTo } from "./dialogs.ts";

/** The card stands until the dialog is confirmed. It is then undone and played again, for the same eyes. */
export async function amend(entryId: string): Promise<void> {
  const entry = standing().find(({ id }) => id === entryId);
  if (!entry?.command) return warn(refusal("forgotten"));
  const stage = stageAt(entry.venue);
  const ruleset = rulesetAt(stage);
  const table = await chosenCriticalTable(ruleset);
  if (isRefusal(table)) return warn(table);

  let undone = false;
  const replay: Bridge["send"] = async (command) => {
    const refused = undone ? null : await send({ type: "undo", entry: entryId });
    undone = !refused;
    return refused ?? send(command, stage.combat, entryId);
  };
  await dispatch(
    { ...bridgeTo(), send: replay },
    amendmentForm(say, entry.command, table ?? shipRules(ruleset).criticalTable),
  );
}
