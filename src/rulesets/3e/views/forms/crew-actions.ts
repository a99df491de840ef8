import type { CommandOf } from "../../../../engine/command.ts";
import { choices, diceGroup, field, type Form, number, typedDice } from "../../../../ui/forms/form.ts";
import { HELP_EFFECTS } from "../../state/crew-actions.ts";
import { isOut } from "../../state/lookup.ts";
import type { Ship } from "../../state/ship.ts";
import { delayWarning, type ShipViewContext } from "../common/context.ts";
import { otherShips } from "../common/targets.ts";

export function crewActionForm({ t }: ShipViewContext, command: CommandOf<"crewAction">): Form {
  const title = t(`CrewAction.${command.action}.name`);
  const fields = [field(t, "anyModifier", "number", { name: "modifier", placeholder: "0" })];
  return {
    title,
    submit: t("Form.resolve"),
    groups: [{ legend: t("Form.situation"), fields }, diceGroup(t, ["check"])],
    command: (answers) => ({ ...command, modifier: number(answers.modifier), dice: typedDice(answers) }),
  };
}

export function helpForm(context: ShipViewContext, ship: Ship, who: string): Form {
  const { t, viewer } = context;
  const ships = [ship, ...otherShips(context, ship).filter((other) => other.slot && !isOut(other))];
  const fields = [
    field(t, "helpName", "text", { name: "name", placeholder: t("Help.example") }),
    field(t, "helpTarget", "select", {
      name: "target",
      choices: ships.map(({ id, name }) => ({ value: id, label: name, selected: id === ship.id })),
    }),
    field(t, "effect", "select", { choices: choices(t, "Help.effect", HELP_EFFECTS) }),
    field(t, "amount", "number", { value: 1 }),
    field(t, "turns", "number", { value: 1 }),
  ];
  const hint = `${t("Help.hint")} ${delayWarning(context, ship, who)}`.trim();
  return {
    title: t("Help.title"),
    submit: t(viewer.gm ? "Form.resolve" : "Help.ask"),
    groups: [{ legend: context.battle.people[who]?.name ?? ship.name, hint, fields }],
    command: (answers) => ({
      type: "help",
      ship: ship.id,
      who,
      name: answers.name?.trim(),
      target: answers.target,
      effect: answers.effect,
      amount: number(answers.amount),
      turns: number(answers.turns),
    }),
  };
}
