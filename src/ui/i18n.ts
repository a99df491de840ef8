import { memoize } from "es-toolkit";
import type { Modifier } from "../engine/dice/d20.ts";
import type { CrewRef } from "../engine/events.ts";
import { valueAt } from "../engine/plain-data.ts";
import { isRefusal, type Refusal } from "../engine/refusal.ts";
import type { BattleContext, Ruleset } from "../engine/ruleset.ts";

export type Values = Record<string, string | number>;

/** Gives the plain text of a key under `WILDSPACE`. Templates escape it. */
export type Translate = (key: string, values?: Values) => string;

/** What a view model is made from. */
export interface ViewContext<Rules extends Ruleset = Ruleset> extends BattleContext<Rules> {
  t: Translate;
  /** The degrees clockwise from south at which heading 0 is drawn. */
  tilt: number;
}

export function counted(t: Translate, key: string, count: number, values: Values = {}): string {
  return t(`${key}.${count === 1 ? "one" : "other"}`, { ...values, count });
}

export function explain(t: Translate, { refused, values }: Refusal): string {
  const shown = Object.entries(values).map(
    ([name, value]) =>
      [name, typeof value === "number" && value >= 10_000 ? grouped(t, value) : value] as const,
  );
  return t(`Refusal.${refused}`, Object.fromEntries(shown));
}

/** Making a format takes far longer than using one, and a list has hundreds of figures. */
const numberFormat = memoize((locale: string) => new Intl.NumberFormat(locale, { maximumFractionDigits: 2 }));

/** A large figure with its thousands set apart. */
export function grouped(t: Translate, figure: number): string {
  return numberFormat(t("Count.locale")).format(figure).replace("-", "−");
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export interface ModifierView {
  label: string;
  value: string;
}

export function modifierViews(t: Translate, modifiers: readonly Modifier[]): ModifierView[] {
  return modifiers.map(({ label, value, name }) => ({
    label: name ?? t(`Modifier.${label}`),
    value: signed(value),
  }));
}

/** The parts of a figure on one line, such as "11 armour −4 size". */
export function sumText(t: Translate, parts: readonly Modifier[]): string {
  const terms = modifierViews(t, parts).map(({ label, value }) => `${value}\u00a0${label}`);
  return terms.join(" ").replace(/^\+/, "");
}

/** Boarding parties are numbered, and share their words. */
export function postKey(post: string): string {
  return post.replace(/\d+$/, "");
}

export function postName(t: Translate, { post, weapon }: Pick<CrewRef, "post" | "weapon">): string {
  return weapon ?? t(`Post.${postKey(post)}`);
}

export function crewName(t: Translate, ref: CrewRef): string {
  return (
    ref.name ??
    (ref.weapon === null ? t(`Hand.${postKey(ref.post)}`) : t("Hand.weapon", { weapon: ref.weapon }))
  );
}

export function joined(parts: readonly (string | null | false | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

/** A chance in whole percent, with a tenth where that would hide a small one, or make a large one look certain. */
export function percent(t: Translate, share: number): string {
  return t("Count.percent", { share: Number((100 * share).toFixed(share < 0.1 || share > 0.99 ? 1 : 0)) });
}

/** Reads a language file as Foundry does, for the programs that run without it. */
export function translator(language: object): (key: string, values?: Values) => string {
  return (key, values = {}) => {
    const text = valueAt(language, key.split("."));
    if (typeof text !== "string") throw new RangeError(`No such language key: ${key}`);
    return text.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
  };
}

/** The reason that a button will be refused, or blank if it will not. */
export function blockedBy(t: Translate, answer: unknown): string {
  return isRefusal(answer) ? explain(t, answer) : "";
}
