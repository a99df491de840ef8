// What the browser shows of each kind of vessel. It is apart from the registry, so that it is downloaded with the browser.
import type { Vessel } from "../../../engine/state/vessel.ts";
import type { Viewer } from "../../../engine/viewer.ts";
import type { Ship } from "../../../rulesets/3e/state/ship.ts";
import { SHIP } from "../../../rulesets/3e/vessel.ts";
import { emptyDeckView, type DeckView } from "../../../rulesets/3e/views/deck/view.ts";
import { shipStatBlock } from "../../../rulesets/3e/views/stat-block.ts";
import type { Galleon } from "../../../rulesets/galleon/state.ts";
import { planOf, type PlanView } from "../../../rulesets/galleon/views/plan.ts";
import { galleonStatBlock } from "../../../rulesets/galleon/views/stat-block.ts";
import { RULESETS } from "../../../rulesets/index.ts";
import type { Translate } from "../../../ui/i18n.ts";
import type { StatBlock } from "../../../ui/stat-block.ts";

export interface Reading {
  t: Translate;
  viewer: Viewer;
  /** The ruleset whose figures are wanted. */
  ruleset: string;
}

export interface VesselPage extends StatBlock {
  deck?: DeckView;
  modulePlan?: PlanView;
}

/** By type of Actor. A type that is not listed shows its columns of the list. */
export const VESSEL_PAGES: Record<string, (reading: Reading, vessel: Vessel) => VesselPage> = {
  ship({ t, ruleset }, vessel) {
    const ship = vessel as Ship;
    const block = shipStatBlock(t, RULESETS.playedWith(SHIP, ruleset), ship);
    return ship.creature ? block : { ...block, deck: emptyDeckView(t, ship) };
  },
  galleon: (reading, vessel) => ({
    ...galleonStatBlock(reading.t, vessel as Galleon),
    modulePlan: planOf(reading, vessel as Galleon, null),
  }),
};
