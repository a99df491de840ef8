// What anyone can see of a galleon's state, for its token.
import type { Translate, ViewContext } from "../../../ui/i18n.ts";
import type { ConditionKind } from "../../3e/state/constants.ts";
import { isInBattle, trackBetween } from "../lookup.ts";
import { type Compartment, compartments, isAdrift, isDisabled, works } from "../modules.ts";
import type { Galleon } from "../state.ts";
import { statusText, visibleEnemies } from "./summary.ts";

/** An icon on a token, with the words that hovering shows. */
export interface Mark {
  kind: ConditionKind | "wrecked";
  name: string;
  detail: string;
  badge: string;
}

function moduleMarks(kind: Mark["kind"], name: string, parts: readonly Compartment[]): Mark[] {
  const detail = parts.map(({ module }) => module.name).join(", ");
  return parts.length > 0 ? [{ kind, name, detail, badge: String(parts.length) }] : [];
}

/** Its fires, its modules that are out of commission, and whether it is adrift. Badges count modules. */
export function damageMarks(t: Translate, ship: Galleon): Mark[] {
  const parts = compartments(ship);
  const burning = parts.filter(({ state }) => state.burning);
  const broken = parts.filter((part) => !works(part));
  const kind = isDisabled(ship) ? "wrecked" : "speed-loss";
  return [
    ...moduleMarks("fire", t("Galleon.burning"), burning),
    ...moduleMarks("holed", t("Galleon.out"), broken),
    ...(isAdrift(ship) ? [{ kind, name: statusText(t, ship), detail: "", badge: "" } as const] : []),
  ];
}

export function grappleMarks(context: ViewContext, ship: Galleon): Mark[] {
  return visibleEnemies(context, ship)
    .filter((other) => isInBattle(ship) && trackBetween(ship, other).grappled)
    .map(({ name }) => ({
      kind: "grappled",
      name: context.t("Condition.grappled.name"),
      detail: name,
      badge: "",
    }));
}
