// Works out each figure of a host's character, and where it came from.
import * as v from "valibot";
import { abilityModifier } from "../../../engine/dice/d20.ts";
import { BOUNDS, type Bounds, fitted } from "../../../engine/state/bounds.ts";
import { describeFields, type FieldInfo } from "../../../engine/state/describe.ts";
import { type Fields, figure, flag } from "../../../engine/state/fields.ts";
import { AttackSchema, FEAT_FIELDS, PERSON_FIELDS } from "../../../engine/state/person.ts";
import { flagOf } from "../../host.ts";
import { FIGURE_PATHS, type FigureKey, type Reading } from "../hosts/adapter.ts";
import { hostAdapter } from "../hosts/index.ts";
import { withDefaults } from "../turn-state.ts";
import { presentForm } from "./forms.ts";
import { healthOf } from "./health.ts";
import { fitsTrade, TRADES } from "./trades.ts";

/** All that we keep on a host's character, in one flag. */
const GUEST_FIELDS = {
  /** By figure: the id of one of the character's skills, or a typed value. */
  chosen: v.optional(v.record(v.string(), v.nullable(v.union([v.string(), v.number()]))), {}),
  feats: v.optional(v.array(v.strictObject(FEAT_FIELDS)), []),
  attacks: v.optional(v.array(AttackSchema), []),
  tiedDown: flag(),
  fallen: flag(),
  /** The hit points lost, kept here only if the host's own cannot be found. */
  wounds: figure(BOUNDS.count),
  /** Which of the host's `downConditions` they already had when a wound took them below 0. */
  heldBeforeDown: v.optional(v.array(v.string()), []),
};

export type GuestData = Fields<typeof GUEST_FIELDS>;

export interface GuestFigure {
  key: FigureKey;
  value: number;
  /** `none` is a figure that the host does not have, and `missing` one that it should have had. */
  origin: "typed" | "skill" | "path" | "dexterity" | "intelligence" | "none" | "missing";
  /** The skill's name or the path. */
  detail: string;
}

const FIGURE_KEYS = Object.keys(FIGURE_PATHS) as FigureKey[];

export function guestData(actor: Actor.Implementation): GuestData {
  return withDefaults(GUEST_FIELDS, flagOf(actor, "person"));
}

export function boundsOf(key: FigureKey): Bounds {
  const info = FIGURE_PATHS[key]
    .split(".")
    .reduce<Partial<FieldInfo> | undefined>((group, name) => group?.fields?.[name], {
      fields: describeFields(PERSON_FIELDS),
    });
  return { ...BOUNDS.bonus, ...info?.whole, initial: Number(info?.initial) };
}

export function takesSkill(key: FigureKey): boolean {
  return /^(skills|ranks)\./.test(FIGURE_PATHS[key]);
}

/** Every path that is read of a character, but those of their skills. */
export function hostReadings(actor: Actor.Implementation): Reading[] {
  const { current, temporary } = healthOf(actor);
  return [current, temporary, ...Object.values(hostAdapter().figures).map((read) => read(actor))];
}

/** What the GM has chosen comes first, then the host's own figure, and then the best skill whose name fits. */
export function guestFigures(person: Actor.Implementation, { chosen } = guestData(person)): GuestFigure[] {
  const actor = presentForm(person);
  const { figures, skills: skillsOf } = hostAdapter();
  const skills = skillsOf(actor).sort(
    (a, b) => (b.bonus.value ?? BOUNDS.bonus.min) - (a.bonus.value ?? BOUNDS.bonus.min),
  );
  const find = (key: FigureKey): Omit<GuestFigure, "key"> => {
    const [choice, trade] = [chosen[key], TRADES[key]];
    const { initial } = boundsOf(key);
    if (typeof choice === "number") return { value: choice, origin: "typed", detail: "" };
    const skill = skills.find(({ id }) => id === choice) ?? skills.find((one) => fitsTrade(key, one));
    const reading =
      skill?.[FIGURE_PATHS[key].startsWith("ranks") ? "ranks" : "bonus"] ?? figures[key]?.(actor);
    if (reading) {
      const { value, path } = reading;
      if (value === null) return { value: initial, origin: "missing", detail: path };
      return { value, origin: skill ? "skill" : "path", detail: skill?.label ?? path };
    }
    if (trade?.untrained)
      return { value: abilityModifier(find(trade.untrained).value), origin: trade.untrained, detail: "" };
    return { value: initial, origin: "none", detail: "" };
  };
  return FIGURE_KEYS.map((key) => {
    const found = find(key);
    return { ...found, key, value: fitted(found.value, boundsOf(key)) };
  });
}
