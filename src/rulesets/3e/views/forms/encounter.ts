import { choices, field, type Form, number } from "../../../../ui/forms/form.ts";
import { FINISHES } from "../../sighting/tables.ts";
import { combatants, isOut } from "../../state/lookup.ts";
import type { ShipViewContext } from "../common/context.ts";
import { facingChoices } from "../common/manual-bearing.ts";

export function encounterForm(context: ShipViewContext): Form {
  const { t, battle } = context;
  const fleet = combatants(battle).filter((ship) => !isOut(ship));
  const unmapped = fleet.some(({ position }) => !position);
  const groups = fleet.map(({ name }, index) => {
    const fields = [
      field(t, "hiding", "checkbox"),
      field(t, "finish", "select", { choices: choices(t, "Finish", FINISHES) }),
      field(t, "hide", "number", { placeholder: "0" }),
      field(t, "spot", "number", { placeholder: "0" }),
      ...(unmapped ? [field(t, "facing", "select", { choices: facingChoices(context) })] : []),
    ];
    return {
      legend: name,
      fields: fields.map((one) => ({ ...one, name: `approaches.${index}.${one.name}` })),
    };
  });
  const distance = {
    legend: t("Form.reach"),
    hint: t("Encounter.distanceHint"),
    fields: [field(t, "hexes", "number")],
  };
  return {
    title: t("Encounter.roll"),
    submit: t("Encounter.rollBlind"),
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
