import type { Party } from "../battle/deck/events.ts";
import type { CrewRef } from "../battle/events.ts";
import type { Situation } from "../battle/play.ts";
import type { Refusal } from "../battle/refusal.ts";
import type { Modifier } from "../rules/d20.ts";

export type Values = Record<string, string | number>;

/** Gives the plain text of a key under `WILDSPACE`. Templates escape it. */
export type Say = (key: string, values?: Values) => string;

/** What a view model is made from. */
export interface Look extends Situation {
  say: Say;
  /** The degrees clockwise from south at which heading 0 is drawn. */
  tilt: number;
}

export function counted(say: Say, key: string, count: number, values: Values = {}): string {
  return say(`${key}.${count === 1 ? "one" : "other"}`, { ...values, count });
}

export function explain(say: Say, { refused, values }: Refusal): string {
  return say(`Refusal.${refused}`, values);
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export interface ModifierView {
  label: string;
  value: string;
}

export function modifierViews(say: Say, modifiers: readonly Modifier[]): ModifierView[] {
  return modifiers.map(({ label, value }) => ({ label: say(`Modifier.${label}`), value: signed(value) }));
}

/** The parts of a figure on one line, such as "11 armour −4 size". */
export function sumText(say: Say, parts: readonly Modifier[]): string {
  const terms = modifierViews(say, parts).map(({ label, value }) => `${value}\u00a0${label}`);
  return terms.join(" ").replace(/^\+/, "");
}

/** Boarding parties are numbered, and share their words. */
function postKey(post: string): string {
  return post.replace(/\d+$/, "");
}

export function postName(say: Say, { post, weapon }: Pick<CrewRef, "post" | "weapon">): string {
  return weapon ?? say(`Post.${postKey(post)}`);
}

export function crewName(say: Say, ref: CrewRef): string {
  return (
    ref.name ??
    (ref.weapon === null ? say(`Hand.${postKey(ref.post)}`) : say("Hand.weapon", { weapon: ref.weapon }))
  );
}

/** A person's name, or a count of hands such as "6 boarders". */
export function partyName(say: Say, { who, count }: Party): string {
  if (who.name !== null || count === 1) return crewName(say, who);
  return say(`Hands.${who.weapon === null ? postKey(who.post) : "weapon"}`, {
    count,
    weapon: who.weapon ?? "",
  });
}

export function joined(parts: readonly (string | null | false | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

/** A chance in whole percent, with a tenth where that would hide a small one, or make a large one look certain. */
export function percent(say: Say, share: number): string {
  return say("Count.percent", { share: Number((100 * share).toFixed(share < 0.1 || share > 0.99 ? 1 : 0)) });
}
