import type { CommandOf } from "../../../../engine/command.ts";
import { SAVES } from "../../../../engine/dice/d20.ts";
import {
  choices,
  diceGroup,
  field,
  type Form,
  modifierField,
  number,
  numbersOf,
  optionalChoice,
  rollForm,
  text,
  typedDice,
} from "../../../../ui/forms/form.ts";
import { meetingOf } from "../../contact/approach.ts";
import { everyoneAboard, exposedCrew } from "../../crew/posts.ts";
import { bearingBetween } from "../../gunnery/bearing.ts";
import type { Crewman } from "../../state/ship-rules.ts";
import type { Ship } from "../../state/ship.ts";
import type { ShipViewContext } from "../common/context.ts";

const ATTACK_DICE = ["attack", "confirmation", "critical", "damage", "save"] as const;

function named(crew: readonly Crewman[]): { id: string; name: string }[] {
  return crew.flatMap(({ ref: { id, name } }) => (id === null || name === null ? [] : { id, name }));
}

export function firingForm(
  { t, battle }: ShipViewContext,
  command: CommandOf<"fire" | "volley">,
  target: Ship,
): Form {
  const marks = [{ value: "", label: t("Mark.usual") }, ...choices(t, "Mark", ["hull", "crew"], command.at)];
  const onDeck = command.type === "fire" ? named(exposedCrew(battle, target)) : [];
  const fields = [
    modifierField(t),
    field(t, "at", "select", { choices: marks }),
    ...(onDeck.length > 0 ? [optionalChoice(t, "victim", onDeck)] : []),
  ];
  return {
    title: t("Form.fireAt", { target: target.name }),
    submit: t("Panel.fire"),
    groups: [{ legend: t("Form.situation"), fields }, diceGroup(t, ATTACK_DICE)],
    command: (answers) => ({
      ...command,
      modifier: number(answers.modifier),
      at: text(answers.at),
      ...(text(answers.victim) && { person: answers.victim }),
      dice: typedDice(answers),
    }),
  };
}

export function rammingForm({ t, rules }: ShipViewContext, command: CommandOf<"ram">): Form {
  const title = t(command.shear ? "Contact.shear" : "Contact.ram");
  const piloting = rules.closesIn ? (["check", "opposed"] as const) : [];
  return rollForm(
    t,
    command,
    { title },
    [...piloting, "attack", "confirmation", "critical"],
    modifierField(t),
  );
}

export function grapplingForm({ t }: ShipViewContext, command: CommandOf<"grapple">): Form {
  const throwers = field(t, "throwers", "number", { placeholder: t("Form.allFree") });
  return rollForm(t, command, { title: t("Contact.grapple") }, ["check"], throwers);
}

export function collisionForm(context: ShipViewContext, ship: Ship, target: Ship): Form {
  const { t } = context;
  const closing = field(t, "closing", "number", { value: meetingOf(context, ship, target).closing });
  const command = { type: "collide", ship: ship.id, target: target.id };
  const title = t("Form.collideWith", { ship: ship.name, target: target.name });
  return rollForm(t, command, { title, submit: t("Contact.accident") }, ["save"], closing);
}

/** A spell, a personal weapon or a hazard: from this ship against the target, or against the ship itself. */
export function harmForm(context: ShipViewContext, ship: Ship, chosen: Ship | null, personId?: string): Form {
  const { t, battle, rules, viewer } = context;
  const target = chosen ?? ship;
  const casters = named(everyoneAboard(battle, ship)).filter(
    ({ id }) => viewer.owns(ship.id) || viewer.owns(id),
  );
  const parts = Object.entries(target.parts).map(([id, { name }]) => ({ id, name }));
  const mapped = chosen && bearingBetween(rules, ship, chosen)?.hexes;
  const what = [
    field(t, "name", "text", { placeholder: t("Form.harmExample") }),
    field(t, "damage", "text", { placeholder: "10d6" }),
    ...(casters.length > 0
      ? [optionalChoice(t, "person", casters, personId ?? (viewer.owns(ship.id) ? "" : casters[0]?.id))]
      : []),
    ...(parts.length > 0 ? [optionalChoice(t, "part", parts)] : []),
    field(t, "marks", "number", { placeholder: "0" }),
    field(t, "fire", "checkbox"),
  ];
  const defences = [field(t, "dc", "number"), field(t, "spellLevel", "number"), field(t, "attack", "number")];
  const save = rules.savesByHelmsman
    ? [field(t, "helmSave", "select", { choices: choices(t, "Test", SAVES, "reflex") })]
    : [];
  const reach = [
    field(t, "range", "number"),
    field(t, "distance", "number", { placeholder: mapped ? t("Form.byMap") : "" }),
  ];
  return {
    title: t("Form.harm", { target: target.name }),
    submit: t("Form.resolve"),
    groups: [
      { legend: t("Form.what"), fields: what },
      { legend: t("Form.defences"), hint: t("Form.defencesHint"), fields: [...defences, ...save] },
      ...(chosen ? [{ legend: t("Form.reach"), hint: t("Form.reachHint"), fields: reach }] : []),
      diceGroup(t, ["attack", "damage", "save"]),
    ],
    command: (answers) => ({
      type: "harm",
      ship: ship.id,
      target: target.id,
      name: text(answers.name) ?? t("Form.unnamedHarm"),
      damage: text(answers.damage),
      person: text(answers.person),
      save: answers.helmSave,
      part: text(answers.part),
      fire: "fire" in answers,
      marks: number(answers.marks) || undefined,
      ...numbersOf(answers, [...defences, ...reach]),
      dice: typedDice(answers),
    }),
  };
}
