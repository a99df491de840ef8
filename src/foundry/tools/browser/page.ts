// One entry's page, and two of them side by side.
import type { Vessel } from "../../../engine/state/vessel.ts";
import { RULESETS } from "../../../rulesets/index.ts";
import type { Listing } from "../../../ui/catalog.ts";
import { joined } from "../../../ui/i18n.ts";
import { factsText } from "./facts.ts";
import { columnLabel, KINDS, shownRuleset, textOf } from "./kinds.ts";
import { featName } from "./matching.ts";
import { sourceOf } from "./search.ts";
import { type Reading, VESSEL_PAGES, type VesselPage } from "./vessel-pages.ts";

export interface Page extends VesselPage, Pick<Listing, "uuid" | "name" | "img"> {
  facts: string;
  source: string;
  inPack: boolean;
  isVessel: boolean;
  feats: string[];
}

/** Anything that has no stat block of its own shows its columns of the list. */
function blockOf(reading: Reading, listing: Listing, vessel: Vessel | null): VesselPage {
  const { t, ruleset } = reading;
  const rules = RULESETS.get(ruleset);
  const vesselPage = VESSEL_PAGES[listing.type];
  if (vessel && vesselPage) return vesselPage(reading, vessel);
  const stats = Object.entries(KINDS[listing.type]?.columns ?? {}).map(([key, column]) => ({
    key,
    label: columnLabel(t, key, column, rules).label,
    text: textOf(t, column, column.read(listing, rules)),
    note: "",
  }));
  return { stats, weapons: [] };
}

/** `vessel` is what the listing's Actor reads as, if it is one. */
export function pageOf(reading: Reading, listing: Listing, vessel: Vessel | null): Page {
  const { t } = reading;
  const { uuid, type, name, img, system, items, pack } = listing;
  const kind = KINDS[type];
  const ruleset = kind ? shownRuleset(kind, listing, reading.ruleset) : reading.ruleset;
  return {
    uuid,
    name,
    img,
    facts: factsText(t, system),
    source: joined([sourceOf(t, listing), t(`Ruleset.${ruleset}`)]),
    inPack: pack !== null,
    isVessel: vessel !== null,
    feats: items.filter((item) => item.type === "feat").map((feat) => featName(t, feat)),
    ...blockOf({ ...reading, ruleset }, listing, vessel),
  };
}
