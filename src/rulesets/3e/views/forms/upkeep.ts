import type { CommandOf } from "../../../../engine/command.ts";
import {
  type Answers,
  field,
  type Field,
  type Form,
  listBox,
  number,
  optionalChoice,
  rollForm,
  text,
  ticked,
} from "../../../../ui/forms/form.ts";
import { crewName } from "../../../../ui/i18n.ts";
import { daysLeft } from "../../damage/conditions.ts";
import { possibleHelmsmen } from "../../helm/relief.ts";
import { combatants } from "../../state/lookup.ts";
import { type Condition, CONDITION_KINDS, type Ship } from "../../state/ship.ts";
import type { ShipViewContext } from "../common/context.ts";
import { otherShips } from "../common/targets.ts";

function lastingFields(context: ShipViewContext, condition?: Condition): Field[] {
  const { t } = context;
  return [
    field(t, "cause", "text", { value: condition?.cause ?? "" }),
    field(t, "turns", "number", { value: condition?.turns ?? "" }),
    field(t, "days", "number", { value: (condition && daysLeft(context, condition)) ?? "" }),
  ];
}

function lastingHint({ t }: ShipViewContext): string {
  return `${t("Form.conditionHint")} ${t("Form.conditionReaders")}`;
}

function lasting(answers: Answers): object {
  return { cause: text(answers.cause), turns: number(answers.turns), days: number(answers.days) };
}

export function addConditionForm(context: ShipViewContext, ship: Ship): Form {
  const { t } = context;
  const kinds = CONDITION_KINDS.map((kind) => ({ value: kind, label: t(`Condition.${kind}.name`) }));
  const weapons = Object.entries(ship.weapons).map(([id, { name }]) => ({ id, name }));
  const fields = [
    field(t, "kind", "select", { choices: kinds }),
    optionalChoice(t, "subject", [...weapons, ...otherShips(context, ship)]),
    ...lastingFields(context),
  ];
  return {
    title: t("Panel.addCondition"),
    submit: t("Form.add"),
    groups: [{ legend: ship.name, hint: lastingHint(context), fields }],
    command: (answers) => ({
      type: "addCondition",
      ship: ship.id,
      kind: answers.kind,
      subject: text(answers.subject),
      ...lasting(answers),
    }),
  };
}

export function editConditionForm(context: ShipViewContext, ship: Ship, id: string): Form {
  const { t } = context;
  return {
    title: t("Panel.editCondition"),
    submit: t("Form.save"),
    groups: [
      { legend: ship.name, hint: lastingHint(context), fields: lastingFields(context, ship.conditions[id]) },
    ],
    command: (answers) => ({ type: "editCondition", ship: ship.id, condition: id, ...lasting(answers) }),
  };
}

export function mendingForm({ t }: ShipViewContext, command: CommandOf<"mend">): Form {
  return rollForm(t, command, { title: t("Form.damageControl"), submit: t("Form.resolve") }, ["check"]);
}

export function groupForm({ t, battle }: ShipViewContext, ship: Ship): Form {
  const others = combatants(battle).filter(({ id }) => id !== ship.id);
  const fields = [
    field(t, "group", "text", { value: ship.slot?.group || ship.name }),
    ...others.map(({ name }, index) => listBox("ship", index, name)),
  ];
  return {
    title: t("Tracker.group"),
    submit: t("Form.save"),
    groups: [{ legend: ship.name, hint: t("Form.groupHint"), fields }],
    command: (answers) => ({
      type: "group",
      name: answers.group ?? "",
      ships: [ship, ...ticked(answers, "ship", others)].map(({ id }) => id),
    }),
  };
}

export function helmsmanForm(context: ShipViewContext, ship: Ship): Form {
  const { t } = context;
  const choices = possibleHelmsmen(context, ship).map(({ ref }) => ({
    value: ref.id ?? "",
    label: crewName(t, ref),
  }));
  return {
    title: t("Helm.change"),
    submit: t("Helm.change"),
    groups: [
      {
        legend: ship.name,
        hint: t("Helm.changeHint"),
        fields: [field(t, "helmsman", "select", { choices })],
      },
    ],
    command: ({ helmsman }) => ({ type: "takeHelm", ship: ship.id, ...(helmsman && { who: helmsman }) }),
  };
}
