// A turn with no hex map, where range and bearing are whatever has been declared.
import type { Command } from "../../../engine/command.ts";
import { isRefusal } from "../../../engine/refusal.ts";
import { type Arc, ARCS } from "../../../engine/state/weapon.ts";
import { bearsByPiloting } from "../gunnery/aim.ts";
import type { ManualBearing } from "../gunnery/bearing.ts";
import { speedsOpen } from "../helm/throttle.ts";
import type { ShipContext } from "../ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { fire } from "./moves.ts";
import type { ValuedWeapon } from "./weapon-value.ts";

const ASSUMED_HEXES = 2;

/** With nothing declared, the ship is taken to show the enemy its strongest arc. */
function assumed(loaded: readonly ValuedWeapon[]): ManualBearing {
  const strength = (arc: Arc): number =>
    loaded.reduce(
      (total, { gun, worth }) => total + (gun.weapon.arcs.includes(arc) ? worth(ASSUMED_HEXES) : 0),
      0,
    );
  return {
    hexes: ASSUMED_HEXES,
    arc: ARCS.reduce((best, arc) => (strength(arc) > strength(best) ? arc : best)),
    facing: "half",
  };
}

export function* fightOffMap(
  context: ShipContext,
  ship: Ship,
  targets: Ship[],
  battery: ValuedWeapon[],
  given?: ManualBearing,
): Generator<Command, void> {
  const speeds = speedsOpen(context, ship);
  const fastest = isRefusal(speeds) ? undefined : speeds.at(-1);
  if (fastest !== undefined) yield { type: "throttle", ship: ship.id, speed: fastest };

  const loaded = battery.filter((piece) => piece.loaded);
  const declared = given ?? assumed(loaded);
  const [best] = loaded.toSorted((a, b) => b.worth(declared.hexes) - a.worth(declared.hexes));
  const bearing =
    best &&
    bearsByPiloting(context, ship, targets[0] ?? null) &&
    context.rules.bringToBear?.(context, ship, best.gun.id);
  if (bearing) yield bearing;
  yield* fire(context, ship, targets, loaded, declared);
}
