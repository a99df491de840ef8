import { type Gauge, hullState } from "../../../../engine/state/vessel.ts";
import { crewName, postKey, type Translate, type ViewContext } from "../../../../ui/i18n.ts";
import { gunDelayedBy } from "../../crew-actions/idle.ts";
import type { Party } from "../../crew/fighters.ts";
import type { ShipRules } from "../../state/ship-rules.ts";
import type { Ship } from "../../state/ship.ts";

export type ShipViewContext = ViewContext<ShipRules>;

/** A person's name, or a count of hands such as "6 boarders". */
export function partyName(t: Translate, { who, count }: Party): string {
  if (who.name !== null || count === 1) return crewName(t, who);
  return t(`Hands.${who.weapon === null ? postKey(who.post) : "weapon"}`, {
    count,
    weapon: who.weapon ?? "",
  });
}

/** How a hull or a creature's body looks. */
export function stateName(t: Translate, hull: Gauge, creature = false): string {
  return t(creature ? `Body.${hullState(hull)}` : `Hull.${hullState(hull)}`);
}

/** Blank unless a weapon would be loaded later if this person left the post. */
export function delayWarning(context: ShipViewContext, ship: Ship, who: string): string {
  const gun = gunDelayedBy(context, ship, who);
  return gun ? context.t("Gunnery.delays", { weapon: gun.weapon.name }) : "";
}
