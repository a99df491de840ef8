// The crew actions that the autopilot takes.
import type { Commands } from "../../../engine/autopilot.ts";
import { isRefusal } from "../../../engine/refusal.ts";
import { crewAttempt } from "../crew-actions/crew-action.ts";
import { officersAt } from "../crew-actions/officers.ts";
import { handsToTend } from "../crew-actions/rules.ts";
import { hasCondition } from "../damage/conditions.ts";
import { loadingOf } from "../gunnery/guns.ts";
import { hexesWithin } from "../../../engine/hex.ts";
import { hasBoost } from "../rolls/boosts.ts";
import type { CrewActionKind } from "../state/crew-actions.ts";
import { isOut } from "../state/lookup.ts";
import type { ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { terrainOf } from "../terrain/terrain-map.ts";
import { hexesBetween, looksStrong } from "./enemy-estimate.ts";
import type { Plan } from "./plan.ts";
import type { ValuedWeapon } from "./weapon-value.ts";

/** The action, by the first officer of the post whom the rules allow it. */
function* attempt(
  context: ShipContext,
  ship: Ship,
  from: string,
  action: CrewActionKind,
  about: { post?: string; target?: Ship } = {},
): Commands {
  const { post, target = null } = about;
  const officer = officersAt(context.battle, ship, from).find(
    (one) => !isRefusal(crewAttempt(context, ship, one, { action, post }, target)),
  );
  if (officer)
    yield { type: "crewAction", ship: ship.id, who: officer.who, action, post, target: target?.id };
}

/** Before the ship moves or fires: whatever helps this turn's move and shots. */
export function* crewPrepare(
  context: ShipContext,
  ship: Ship,
  { aim, targets: [target] }: Plan,
  battery: readonly ValuedWeapon[],
): Commands {
  if (!target) return;
  const hexes = hexesBetween(ship, target);
  const [best] = battery
    .filter(({ loaded, harmsHulls }) => loaded && harmsHulls)
    .sort((a, b) => b.worth(hexes) - a.worth(hexes));
  if (hasCondition(ship, "shaken")) yield* attempt(context, ship, "captain", "rally");
  if (!looksStrong(target)) yield* attempt(context, ship, "captain", "demand", { target });
  if (best && best.worth(hexes) > 0) {
    const post = best.gun.id;
    yield* attempt(context, ship, "captain", "command", { post });
    if (hexes > best.gun.profile.range) yield* attempt(context, ship, "lookout", "range", { post });
  }
  const near = ship.position && !terrainOf(context.battle).isEmpty ? hexesWithin(ship.position, 2) : [];
  if (near.some((hex) => terrainOf(context.battle).has("rubble", hex)))
    yield* attempt(context, ship, "lookout", "watch");
  if (aim === "flee") yield* attempt(context, ship, "helm", "evade");
  if (aim === "board" && ship.position && hexes > 0) yield* attempt(context, ship, "deck", "trim");
}

/** After the ship has fired: work for whoever has had none. */
export function* crewFinish(
  context: ShipContext,
  ship: Ship,
  { targets: [target] }: Plan,
  battery: readonly ValuedWeapon[],
): Commands {
  if (isOut(ship)) return;
  for (const {
    gun: { id },
  } of battery)
    if (!loadingOf(ship, id).loaded && !hasBoost(ship, "lay", id)) yield* attempt(context, ship, id, "lay");
  if (!looksStrong(ship)) yield* attempt(context, ship, "captain", "rally");
  if (handsToTend(ship) > 0) yield* attempt(context, ship, "lookout", "tend");
  if (ship.hull.value < ship.hull.max) yield* attempt(context, ship, "deck", "patch");
  if (target && target.ram !== "none" && hexesBetween(ship, target) <= 3)
    yield* attempt(context, ship, "deck", "brace");
}
