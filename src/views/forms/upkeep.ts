import type { CommandOf } from "../../battle/commands.ts";
import { daysLeft } from "../../battle/damage/conditions.ts";
import { CONDITION_KINDS } from "../../battle/state/kinds.ts";
import type { Condition, Ship } from "../../battle/state/ship.ts";
import { combatants } from "../../battle/turns/order.ts";
import { DOCK_RATES } from "../../rules/ships.ts";
import { otherShips } from "../panel/targets.ts";
import type { Look } from "../words.ts";
import {
  type Answers,
  diceGroup,
  type Field,
  field,
  type Form,
  number,
  optionalChoice,
  text,
  typedDice,
} from "./form.ts";

function lastingFields(look: Look, condition?: Condition): Field[] {
  const { say } = look;
  return [
    field(say, "cause", "text", { value: condition?.cause ?? "" }),
    field(say, "turns", "number", { value: condition?.turns ?? "" }),
    field(say, "days", "number", { value: (condition && daysLeft(look, condition)) ?? "" }),
  ];
}

function lastingHint({ say }: Look): string {
  return `${say("Form.conditionHint")} ${say("Form.conditionReaders")}`;
}

function lasting(answers: Answers): object {
  return { cause: text(answers.cause), turns: number(answers.turns), days: number(answers.days) };
}

export function addConditionForm(look: Look, ship: Ship): Form {
  const { say } = look;
  const kinds = CONDITION_KINDS.map((kind) => ({
    value: kind,
    label: say(`Condition.${kind}.name`),
    selected: false,
  }));
  const weapons = Object.entries(ship.weapons).map(([id, { name }]) => ({ id, name }));
  const fields = [
    field(say, "kind", "select", { choices: kinds }),
    optionalChoice(say, "subject", [...weapons, ...otherShips(look, ship)]),
    ...lastingFields(look),
  ];
  return {
    title: say("Panel.addCondition"),
    submit: say("Form.add"),
    groups: [{ legend: ship.name, hint: lastingHint(look), fields }],
    command: (answers) => ({
      type: "addCondition",
      ship: ship.id,
      kind: answers.kind,
      subject: text(answers.subject),
      ...lasting(answers),
    }),
  };
}

export function editConditionForm(look: Look, ship: Ship, id: string): Form {
  const { say } = look;
  return {
    title: say("Panel.editCondition"),
    submit: say("Form.save"),
    groups: [
      { legend: ship.name, hint: lastingHint(look), fields: lastingFields(look, ship.conditions[id]) },
    ],
    command: (answers) => ({ type: "editCondition", ship: ship.id, condition: id, ...lasting(answers) }),
  };
}

export function mendingForm({ say }: Look, command: CommandOf<"mend">): Form {
  return {
    title: say("Form.damageControl"),
    submit: say("Form.resolve"),
    groups: [diceGroup(say, ["check"])],
    command: (answers) => ({ ...command, dice: typedDice(answers) }),
  };
}

export function dockForm({ say }: Look, ship: Ship): Form {
  const missing = Math.max(0, ship.hull.max - ship.hull.value);
  const { goldPerPoint, daysPerPoint } = DOCK_RATES;
  const hint = say("Form.dockHint", {
    goldPerPoint,
    missing,
    gold: missing * goldPerPoint,
    days: missing * daysPerPoint,
  });
  return {
    title: say("Panel.dock"),
    submit: say("Form.repair"),
    groups: [{ legend: ship.name, hint, fields: [field(say, "points", "number", { value: missing })] }],
    command: (answers) => ({ type: "dock", ship: ship.id, points: number(answers.points) }),
  };
}

export function groupForm({ say, battle }: Look, ship: Ship): Form {
  const others = combatants(battle).filter(({ id }) => id !== ship.id);
  const fields = [
    field(say, "group", "text", { value: ship.slot?.group || ship.name }),
    ...others.map(({ name }, index): Field => ({ name: `ship-${index}`, type: "checkbox", label: name })),
  ];
  return {
    title: say("Tracker.group"),
    submit: say("Form.save"),
    groups: [{ legend: ship.name, hint: say("Form.groupHint"), fields }],
    command: (answers) => ({
      type: "group",
      name: answers.group ?? "",
      ships: [ship, ...others.filter((_, index) => `ship-${index}` in answers)].map(({ id }) => id),
    }),
  };
}
