import { template } from "./i18n.ts";

const PARTIALS = [
  "card/line",
  "panel/arcs",
  "panel/autopilot",
  "panel/blocked",
  "panel/choices",
  "panel/conditions",
  "panel/deck",
  "panel/dials",
  "panel/fight",
  "panel/gauge",
  "panel/helm",
  "panel/latest-attack",
  "panel/orders",
  "panel/panel",
  "panel/seamanship",
  "panel/targets",
  "panel/weapons",
  "sheets/fieldsets",
  "sheets/item-row",
  "sheets/prose",
].map(template);

let loading: Promise<unknown> | undefined;

/** Cards, tracker rows and sheets share their partials, so they are loaded once for all. */
export function partialsLoaded(): Promise<unknown> {
  return (loading ??= foundry.applications.handlebars.loadTemplates(PARTIALS));
}

export async function renderHtml(name: string, view: object): Promise<string> {
  await partialsLoaded();
  return foundry.applications.handlebars.renderTemplate(template(name), { ...view });
}
