import type { Refusal } from "../engine/refusal.ts";
import { PACKAGE_PATH } from "../ui/assets.ts";
import { explain, type Translate } from "../ui/i18n.ts";

export const t: Translate = (key, values = {}) =>
  game.i18n.format(`WILDSPACE.${key}`, values as Record<string, string>);

/** Notifications are HTML, and a refusal may quote a user's text. */
export function warn(refusal: Refusal | null): void {
  if (refusal) ui.notifications?.warn(foundry.utils.escapeHTML(explain(t, refusal)));
}

/** Choices for a data field, each labelled by a language key. */
export function labelled(prefix: string, values: readonly string[]): Record<string, string> {
  return Object.fromEntries(values.map((value) => [value, `WILDSPACE.${prefix}.${value}`]));
}

export function template(name: string): string {
  return `${PACKAGE_PATH}/templates/${name}.hbs`;
}
