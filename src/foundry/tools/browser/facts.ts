// The two facts by which the browser filters vessels: who sails one, and its role.
import { uniqBy } from "es-toolkit";
import { ROLES, sailorsOf } from "../../../engine/state/vessel.ts";
import { figureAt, type Listing } from "../../../ui/catalog.ts";
import type { Choice } from "../../../ui/forms/form.ts";
import { joined, type Translate } from "../../../ui/i18n.ts";
import { folded } from "./matching.ts";

function sailorsAt(system: object): string[] {
  return sailorsOf({ sailedBy: String(figureAt(system, "sailedBy") ?? "") });
}

function roleAt(system: object): string | null {
  return ROLES.find((role) => role !== "none" && role === figureAt(system, "role")) ?? null;
}

/** The choices of each filter that a vessel comes under. */
export function factsOf(t: Translate, system: object): Record<"sailedBy" | "role", Choice[]> {
  const role = roleAt(system);
  return {
    sailedBy: sailorsAt(system).map((label) => ({ value: folded(label), label })),
    role: role ? [{ value: role, label: t(`Role.${role}`) }] : [],
  };
}

/** Such as "Raider · Lizardfolk, Pirates". */
export function factsText(t: Translate, system: object): string {
  return joined([factsOf(t, system).role[0]?.label, sailorsAt(system).join(", ")]);
}

export const FACTS = ["sailedBy", "role"] as const;

/** The choices that at least one of these listings comes under. */
export function choicesOf(
  t: Translate,
  fact: (typeof FACTS)[number],
  listings: readonly Listing[],
): Choice[] {
  const all = listings.flatMap(({ system }) => factsOf(t, system)[fact]);
  return uniqBy(all, ({ value }) => value).sort((a, b) => a.label.localeCompare(b.label));
}

/** A quick start's ships are not imported from a compendium, so they are known by their picture and their build. */
function buildOf({ type, img, system }: Listing): string {
  return JSON.stringify([type, img, ...["tons", "keel", "beam", "size"].map((key) => figureAt(system, key))]);
}

/** Gives each copy of a compendium's vessel the facts that it lacks, since older releases stored none. */
export function withStockFacts<Entry extends Listing>(
  listings: readonly Entry[],
  stock: readonly Listing[],
): Entry[] {
  const models = new Map(stock.flatMap((one) => [[one.uuid, one] as const, [buildOf(one), one] as const]));
  return listings.map((listing) => {
    const model = models.get(listing.copyOf ?? "") ?? models.get(buildOf(listing));
    if (!model || !("role" in listing.system)) return listing;
    const sailedBy = figureAt(listing.system, "sailedBy") || figureAt(model.system, "sailedBy");
    return {
      ...listing,
      system: { ...listing.system, sailedBy, role: roleAt(listing.system) ?? figureAt(model.system, "role") },
    };
  });
}
