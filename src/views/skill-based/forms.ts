import type { CommandOf } from "../../battle/commands.ts";
import { gunsOf } from "../../battle/gunnery/guns.ts";
import { isOut } from "../../battle/state/battle.ts";
import type { Ship } from "../../battle/state/ship.ts";
import { combatants } from "../../battle/turns/order.ts";
import { FINISHES } from "../../rules/skill-based/detection.ts";
import { DESPERATIONS, type Task, TASK_DC, TASKS } from "../../rules/skill-based/piloting.ts";
import { choices, diceGroup, type Field, field, type Form, number, typedDice } from "../forms/form.ts";
import { facingChoices } from "../panel/declaring.ts";
import type { Look } from "../words.ts";

export function encounterForm(look: Look): Form {
  const { say, battle } = look;
  const fleet = combatants(battle).filter((ship) => !isOut(ship));
  const unmapped = fleet.some(({ position }) => !position);
  const groups = fleet.map(({ name }, index) => {
    const fields = [
      field(say, "hiding", "checkbox"),
      field(say, "finish", "select", { choices: choices(say, "Finish", FINISHES) }),
      field(say, "hide", "number", { placeholder: "0" }),
      field(say, "spot", "number", { placeholder: "0" }),
      ...(unmapped ? [field(say, "facing", "select", { choices: facingChoices(look) })] : []),
    ];
    return {
      legend: name,
      fields: fields.map((one) => ({ ...one, name: `approaches.${index}.${one.name}` })),
    };
  });
  const distance = {
    legend: say("Form.reach"),
    hint: say("Encounter.distanceHint"),
    fields: [field(say, "hexes", "number")],
  };
  return {
    title: say("Encounter.roll"),
    submit: say("Encounter.rollBlind"),
    groups: [...groups, ...(unmapped ? [distance] : [])],
    command: (answers) => ({
      type: "encounter",
      hexes: number(answers.hexes),
      approaches: fleet.map(({ id }, index) => {
        const answer = (name: string): string | undefined => answers[`approaches.${index}.${name}`];
        const modifiers = { hide: number(answer("hide")), spot: number(answer("spot")) };
        return {
          ship: id,
          hiding: !!answer("hiding"),
          finish: answer("finish"),
          facing: answer("facing"),
          ...modifiers,
        };
      }),
    }),
  };
}

export function pursuitForm({ say, viewer }: Look, command: CommandOf<"pursue">, quarry: Ship): Form {
  const desperation = choices(say, "Desperation", DESPERATIONS.map(String), String(quarry.slot?.desperation));
  const fields = [
    field(say, "pilotModifier", "number", { name: "modifier", placeholder: "0" }),
    ...(viewer.gm ? [field(say, "desperation", "select", { choices: desperation })] : []),
  ];
  return {
    title: say("Pursuit.title", { target: quarry.name }),
    submit: say("Pursuit.pursue"),
    groups: [{ legend: say("Form.situation"), fields }, diceGroup(say, ["check", "opposed"])],
    command: (answers) => ({
      ...command,
      modifier: number(answers.modifier),
      desperation: number(answers.desperation),
      dice: typedDice(answers),
    }),
  };
}

export function pilotingForm(look: Look, ship: Ship, task: Task, weaponId?: string): Form {
  const { say } = look;
  const tasks = TASKS.map((value) => ({
    value,
    label: say("Piloting.task", { task: say(`Task.${value}`), dc: TASK_DC[value] }),
    selected: value === task,
  }));
  const fields = [
    field(say, "task", "select", { choices: tasks }),
    field(say, "take", "select", {
      choices: [
        { value: "", label: say("Take.roll"), selected: true },
        ...choices(say, "Take", ["10", "20"]),
      ],
    }),
    field(say, "pilotModifier", "number", { name: "modifier", placeholder: "0" }),
  ];
  const guns = gunsOf(look, ship);
  const ticks = guns.map(({ id, weapon }, index): Field => ({
    name: `gun-${index}`,
    type: "checkbox",
    label: weapon.name,
    value: id === weaponId ? "on" : "",
  }));
  return {
    title: say("Piloting.title"),
    submit: say("Form.resolve"),
    groups: [
      { legend: ship.name, fields },
      ...(guns.length > 0 ? [{ legend: say("Piloting.toBear"), fields: ticks }] : []),
      diceGroup(say, ["check"]),
    ],
    command: (answers) => ({
      type: "pilot",
      ship: ship.id,
      task: answers.task,
      take: number(answers.take),
      modifier: number(answers.modifier),
      weapons: guns.filter((_, index) => `gun-${index}` in answers).map(({ id }) => id),
      dice: typedDice(answers),
    }),
  };
}
