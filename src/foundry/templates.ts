import { template } from "./i18n.ts";

/** The templates that others include, as the build found them. */
declare const PARTIALS: string[];

let loading: Promise<unknown> | undefined;

/** Cards, tracker rows and sheets share their partials, so they are loaded once for all. */
export function partialsLoaded(): Promise<unknown> {
  const paths = Object.fromEntries(PARTIALS.map((name) => [`wildspace/${name}`, template(name)]));
  return (loading ??= foundry.applications.handlebars.loadTemplates(paths));
}

export async function renderHtml(name: string, view: object): Promise<string> {
  await partialsLoaded();
  return foundry.applications.handlebars.renderTemplate(template(name), { ...view });
}
