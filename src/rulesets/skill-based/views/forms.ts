import type { CommandOf } from "../../../engine/command.ts";
import { isUnderWay } from "../../../engine/state/battle.ts";
import {
  choices,
  diceGroup,
  field,
  type Form,
  listBox,
  modifierField,
  number,
  rollForm,
  ticked,
  typedDice,
} from "../../../ui/forms/form.ts";
import { gunsOf } from "../../3e/gunnery/guns.ts";
import type { Ship } from "../../3e/state/ship.ts";
import type { ShipViewContext } from "../../3e/views/common/context.ts";
import { isOpposed } from "../piloting.ts";
import { DESPERATIONS, type Task, TASK_DC, TASKS, WEAPONS_BORNE } from "../tables.ts";

export function pursuitForm(
  { t, viewer }: ShipViewContext,
  command: CommandOf<"pursue">,
  quarry: Ship,
): Form {
  const desperation = choices(t, "Desperation", DESPERATIONS.map(String), String(quarry.slot?.desperation));
  const fields = [
    modifierField(t, "pilotModifier"),
    ...(viewer.gm ? [field(t, "desperation", "select", { choices: desperation })] : []),
  ];
  const words = { title: t("Pursuit.title", { target: quarry.name }), submit: t("Pursuit.pursue") };
  return rollForm(t, command, words, ["check", "opposed"], ...fields);
}

export function pilotingForm(
  context: ShipViewContext,
  ship: Ship,
  task: Task,
  weaponId?: string,
  target?: Ship | null,
): Form {
  const { t } = context;
  const opposed = isUnderWay(context.battle) && isOpposed(context, ship, target ?? null);
  const tasks = TASKS.map((value) => ({
    value,
    label: t(opposed && WEAPONS_BORNE[value] ? "Piloting.opposedTask" : "Piloting.task", {
      task: t(`Task.${value}`),
      dc: TASK_DC[value],
    }),
    selected: value === task,
  }));
  const fields = [
    field(t, "task", "select", { choices: tasks }),
    field(t, "take", "select", {
      choices: [{ value: "", label: t("Take.roll"), selected: true }, ...choices(t, "Take", ["10", "20"])],
    }),
    modifierField(t, "pilotModifier"),
  ];
  const guns = gunsOf(context, ship);
  const ticks = guns.map(({ id, weapon }, index) => listBox("gun", index, weapon.name, id === weaponId));
  return {
    title: t("Piloting.title"),
    submit: t("Form.resolve"),
    groups: [
      { legend: ship.name, fields },
      ...(guns.length > 0 ? [{ legend: t("Piloting.toBear"), fields: ticks }] : []),
      diceGroup(t, ["check", "opposed"]),
    ],
    command: (answers) => ({
      type: "pilot",
      ship: ship.id,
      task: answers.task,
      target: target?.id,
      take: number(answers.take),
      modifier: number(answers.modifier),
      weapons: ticked(answers, "gun", guns).map(({ id }) => id),
      dice: typedDice(answers),
    }),
  };
}
