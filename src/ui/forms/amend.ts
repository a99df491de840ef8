import type { Command, CommandSchema } from "../../engine/command.ts";
import { type Purpose, PURPOSES } from "../../engine/dice/dice.ts";
import { type CriticalTable, rowsFrom } from "../../engine/state/critical-table.ts";
import type { Translate } from "../i18n.ts";
import { diceGroup, type Field, type Form, modifierField, number, typedDice } from "./form.ts";

/** An attack that missed may be amended into one that goes on to these. */
const AFTER_ATTACK: Purpose[] = ["confirmation", "critical", "damage"];

/** A table of one die is chosen from by its rows. Any later roll on it in the same action is kept. */
function criticalChoice(t: Translate, { name, label, value = "" }: Field, table: CriticalTable): Field {
  const [rolled = "", ...later] = String(value).split(" ");
  const faces = Array.from(
    { length: Number(/^1?d(\d{1,2})$/.exec(table.formula)?.[1] ?? 0) },
    (_, index) => index + 1,
  );
  const rows = faces.map((face) => {
    const [{ effect = null, text = "" } = {}] = rowsFrom(table, face);
    const result = text || t(effect ? `Critical.${effect}.name` : "Card.noEffect");
    return {
      value: [face, ...later].join(" "),
      label: t("Form.row", { face, result }),
      selected: String(face) === rolled,
    };
  });
  const choices = [{ value: "", label: t("Form.rollIt") }, ...rows];
  return rows.length > 0 ? { name, label, type: "select", choices } : { name, label, type: "text", value };
}

/** A command over again. `command.dice` holds every face that it rolled. */
export function amendmentForm(
  t: Translate,
  command: Command,
  table: CriticalTable | undefined,
  schemas: readonly CommandSchema[],
): Form {
  const { dice = {} } = command;
  const purposes = PURPOSES.filter(
    (purpose) => dice[purpose] || (dice.attack && AFTER_ATTACK.includes(purpose)),
  );
  const group = diceGroup(t, purposes);
  const fields = group.fields.map((one, index) => {
    const purpose = purposes[index] as Purpose;
    const filled = { ...one, value: dice[purpose]?.join(" ") ?? "" };
    return purpose === "critical" && table ? criticalChoice(t, filled, table) : filled;
  });
  const modifies = schemas.some(
    ({ entries }) => entries.type.literal === command.type && "modifier" in entries,
  );
  const value = ("modifier" in command && command.modifier) || "";
  const situation = {
    legend: t("Form.situation"),
    fields: [{ ...modifierField(t, "anyModifier"), value }],
  };
  return {
    title: t("Form.amend"),
    submit: t("Card.amend"),
    groups: [...(modifies ? [situation] : []), { ...group, fields }],
    command: (answers) => ({
      ...command,
      ...(modifies && { modifier: number(answers.modifier) }),
      dice: typedDice(answers),
    }),
  };
}
