// The buttons that are the same under every ruleset.
import { vesselsOf } from "../engine/context.ts";
import { surrenderRefusal } from "../engine/shared-commands.ts";
import { areEnemies, inBattle, STANCES, type Vessel } from "../engine/state/vessel.ts";
import { isOutOfBattle } from "../engine/status.ts";
import { sees } from "../engine/viewer.ts";
import { type Click, type ClickResult, confirmation } from "./clicks.ts";
import { choices, field, type Form, namedChoices, text } from "./forms/form.ts";
import type { ViewContext } from "./i18n.ts";

type CommonClick = (click: Click & { context: ViewContext; ship: Vessel }) => ClickResult;

function stanceForm(context: ViewContext, ship: Vessel): Form {
  const { t, viewer } = context;
  const others = inBattle(vesselsOf(context)).filter(
    (other) => other.id !== ship.id && sees(viewer, other) && !isOutOfBattle(context, other),
  );
  const ships = others.toSorted((a, b) => Number(areEnemies(ship, b)) - Number(areEnemies(ship, a)));
  const fields = [
    field(t, "stance", "select", { choices: choices(t, "Stance", STANCES, ship.slot?.stance) }),
    field(t, "stanceTarget", "select", {
      name: "target",
      choices: namedChoices(ships, ship.slot?.stanceTarget),
    }),
  ];
  return {
    title: t("Form.stance"),
    submit: t("Form.save"),
    groups: [{ legend: ship.name, hint: t("Stance.hint"), fields }],
    command: (answers) => ({
      type: "stance",
      ship: ship.id,
      stance: answers.stance,
      target: text(answers.target),
    }),
  };
}

export const COMMON_CLICKS: Partial<Record<string, CommonClick>> = {
  delegate: ({ context, ship }) => ({
    type: "delegate",
    ship: ship.id,
    on: !context.battle.selfFlying.includes(ship.id),
  }),
  stance: ({ context, ship }) => stanceForm(context, ship),
  overrule: ({ ship }) => ({ type: "stance", ship: ship.id, stance: "fight" }),
  surrender({ context, ship }) {
    const command = { type: "surrender", ship: ship.id } as const;
    return surrenderRefusal(context, ship)
      ? command
      : confirmation(context.t, context.t("Deck.surrender"), ship, command);
  },
};
