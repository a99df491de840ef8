import { isInsider } from "../../engine/viewer.ts";
import type { Ship } from "../../rulesets/3e/state/ship.ts";
import {
  type DesignView,
  designView,
  holdView,
  type HoldView,
  weaponWorth,
} from "../../rulesets/3e/views/campaign/hold.ts";
import type { ShipViewContext } from "../../rulesets/3e/views/context.ts";
import { t } from "../i18n.ts";
import { type VesselActor, vesselOf } from "../store/actors.ts";
import { documentsOf } from "../store/battle-documents.ts";
import { rulesFor } from "../store/read.ts";
import { shownShip, viewContext } from "../store/view-context.ts";

interface CampaignTabs {
  hold: HoldView | false;
  canTrade: boolean;
  design: DesignView;
  /** Each weapon's tons and price, by its id. */
  worth: Record<string, string>;
  inWorld: boolean;
}

/** The context of a ship's Hold tab and of the top of its Construction tab. A ship in a compendium is shown alone. */
export function campaignTabs(actor: VesselActor): Partial<CampaignTabs> {
  const around = shownShip(actor.uuid);
  const ship = around?.ship ?? vesselOf<Ship>(actor);
  const context =
    around?.context ??
    ({
      ...viewContext(documentsOf({ combat: null, scene: null, actors: [] })),
      rules: rulesFor(actor),
    } as ShipViewContext);
  if (ship.creature) return {};
  const worth = Object.entries(ship.weapons).map(([id, weapon]) => [id, weaponWorth(t, weapon)] as const);
  const hold = isInsider(context.viewer, ship) && holdView(context, ship);
  return {
    hold,
    canTrade: around !== null && hold && hold.canTrade,
    design: designView(context, ship),
    worth: Object.fromEntries(worth),
    inWorld: around !== null,
  };
}
