import type { CommandOf } from "../../../../engine/command.ts";
import { sees } from "../../../../engine/viewer.ts";
import {
  diceGroup,
  field,
  type Form,
  listBox,
  modifierField,
  namedChoices,
  number,
  ticked,
  typedDice,
} from "../../../../ui/forms/form.ts";
import { joined } from "../../../../ui/i18n.ts";
import { isSame } from "../../crew/fighters.ts";
import type { ShipViewContext } from "../common/context.ts";
import { fighterLabel, helmWarning } from "./panel.ts";
import type { AttackerAndTarget } from "./selection.ts";

/** `command` is the attack as one click would make it: on people, or on a ship. */
export function attackForm(
  context: ShipViewContext,
  pair: AttackerAndTarget,
  command: CommandOf<"strike" | "harm">,
  title: string,
): Form {
  const { t } = context;
  const onPeople = command.type === "strike";
  const fields = [...(onPeople ? [modifierField(t)] : []), field(t, "distance", "number")];
  const ticks = pair.marks.map((mark, index) =>
    listBox("mark", index, fighterLabel(context, mark, pair.fighter.home), mark === pair.mark),
  );
  return {
    title,
    submit: t("Form.resolve"),
    groups: [
      ...(onPeople ? [{ legend: t("Deck.mark"), fields: ticks }] : []),
      { legend: t("Form.situation"), hint: t("Form.reachHint"), fields },
      diceGroup(t, ["attack", "confirmation", "damage", "save"]),
    ],
    command: (answers) => ({
      ...command,
      distance: number(answers.distance),
      dice: typedDice(answers),
      ...(onPeople && {
        modifier: number(answers.modifier),
        marks: ticked(answers, "mark", pair.marks).map(({ ship, who }) => ({ ship, who })),
      }),
    }),
  };
}

/** For a spell or a weapon that the character's sheet does not list. */
export function readyForm({ t }: ShipViewContext, command: CommandOf<"ready">): Form {
  return {
    title: t("Deck.ready"),
    submit: t("Deck.ready"),
    groups: [{ legend: t("Form.situation"), fields: [field(t, "readyRange", "number")] }],
    command: (answers) => ({ ...command, range: number(answers.readyRange) }),
  };
}

export function crossingForm(
  context: ShipViewContext,
  { fighter, fighters, target }: AttackerAndTarget,
): Form {
  const { t, battle, viewer } = context;
  const { home, aboard } = fighter;
  const mates = fighters.filter((one) => one.home.id === home.id && !isSame(one, fighter));
  const party = [fighter, ...mates];
  const goal = aboard.id === home.id ? target : home;
  const ships = Object.values(battle.ships).filter(
    (ship) => party.some((one) => one.aboard.id !== ship.id) && sees(viewer, ship),
  );
  const fields = [
    field(t, "destination", "select", { name: "target", choices: namedChoices(ships, goal?.id) }),
    ...(party.some(({ person }) => !person)
      ? [field(t, "hands", "number", { placeholder: t("Form.allHands") })]
      : []),
    field(t, "teleport", "checkbox"),
  ];
  return {
    title: t("Deck.cross"),
    submit: t("Form.cross"),
    groups: [
      {
        legend: home.name,
        hint: party.map((one) => helmWarning(context, one)).join(""),
        fields: party.map((one, index) =>
          listBox(
            "who",
            index,
            joined([
              fighterLabel(context, one, home),
              one.aboard.id !== home.id &&
                sees(viewer, one.aboard) &&
                t("Deck.aboard", { ship: one.aboard.name }),
            ]),
            index === 0,
          ),
        ),
      },
      { legend: t("Form.how"), hint: t("Form.crossingHint"), fields },
    ],
    command: (answers) => ({
      type: "cross",
      ship: home.id,
      target: answers.target,
      who: ticked(answers, "who", party).map(({ who }) => who),
      hands: number(answers.hands),
      teleport: "teleport" in answers,
    }),
  };
}
