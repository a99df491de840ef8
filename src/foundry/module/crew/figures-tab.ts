// The tab that shows where each of a character's figures came from, and takes those that the host lacks.
import * as v from "valibot";
import { SAVES } from "../../../engine/dice/d20.ts";
import { same } from "../../../engine/plain-data.ts";
import { isRefusal } from "../../../engine/refusal.ts";
import { whole } from "../../../engine/state/fields.ts";
import { AttackSchema, FEAT_FIELDS, FEAT_KINDS, type FeatKind } from "../../../engine/state/person.ts";
import { FAMILIES } from "../../../engine/state/weapon.ts";
import { validate } from "../../../engine/validate.ts";
import { isWeaponFeat } from "../../../rulesets/classic/feats.ts";
import { type Answers, type Choice, choices, type Field, number, text } from "../../../ui/forms/form.ts";
import { joined, signed } from "../../../ui/i18n.ts";
import { withFlags } from "../../host.ts";
import { t, warn } from "../../i18n.ts";
import { dataOf } from "../../sheets/actor-sheet.ts";
import { ask } from "../../sheets/dialogs.ts";
import { unusedPersonFields } from "../../sheets/rulesets-in-use.ts";
import type { CrewActor } from "../../store/actors.ts";
import { queued } from "../../store/edit.ts";
import { FIGURE_PATHS, type FigureKey } from "../hosts/adapter.ts";
import { hostAdapter } from "../hosts/index.ts";
import { boundsOf, type GuestData, guestData, guestFigures, takesSkill } from "./figures.ts";
import { presentForm } from "./forms.ts";

type Window = { person: CrewActor };

interface FiguresView {
  rows: {
    key: FigureKey;
    label: string;
    value: number;
    origin: string;
    missing: boolean;
    typed: number | string;
    skills: Choice[] | false;
  }[];
  lists: { name: string; legend: string; add: string; rows: string[] }[];
  tiedDown: boolean;
}

function labelOf(key: FigureKey): string {
  return t(`Crew.FIELDS.${FIGURE_PATHS[key]}.label`);
}

function storeGuestData(actor: CrewActor, change: (data: GuestData) => Partial<GuestData>): Promise<void> {
  return queued(() => actor.update(withFlags({ person: change(guestData(actor)) })));
}

export function figuresView(actor: CrewActor): FiguresView {
  const { chosen, feats, attacks, tiedDown } = guestData(actor);
  const skills = hostAdapter()
    .skills(presentForm(actor))
    .sort((a, b) => a.label.localeCompare(b.label));
  const unused = unusedPersonFields();
  // One that cannot be read is warned of whatever the ruleset, so it must be there to type.
  const shown = guestFigures(actor).filter(
    ({ key, origin }) => origin === "missing" || !unused.includes(FIGURE_PATHS[key]),
  );
  const rows = shown.map(({ key, value, origin, detail }) => ({
    key,
    label: labelOf(key),
    value,
    origin: t(`Guest.Origin.${origin}`, { detail }),
    missing: origin === "missing",
    typed: typeof chosen[key] === "number" ? chosen[key] : "",
    skills: takesSkill(key) && [
      { value: "", label: t("Guest.usualSkill"), selected: false },
      ...skills.map(({ id, label, bonus }) => ({
        value: id,
        label: bonus.value === null ? label : `${label} ${signed(bonus.value)}`,
        selected: id === chosen[key],
      })),
    ],
  }));
  const lists = [
    {
      name: "feats",
      legend: t("Sheet.feats"),
      add: t("Guest.addFeat"),
      rows: feats.map(({ kind, family }) => joined([t(`FeatKind.${kind}`), family && t(`Family.${family}`)])),
    },
    {
      name: "attacks",
      legend: t("Sheet.attacks"),
      add: t("Sheet.addAttack"),
      rows: attacks.map(({ name, damage }) => joined([name, damage])),
    },
  ];
  return { rows, lists, tiedDown };
}

/** A blank field or no skill goes back to what the host gives. */
export async function saveChoice(
  actor: CrewActor,
  { dataset, value, type, checked }: HTMLInputElement,
): Promise<void> {
  if (type === "checkbox") return storeGuestData(actor, () => ({ tiedDown: checked }));
  const key = dataset.figure as FigureKey;
  const choice =
    type === "text" && text(value) ? validate(whole(boundsOf(key)), number(value)) : (text(value) ?? null);
  if (isRefusal(choice)) return warn({ ...choice, values: { ...choice.values, field: labelOf(key) } });
  return storeGuestData(actor, () => ({ chosen: { [key]: choice } }));
}

/** Asks again, with what was typed, until it is valid or given up. */
async function askFor<Schema extends v.GenericSchema>(
  title: string,
  fields: Field[],
  schema: Schema,
  read: (answers: Answers) => object,
): Promise<v.InferOutput<Schema>[]> {
  const prompt = { title, submit: t("Form.add"), groups: [{ legend: title, fields }] };
  for (let answers = await ask(prompt); answers;) {
    const entry = validate(schema, read(answers));
    if (!isRefusal(entry)) return [entry];
    answers = await ask(prompt, { answers, refusal: entry });
  }
  return [];
}

async function addFeat(actor: CrewActor): Promise<void> {
  const fields: Field[] = [
    {
      name: "kind",
      type: "select",
      label: t("Feat.FIELDS.kind.label"),
      choices: choices(t, "FeatKind", FEAT_KINDS),
    },
    {
      name: "family",
      type: "select",
      label: t("Feat.FIELDS.family.label"),
      choices: choices(t, "Family", FAMILIES),
    },
  ];
  const added = await askFor(t("Guest.addFeat"), fields, v.strictObject(FEAT_FIELDS), ({ kind, family }) => ({
    kind,
    family: isWeaponFeat(kind as FeatKind) ? family : null,
  }));
  if (added.length > 0)
    await storeGuestData(actor, ({ feats }) => ({
      feats: [...feats.filter((feat) => !same(feat, added[0])), ...added],
    }));
}

async function addAttack(actor: CrewActor): Promise<void> {
  const figures = ["bonus", "dc", "range", "marks"] as const;
  const fields: Field[] = [
    ...(["name", "damage", ...figures] as const).map((name) => ({
      name,
      type: "text" as const,
      label: t(`Attack.${name}`),
    })),
    { name: "save", type: "select", label: t("Attack.save"), choices: choices(t, "Test", SAVES, "reflex") },
    { name: "fire", type: "checkbox", label: t("Attack.fire") },
  ];
  const added = await askFor(t("Sheet.addAttack"), fields, AttackSchema, (answers) => ({
    ...Object.fromEntries(figures.map((name) => [name, number(answers[name])])),
    name: text(answers.name) ?? t("Sheet.newAttack"),
    damage: text(answers.damage),
    save: answers.save,
    fire: "fire" in answers,
  }));
  if (added.length > 0) await storeGuestData(actor, ({ attacks }) => ({ attacks: [...attacks, ...added] }));
}

export const FIGURE_ACTIONS = {
  addEntry(this: Window, _event: Event, button: HTMLElement): Promise<void> {
    return (dataOf(button, "list") === "feats" ? addFeat : addAttack)(this.person);
  },
  removeEntry(this: Window, _event: Event, button: HTMLElement): Promise<void> {
    const [list, index] = [dataOf(button, "list") as "feats" | "attacks", Number(dataOf(button, "index"))];
    return storeGuestData(this.person, (data) => ({ [list]: data[list].toSpliced(index, 1) }));
  },
};
