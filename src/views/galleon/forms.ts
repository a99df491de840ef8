import type { CommandOf } from "../../battle/commands.ts";
import { galleonPosts, postHeld } from "../../battle/galleon/crew.ts";
import { type Compartment, compartments, repairSkill } from "../../battle/galleon/modules.ts";
import { needsRefit } from "../../battle/galleon/repairs.ts";
import type { Action } from "../../battle/galleon/slot.ts";
import type { Galleon } from "../../battle/galleon/state.ts";
import type { Purpose } from "../../rules/dice.ts";
import { REPAIR_SKILLS } from "../../rules/galleon/modules.ts";
import {
  choices,
  diceGroup,
  type Field,
  field,
  type Form,
  number,
  optionalChoice,
  text,
  typedDice,
} from "../forms/form.ts";
import { postName, type Say } from "../words.ts";

const AFTER_A_HIT: Purpose[] = ["choice", "damage", "ammunition", "cargo"];

/** The cargo die is not offered for a shot, whose player may not know that there is one. */
const DICE: Record<Action["kind"], Purpose[]> = {
  fire: ["attack", "choice", "damage", "ammunition"],
  steer: ["check", "opposed"],
  repair: ["check"],
  douse: ["check"],
  cut: [],
};

function named(parts: readonly Compartment[]): { id: string; name: string }[] {
  return parts.map(({ id, module }) => ({ id, name: module.name }));
}

export function carryOutForm(say: Say, command: CommandOf<"carryOut">, { kind }: Action): Form {
  const label = say(`Galleon.Trigger.${kind}`);
  const modifier = field(say, "rollModifier", "number", { name: "modifier", placeholder: "0" });
  return {
    title: label,
    submit: label,
    groups: [{ legend: say("Form.situation"), fields: [modifier] }, diceGroup(say, DICE[kind])],
    command: (answers) => ({ ...command, modifier: number(answers.modifier), dice: typedDice(answers) }),
  };
}

export function moduleForm(say: Say, ship: Galleon, part: Compartment): Form {
  const { id, module, state, value } = part;
  const hold = module.kind === "cargo-hold";
  const ticks = [
    ...(hold ? (["flammable", "smuggled", "burning"] as const) : []),
    ...(module.kind === "weapons-deck" ? (["exploded"] as const) : []),
  ];
  const fields: Field[] = [
    field(say, "moduleHitPoints", "number", { name: "hitPoints", value }),
    field(say, "repaired", "number", { value: state.repaired }),
    field(say, "repairSkill", "select", {
      name: "skill",
      choices: choices(say, "Modifier", REPAIR_SKILLS, repairSkill(part)),
    }),
    ...(hold ? [field(say, "cargo", "text", { value: state.cargo })] : []),
    ...ticks.map((name) => field(say, name, "checkbox", { value: state[name] ? "on" : "" })),
  ];
  return {
    title: module.name,
    submit: say("Form.save"),
    groups: [{ legend: ship.name, hint: say("Form.moduleHint"), fields }],
    command: (answers) => ({
      type: "setModule",
      ship: ship.id,
      module: id,
      hitPoints: number(answers.hitPoints),
      repaired: number(answers.repaired),
      skill: answers.skill,
      cargo: answers.cargo?.trim(),
      ...Object.fromEntries(ticks.map((name) => [name, !!answers[name]])),
    }),
  };
}

export function damageForm(say: Say, ship: Galleon, moduleId: string | undefined): Form {
  const fields = [
    field(say, "name", "text", { placeholder: say("Form.harmExample") }),
    field(say, "damage", "text", { placeholder: "1d6" }),
    optionalChoice(say, "module", named(compartments(ship)), moduleId),
  ];
  return {
    title: say("Form.harm", { target: ship.name }),
    submit: say("Form.resolve"),
    groups: [{ legend: say("Form.what"), fields }, diceGroup(say, AFTER_A_HIT)],
    command: (answers) => ({
      type: "damageModule",
      ship: ship.id,
      module: text(answers.module),
      name: text(answers.name),
      damage: answers.damage,
      dice: typedDice(answers),
    }),
  };
}

export function refitForm(say: Say, ship: Galleon): Form {
  const fields = [
    optionalChoice(say, "mended", named(compartments(ship).filter(needsRefit))),
    field(say, "refitPoints", "number", { name: "points", placeholder: say("Form.inFull") }),
  ];
  return {
    title: say("Galleon.refit"),
    submit: say("Form.repair"),
    groups: [{ legend: ship.name, hint: say("Form.refitHint"), fields }],
    command: (answers) => ({
      type: "refit",
      ship: ship.id,
      module: text(answers.mended),
      points: number(answers.points),
    }),
  };
}

export function galleonPostName(say: Say, ship: Galleon, post: string): string {
  return postName(say, { post, weapon: ship.weapons[post]?.name ?? null });
}

export function postForm(say: Say, ship: Galleon, person: { id: string; name: string }): Form {
  const held = postHeld(ship, person.id);
  const posts = galleonPosts(ship).map((post) => ({
    value: post,
    label: galleonPostName(say, ship, post),
    selected: post === held,
  }));
  return {
    title: say("Galleon.changePost"),
    submit: say("Form.save"),
    groups: [{ legend: person.name, fields: [field(say, "station", "select", { choices: posts })] }],
    command: (answers) => ({ type: "takePost", ship: ship.id, person: person.id, post: answers.station }),
  };
}
