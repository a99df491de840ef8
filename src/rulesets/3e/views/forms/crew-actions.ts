import type { CommandOf } from "../../../../engine/command.ts";
import {
  type Answers,
  choices,
  field,
  type Field,
  type Form,
  modifierField,
  namedChoices,
  number,
  rollForm,
} from "../../../../ui/forms/form.ts";
import { HELP_EFFECTS } from "../../state/crew-actions.ts";
import { isOut } from "../../state/lookup.ts";
import type { Ship } from "../../state/ship.ts";
import { delayWarning, type ShipViewContext } from "../common/context.ts";
import { otherShips } from "../common/targets.ts";

export function crewActionForm({ t }: ShipViewContext, command: CommandOf<"crewAction">): Form {
  const title = t(`CrewAction.${command.action}.name`);
  return rollForm(
    t,
    command,
    { title, submit: t("Form.resolve") },
    ["check"],
    modifierField(t, "anyModifier"),
  );
}

function termFields(context: ShipViewContext, ship: Ship, target: string, amount: number): Field[] {
  const { t } = context;
  const ships = [ship, ...otherShips(context, ship).filter((other) => other.slot && !isOut(other))];
  return [
    field(t, "helpTarget", "select", { name: "target", choices: namedChoices(ships, target) }),
    field(t, "effect", "select", { choices: choices(t, "Help.effect", HELP_EFFECTS) }),
    field(t, "amount", "number", { value: amount }),
    field(t, "turns", "number", { value: 1 }),
  ];
}

function termsOf({ target, effect, amount, turns }: Answers): object {
  return { target, effect, amount: number(amount), turns: number(turns) };
}

export function helpForm(context: ShipViewContext, ship: Ship, who: string): Form {
  const { t, viewer } = context;
  const fields = [
    field(t, "helpName", "text", { name: "name", placeholder: t("Help.example") }),
    ...termFields(context, ship, ship.id, 1),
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
      ...termsOf(answers),
    }),
  };
}

/** Allows or declines an offer of help. Where the rules could not work it out, the GM is asked what it does. */
export function rulingOnHelp(
  context: ShipViewContext,
  ship: Ship,
  who: string,
  allow: boolean,
): Form | CommandOf<"ruleOnHelp"> {
  const { t } = context;
  const command = { type: "ruleOnHelp", ship: ship.id, who, allow } as const;
  const offer = ship.slot?.offers.find((one) => one.who === who);
  if (!allow || offer?.amount !== 0) return command;
  return {
    title: t("Help.title"),
    submit: t("Help.allow"),
    groups: [
      {
        legend: offer.name,
        hint: t("Heroes.rulingHint"),
        fields: termFields(context, ship, offer.target, 0),
      },
    ],
    command: (answers) => ({ ...command, terms: termsOf(answers) }),
  };
}
