// One entry's page, and two of them side by side.
import type { Vessel } from "../../../engine/state/vessel.ts";
import type { Viewer } from "../../../engine/viewer.ts";
import type { Ship } from "../../../rulesets/3e/state/ship.ts";
import { SHIP } from "../../../rulesets/3e/vessel.ts";
import { deckView, type DeckView } from "../../../rulesets/3e/views/deck/view.ts";
import { shipStatBlock } from "../../../rulesets/3e/views/stat-block.ts";
import type { Galleon } from "../../../rulesets/galleon/state.ts";
import { planOf, type PlanView } from "../../../rulesets/galleon/views/plan.ts";
import { galleonStatBlock } from "../../../rulesets/galleon/views/stat-block.ts";
import { RULESETS } from "../../../rulesets/index.ts";
import type { Listing } from "../../../ui/catalog.ts";
import { joined, type Translate } from "../../../ui/i18n.ts";
import type { StatBlock } from "../../../ui/stat-block.ts";
import { factsText } from "./facts.ts";
import { columnLabel, KINDS, shownRuleset, textOf } from "./kinds.ts";
import { featName } from "./matching.ts";
import { sourceOf } from "./search.ts";

export interface Reading {
  t: Translate;
  viewer: Viewer;
  /** The ruleset whose figures are wanted. */
  ruleset: string;
}

export interface Page extends StatBlock, Pick<Listing, "uuid" | "name" | "img"> {
  facts: string;
  source: string;
  inPack: boolean;
  isVessel: boolean;
  feats: string[];
  deck?: DeckView;
  modulePlan?: PlanView;
}

/** Anything that has no stat block of its own shows its columns of the list. */
function blockOf(reading: Reading, listing: Listing, vessel: Vessel | null): StatBlock & Partial<Page> {
  const { t, ruleset } = reading;
  const rules = RULESETS.get(ruleset);
  if (listing.type === "ship") {
    const ship = vessel as Ship;
    const block = shipStatBlock(t, RULESETS.playedWith(SHIP, ruleset), ship);
    return ship.creature ? block : { ...block, deck: deckView(t, ship) };
  }
  if (listing.type === "galleon")
    return {
      ...galleonStatBlock(t, vessel as Galleon),
      modulePlan: planOf(reading, vessel as Galleon, null),
    };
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
