// A turn with no hex map, where range and bearing are whatever has been declared.
import { sumBy } from "es-toolkit";
import type { Commands } from "../../../engine/autopilot.ts";
import { isRefusal } from "../../../engine/refusal.ts";
import { type Arc, ARCS } from "../../../engine/state/weapon.ts";
import { bearsByPiloting } from "../gunnery/aim.ts";
import type { ManualBearing } from "../gunnery/bearing.ts";
import { speedsOpen } from "../helm/throttle.ts";
import type { ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { board } from "./boarding.ts";
import { ASSUMED_HEXES } from "./enemy-estimate.ts";
import { declareFlight } from "./manoeuvres.ts";
import { fire } from "./moves.ts";
import type { Plan } from "./plan.ts";
import type { ValuedWeapon } from "./weapon-value.ts";

/** With nothing declared, the ship is taken to show the enemy its strongest arc. */
function assumed(loaded: readonly ValuedWeapon[]): ManualBearing {
  // A bite reaches only the next hex.
  const hexes = loaded.some(({ worth }) => worth(ASSUMED_HEXES) > 0) ? ASSUMED_HEXES : 1;
  const strength = (arc: Arc): number =>
    sumBy(loaded, ({ gun, worth }) => (gun.weapon.arcs.includes(arc) ? worth(hexes) : 0));
  return {
    hexes,
    arc: ARCS.reduce((best, arc) => (strength(arc) > strength(best) ? arc : best)),
    facing: "half",
  };
}

export function* fightOffMap(
  context: ShipContext,
  ship: Ship,
  plan: Plan,
  battery: ValuedWeapon[],
  given?: ManualBearing,
): Commands {
  yield* declareFlight(context, ship, plan);
  const speeds = speedsOpen(context, ship);
  const fastest = isRefusal(speeds) ? undefined : speeds.at(-1);
  if (fastest !== undefined) yield { type: "throttle", ship: ship.id, speed: fastest };

  const loaded = battery.filter((piece) => piece.loaded);
  const declared = given ?? assumed(loaded);
  const [target = null] = plan.targets;
  const best = loaded
    .filter(({ worth }) => worth(declared.hexes) > 0)
    .sort((a, b) => b.worth(declared.hexes) - a.worth(declared.hexes))
    .map(({ gun }) => gun.id);
  const bearing =
    best.length > 0 &&
    bearsByPiloting(context, ship, target) &&
    context.rules.piloting?.bringToBear(context, ship, best, target);
  if (bearing) yield bearing;
  yield* fire(context, ship, plan, loaded, declared);
  if (target && plan.aim === "board") yield* board(context, ship, target);
}
