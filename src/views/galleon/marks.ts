// What anyone can see of a galleon's state, for its token.
import { isEngaged } from "../../battle/galleon/fleet.ts";
import { type Compartment, compartments, isAdrift, isDisabled, works } from "../../battle/galleon/modules.ts";
import type { Galleon } from "../../battle/galleon/state.ts";
import { trackBetween } from "../../battle/galleon/tracks.ts";
import type { ConditionKind } from "../../battle/state/kinds.ts";
import type { Look, Say } from "../words.ts";
import { plight, visibleEnemies } from "./summary.ts";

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
export function damageMarks(say: Say, ship: Galleon): Mark[] {
  const parts = compartments(ship);
  const burning = parts.filter(({ state }) => state.burning);
  const broken = parts.filter((part) => !works(part));
  const kind = isDisabled(ship) ? "wrecked" : "speed-loss";
  return [
    ...moduleMarks("fire", say("Galleon.burning"), burning),
    ...moduleMarks("holed", say("Galleon.out"), broken),
    ...(isAdrift(ship) ? [{ kind, name: plight(say, ship), detail: "", badge: "" } as const] : []),
  ];
}

export function grappleMarks(look: Look, ship: Galleon): Mark[] {
  return visibleEnemies(look, ship)
    .filter((other) => isEngaged(ship) && trackBetween(ship, other).grappled)
    .map(({ name }) => ({
      kind: "grappled",
      name: look.say("Condition.grappled.name"),
      detail: name,
      badge: "",
    }));
}
