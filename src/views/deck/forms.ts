import type { CommandOf } from "../../battle/commands.ts";
import { isSame } from "../../battle/deck/fighters.ts";
import { sees } from "../../battle/viewer.ts";
import { diceGroup, type Field, field, type Form, number, typedDice } from "../forms/form.ts";
import type { Look } from "../words.ts";
import type { Cast } from "./cast.ts";
import { fighterLabel } from "./panel.ts";

function tick(name: string, label: string, ticked: boolean): Field {
  return { name, type: "checkbox", label, value: ticked ? "on" : "" };
}

/** `command` is the attack as one click would make it: on people, or on a ship. */
export function attackForm(
  look: Look,
  cast: Cast,
  command: CommandOf<"strike" | "harm">,
  title: string,
): Form {
  const { say } = look;
  const onPeople = command.type === "strike";
  const fields = [
    ...(onPeople ? [field(say, "modifier", "number", { placeholder: "0" })] : []),
    field(say, "distance", "number"),
  ];
  const ticks = cast.marks.map((mark, index) =>
    tick(`mark-${index}`, fighterLabel(look, mark, cast.fighter.home), mark === cast.mark),
  );
  return {
    title,
    submit: say("Form.resolve"),
    groups: [
      ...(onPeople ? [{ legend: say("Deck.mark"), fields: ticks }] : []),
      { legend: say("Form.situation"), hint: say("Form.reachHint"), fields },
      diceGroup(say, ["attack", "confirmation", "damage", "save"]),
    ],
    command: (answers) => ({
      ...command,
      distance: number(answers.distance),
      dice: typedDice(answers),
      ...(onPeople && {
        modifier: number(answers.modifier),
        marks: cast.marks
          .filter((_, index) => `mark-${index}` in answers)
          .map(({ ship, who }) => ({ ship, who })),
      }),
    }),
  };
}

/** For a spell or a weapon that the character's sheet does not list. */
export function readyForm({ say }: Look, command: CommandOf<"ready">): Form {
  return {
    title: say("Deck.ready"),
    submit: say("Deck.ready"),
    groups: [{ legend: say("Form.situation"), fields: [field(say, "readyRange", "number")] }],
    command: (answers) => ({ ...command, range: number(answers.readyRange) }),
  };
}

export function crossingForm(look: Look, { fighter, fighters, target }: Cast): Form {
  const { say, battle, viewer } = look;
  const { home, aboard } = fighter;
  const mates = fighters.filter(
    (one) => one.home.id === home.id && one.aboard.id === aboard.id && !isSame(one, fighter),
  );
  const party = [fighter, ...mates];
  const goal = aboard.id === home.id ? target : home;
  const ships = Object.values(battle.ships).filter((ship) => ship.id !== aboard.id && sees(viewer, ship));
  const fields = [
    field(say, "destination", "select", {
      name: "target",
      choices: ships.map(({ id, name }) => ({ value: id, label: name, selected: id === goal?.id })),
    }),
    ...(party.some(({ person }) => !person)
      ? [field(say, "hands", "number", { placeholder: say("Form.allHands") })]
      : []),
    field(say, "teleport", "checkbox"),
  ];
  return {
    title: say("Deck.cross"),
    submit: say("Form.cross"),
    groups: [
      {
        legend: aboard.name,
        fields: party.map((one, index) => tick(`who-${index}`, fighterLabel(look, one, home), index === 0)),
      },
      { legend: say("Form.how"), hint: say("Form.crossingHint"), fields },
    ],
    command: (answers) => ({
      type: "cross",
      ship: home.id,
      target: answers.target,
      who: party.filter((_, index) => `who-${index}` in answers).map(({ who }) => who),
      hands: number(answers.hands),
      teleport: "teleport" in answers,
    }),
  };
}
