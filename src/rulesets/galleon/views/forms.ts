import type { CommandOf } from "../../../engine/command.ts";
import type { Purpose } from "../../../engine/dice/dice.ts";
import {
  choices,
  diceGroup,
  field,
  type Field,
  type Form,
  modifierField,
  number,
  optionalChoice,
  rollForm,
  text,
  typedDice,
} from "../../../ui/forms/form.ts";
import { postName, type Translate } from "../../../ui/i18n.ts";
import type { CrewAction } from "../combat-state.ts";
import { galleonPosts, postHeld } from "../crew.ts";
import { type Compartment, compartments, repairSkill } from "../modules.ts";
import { needsRefit } from "../repairs.ts";
import type { Galleon } from "../state.ts";
import { REPAIR_SKILLS } from "../tables.ts";

const AFTER_A_HIT: Purpose[] = ["choice", "damage", "ammunition", "cargo"];

/** The cargo die is not offered for a shot, whose player may not know that there is one. */
const DICE: Record<CrewAction["kind"], Purpose[]> = {
  fire: ["attack", "choice", "damage", "ammunition"],
  steer: ["check", "opposed"],
  repair: ["check"],
  douse: ["check"],
  cut: [],
};

function named(parts: readonly Compartment[]): { id: string; name: string }[] {
  return parts.map(({ id, module }) => ({ id, name: module.name }));
}

export function carryOutForm(t: Translate, command: CommandOf<"carryOut">, { kind }: CrewAction): Form {
  const title = t(`Galleon.Trigger.${kind}`);
  return rollForm(t, command, { title }, DICE[kind], modifierField(t, "rollModifier"));
}

export function moduleForm(t: Translate, ship: Galleon, part: Compartment): Form {
  const { id, module, state, value } = part;
  const hold = module.kind === "cargo-hold";
  const ticks = [
    ...(hold ? (["flammable", "smuggled", "burning"] as const) : []),
    ...(module.kind === "weapons-deck" ? (["exploded"] as const) : []),
  ];
  const fields: Field[] = [
    field(t, "moduleHitPoints", "number", { name: "hitPoints", value }),
    field(t, "repaired", "number", { value: state.repaired }),
    field(t, "repairSkill", "select", {
      name: "skill",
      choices: choices(t, "Modifier", REPAIR_SKILLS, repairSkill(part)),
    }),
    ...(hold ? [field(t, "cargo", "text", { value: state.cargo })] : []),
    ...ticks.map((name) => field(t, name, "checkbox", { value: state[name] ? "on" : "" })),
  ];
  return {
    title: module.name,
    submit: t("Form.save"),
    groups: [{ legend: ship.name, hint: t("Form.moduleHint"), fields }],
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

export function damageForm(t: Translate, ship: Galleon, moduleId: string | undefined): Form {
  const fields = [
    field(t, "name", "text", { placeholder: t("Form.harmExample") }),
    field(t, "damage", "text", { placeholder: "1d6" }),
    optionalChoice(t, "module", named(compartments(ship)), moduleId),
  ];
  return {
    title: t("Form.harm", { target: ship.name }),
    submit: t("Form.resolve"),
    groups: [{ legend: t("Form.what"), fields }, diceGroup(t, AFTER_A_HIT)],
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

export function refitForm(t: Translate, ship: Galleon): Form {
  const fields = [
    optionalChoice(t, "mended", named(compartments(ship).filter(needsRefit))),
    field(t, "refitPoints", "number", { name: "points", placeholder: t("Form.inFull") }),
  ];
  return {
    title: t("Galleon.refit"),
    submit: t("Form.repair"),
    groups: [{ legend: ship.name, hint: t("Form.refitHint"), fields }],
    command: (answers) => ({
      type: "refit",
      ship: ship.id,
      module: text(answers.mended),
      points: number(answers.points),
    }),
  };
}

export function galleonPostName(t: Translate, ship: Galleon, post: string): string {
  return postName(t, { post, weapon: ship.weapons[post]?.name ?? null });
}

export function postForm(t: Translate, ship: Galleon, person: { id: string; name: string }): Form {
  const held = postHeld(ship, person.id);
  const posts = galleonPosts(ship).map((post) => ({
    value: post,
    label: galleonPostName(t, ship, post),
    selected: post === held,
  }));
  return {
    title: t("Galleon.changePost"),
    submit: t("Form.save"),
    groups: [{ legend: person.name, fields: [field(t, "station", "select", { choices: posts })] }],
    command: (answers) => ({ type: "takePost", ship: ship.id, person: person.id, post: answers.station }),
  };
}
