import type { CommandOf } from "../../battle/commands.ts";
import { meetingOf } from "../../battle/contact/approach.ts";
import { everyoneAboard, exposedCrew } from "../../battle/crew/posts.ts";
import type { Crewman } from "../../battle/crew/crewman.ts";
import type { Ship } from "../../battle/state/ship.ts";
import { bearingBetween } from "../../battle/gunnery/bearing.ts";
import { SAVES } from "../../rules/d20.ts";
import type { Look } from "../words.ts";
import { choices, diceGroup, field, type Form, number, optionalChoice, text, typedDice } from "./form.ts";

const ATTACK_DICE = ["attack", "confirmation", "critical", "damage", "save"] as const;

function named(crew: readonly Crewman[]): { id: string; name: string }[] {
  return crew.flatMap(({ ref: { id, name } }) => (id === null || name === null ? [] : { id, name }));
}

export function firingForm({ say, battle }: Look, command: CommandOf<"fire" | "volley">, target: Ship): Form {
  const marks = [
    { value: "", label: say("Mark.usual"), selected: false },
    ...choices(say, "Mark", ["hull", "crew"], command.at),
  ];
  const onDeck = command.type === "fire" ? named(exposedCrew(battle, target)) : [];
  const fields = [
    field(say, "modifier", "number", { placeholder: "0" }),
    field(say, "at", "select", { choices: marks }),
    ...(onDeck.length > 0 ? [optionalChoice(say, "victim", onDeck)] : []),
  ];
  return {
    title: say("Form.fireAt", { target: target.name }),
    submit: say("Panel.fire"),
    groups: [{ legend: say("Form.situation"), fields }, diceGroup(say, ATTACK_DICE)],
    command: (answers) => ({
      ...command,
      modifier: number(answers.modifier),
      at: text(answers.at),
      ...(text(answers.victim) && { person: answers.victim }),
      dice: typedDice(answers),
    }),
  };
}

export function rammingForm({ say, rules }: Look, command: CommandOf<"ram">): Form {
  const name = say(command.shear ? "Contact.shear" : "Contact.ram");
  const fields = [field(say, "modifier", "number", { placeholder: "0" })];
  return {
    title: name,
    submit: name,
    groups: [
      { legend: say("Form.situation"), fields },
      diceGroup(say, [
        ...(rules.closesIn ? (["check", "opposed"] as const) : []),
        "attack",
        "confirmation",
        "critical",
      ]),
    ],
    command: (answers) => ({ ...command, modifier: number(answers.modifier), dice: typedDice(answers) }),
  };
}

export function grapplingForm({ say }: Look, command: CommandOf<"grapple">): Form {
  const fields = [field(say, "throwers", "number", { placeholder: say("Form.allFree") })];
  return {
    title: say("Contact.grapple"),
    submit: say("Contact.grapple"),
    groups: [{ legend: say("Form.situation"), fields }, diceGroup(say, ["check"])],
    command: (answers) => ({ ...command, throwers: number(answers.throwers), dice: typedDice(answers) }),
  };
}

export function collisionForm(look: Look, ship: Ship, target: Ship): Form {
  const { say } = look;
  const fields = [field(say, "closing", "number", { value: meetingOf(look, ship, target).closing })];
  return {
    title: say("Form.collideWith", { ship: ship.name, target: target.name }),
    submit: say("Contact.accident"),
    groups: [{ legend: say("Form.situation"), fields }, diceGroup(say, ["save"])],
    command: (answers) => ({
      type: "collide",
      ship: ship.id,
      target: target.id,
      closing: number(answers.closing),
      dice: typedDice(answers),
    }),
  };
}

/** A spell, a personal weapon or a hazard: from this ship against the target, or against the ship itself. */
export function harmForm(look: Look, ship: Ship, chosen: Ship | null, personId?: string): Form {
  const { say, battle, rules, viewer } = look;
  const target = chosen ?? ship;
  const casters = named(everyoneAboard(battle, ship)).filter(
    ({ id }) => viewer.owns(ship.id) || viewer.owns(id),
  );
  const parts = Object.entries(target.parts).map(([id, { name }]) => ({ id, name }));
  const mapped = chosen && bearingBetween(ship, chosen)?.hexes;
  const what = [
    field(say, "name", "text", { placeholder: say("Form.harmExample") }),
    field(say, "damage", "text", { placeholder: "10d6" }),
    ...(casters.length > 0
      ? [optionalChoice(say, "person", casters, personId ?? (viewer.owns(ship.id) ? "" : casters[0]?.id))]
      : []),
    ...(parts.length > 0 ? [optionalChoice(say, "part", parts)] : []),
    field(say, "fire", "checkbox"),
  ];
  const defences = [
    field(say, "dc", "number"),
    field(say, "spellLevel", "number"),
    field(say, "attack", "number"),
  ];
  const save = rules.seamanship
    ? [field(say, "helmSave", "select", { choices: choices(say, "Test", SAVES, "reflex") })]
    : [];
  const reach = [
    field(say, "range", "number"),
    field(say, "distance", "number", { placeholder: mapped ? say("Form.byMap") : "" }),
  ];
  return {
    title: say("Form.harm", { target: target.name }),
    submit: say("Form.resolve"),
    groups: [
      { legend: say("Form.what"), fields: what },
      { legend: say("Form.defences"), hint: say("Form.defencesHint"), fields: [...defences, ...save] },
      ...(chosen ? [{ legend: say("Form.reach"), hint: say("Form.reachHint"), fields: reach }] : []),
      diceGroup(say, ["attack", "damage", "save"]),
    ],
    command: (answers) => ({
      type: "harm",
      ship: ship.id,
      target: target.id,
      name: text(answers.name) ?? say("Form.unnamedHarm"),
      damage: text(answers.damage),
      person: text(answers.person),
      save: answers.helmSave,
      part: text(answers.part),
      fire: "fire" in answers,
      ...Object.fromEntries([...defences, ...reach].map(({ name }) => [name, number(answers[name])])),
      dice: typedDice(answers),
    }),
  };
}
