// Reads what this user may see of each vessel on the canvas.
import { memoize } from "es-toolkit";
import { sideOf } from "../../engine/state/vessel.ts";
import { sees } from "../../engine/viewer.ts";
import { grappledBy } from "../../rulesets/3e/damage/conditions.ts";
import type { Ship } from "../../rulesets/3e/state/ship.ts";
import { viewsOf } from "../../rulesets/index.ts";
import { type Plate, plateOf } from "../../ui/dom/map-shapes.ts";
import type { Badge } from "../../ui/ruleset-views.ts";
import { type SideView, sidesOf } from "../../ui/sides.ts";
import { t } from "../i18n.ts";
import { isShip, isVessel } from "../store/actors.ts";
import { hexesOffMap } from "../store/placement.ts";
import { sceneVessels } from "../store/view-context.ts";

type Placeable = Token.Implementation;

export interface ShipLook {
  id: string;
  tons: number;
  /** Null if its token keeps the name from this user. */
  plate: Plate | null;
  /** Null outside the tracker, where a stranger's side is still the GM's secret. */
  side: Pick<SideView, "colour" | "mark"> | null;
  active: boolean;
  targeted: boolean;
  wrecked: boolean;
  grappled: string[];
}

export interface Look {
  badges: Badge[];
  hexesOffMap: number;
  /** Null for a vessel that does not sail on the map. */
  ship: ShipLook | null;
}

/** A token whose name is for its owners, or whose disposition is secret, is nameless to others. */
function showsName({ document, isOwner }: Placeable): boolean {
  const { CONTROL, OWNER, OWNER_HOVER } = CONST.TOKEN_DISPLAY_MODES;
  const isPrivate = [CONTROL, OWNER, OWNER_HOVER].some((mode) => mode === document.displayName);
  return isOwner || !(isPrivate || document.disposition === CONST.TOKEN_DISPOSITIONS.SECRET);
}

export function readLooks(tokens: readonly Placeable[]): Map<Placeable, Look> {
  const [find, sidesIn] = [sceneVessels(canvas.scene?.id ?? null), memoize(sidesOf)];
  const looks = new Map<Placeable, Look>();
  for (const token of tokens) {
    const { actor } = token;
    const shown = isVessel(actor) && find(actor);
    if (!shown) continue;
    const { rules, viewer, battle } = shown.context;
    const badges = viewsOf(rules).badges(t, shown.ship, () => shown);
    const look: Look = { badges, hexesOffMap: hexesOffMap(token.document), ship: null };
    looks.set(token, look);
    if (!isShip(actor)) continue;

    const ship = shown.ship as Ship;
    // A token may be in sight while its row in the tracker is hidden.
    const isListed = ship.slot !== null && sees(viewer, ship);
    const side = isListed && sidesIn(shown.context).find(({ key }) => key === sideOf(ship));
    look.ship = {
      id: ship.id,
      tons: ship.tons,
      plate: showsName(token) && sees(viewer, ship) ? plateOf(token.document.name, !!side) : null,
      side: side ? { colour: side.colour, mark: side.mark } : null,
      active: isListed && battle.order.active === ship.id,
      targeted: token.isTargeted,
      wrecked: rules.vessel.isLost(ship),
      grappled: sees(viewer, ship) ? grappledBy(ship) : [],
    };
  }
  return looks;
}
