// A turn with no hex map, where range and bearing are whatever has been declared.
import type { BattleContext } from "../../../engine/context.ts";
import { isRefusal } from "../../../engine/refusal.ts";
import { taskRefusal } from "../../skill-based/piloting.ts";
import type { Command } from "../commands.ts";
import { bearsByPiloting } from "../gunnery/aim.ts";
import type { ManualBearing } from "../gunnery/bearing.ts";
import { speedsOpen } from "../helm/throttle.ts";
import { type Arc, ARCS } from "../hexes/arcs.ts";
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
  context: BattleContext,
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
  if (best && bearsByPiloting(context, ship, targets[0] ?? null) && !taskRefusal(context, ship, "bear-one")) {
    yield { type: "pilot", ship: ship.id, task: "bear-one", weapons: [best.gun.id] };
  }
  yield* fire(context, ship, targets, loaded, declared);
}
