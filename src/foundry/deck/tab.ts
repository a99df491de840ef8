// The context of a ship's Deck tab. It is downloaded when that tab is first opened.
import type { Ship } from "../../rulesets/3e/state/ship.ts";
import { type DeckTab, deckTab } from "../../rulesets/3e/views/deck/deck-tab.ts";
import { t } from "../i18n.ts";
import { shownShip } from "../ship/actors.ts";
import { type VesselActor, vesselOf } from "../store/actors.ts";
import { documentsOf, outsideBattle } from "../store/battle-documents.ts";
import { viewContext } from "../store/view-context.ts";

export function deckContext(actor: VesselActor): { deck?: DeckTab; noDeck?: string } {
  const around = shownShip(actor.uuid);
  const ship = around?.ship ?? vesselOf<Ship>(actor);
  if (ship.creature) return { noDeck: t("DeckPlan.creature") };
  const { viewer, battle } = around?.context ?? viewContext(documentsOf(outsideBattle()));
  return { deck: deckTab(t, viewer, battle, ship) };
}
