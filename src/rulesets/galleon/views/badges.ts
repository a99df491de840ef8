// What anyone can see of a galleon's state, for its token.
import { isInBattle } from "../../../engine/state/vessel.ts";
import type { Translate, ViewContext } from "../../../ui/i18n.ts";
import type { Badge } from "../../../ui/ruleset-views.ts";
import { trackBetween } from "../lookup.ts";
import { type Compartment, compartments, isAdrift, isDisabled, works } from "../modules.ts";
import type { Galleon } from "../state.ts";
import { statusText, visibleEnemies } from "./summary.ts";

function moduleBadges(kind: Badge["kind"], name: string, parts: readonly Compartment[]): Badge[] {
  const detail = parts.map(({ module }) => module.name).join(", ");
  return parts.length > 0 ? [{ kind, name, detail, badge: String(parts.length) }] : [];
}

/** Its fires, its modules that are out of commission, and whether it is adrift. Badges count modules. */
export function damageBadges(t: Translate, ship: Galleon): Badge[] {
  const parts = compartments(ship);
  const burning = parts.filter(({ state }) => state.burning);
  const broken = parts.filter((part) => !works(part));
  const kind = isDisabled(ship) ? "wrecked" : "speed-loss";
  return [
    ...moduleBadges("fire", t("Galleon.burning"), burning),
    ...moduleBadges("holed", t("Galleon.out"), broken),
    ...(isAdrift(ship) ? [{ kind, name: statusText(t, ship), detail: "", badge: "" } as const] : []),
  ];
}

export function grappleBadges(context: ViewContext, ship: Galleon): Badge[] {
  return visibleEnemies(context, ship)
    .filter((other) => isInBattle(ship) && trackBetween(ship, other).grappled)
    .map(({ name }) => ({
      kind: "grappled",
      name: context.t("Condition.grappled.name"),
      detail: name,
      badge: "",
    }));
}
