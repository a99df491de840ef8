// A turn with no hex map, where range and bearing are whatever has been declared.
import type { Command } from "../../battle/commands.ts";
import { bearsByPiloting } from "../../battle/gunnery/aim.ts";
import type { Declared } from "../../battle/gunnery/bearing.ts";
import { speedsOpen } from "../../battle/helm/throttle.ts";
import type { Situation } from "../../battle/play.ts";
import { isRefusal } from "../../battle/refusal.ts";
import { taskRefusal } from "../../battle/skill-based/piloting.ts";
import type { Ship } from "../../battle/state/ship.ts";
import { type Arc, ARCS } from "../../rules/arcs.ts";
import type { Piece } from "./battery.ts";
import { fire } from "./deeds.ts";

const ASSUMED_HEXES = 2;

/** With nothing declared, the ship is taken to show the enemy its strongest arc. */
function assumed(loaded: readonly Piece[]): Declared {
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
  situation: Situation,
  ship: Ship,
  targets: Ship[],
  battery: Piece[],
  given?: Declared,
): Generator<Command, void> {
  const speeds = speedsOpen(situation, ship);
  const fastest = isRefusal(speeds) ? undefined : speeds.at(-1);
  if (fastest !== undefined) yield { type: "throttle", ship: ship.id, speed: fastest };

  const loaded = battery.filter((piece) => piece.loaded);
  const declared = given ?? assumed(loaded);
  const [best] = loaded.toSorted((a, b) => b.worth(declared.hexes) - a.worth(declared.hexes));
  if (
    best &&
    bearsByPiloting(situation, ship, targets[0] ?? null) &&
    !taskRefusal(situation, ship, "bear-one")
  ) {
    yield { type: "pilot", ship: ship.id, task: "bear-one", weapons: [best.gun.id] };
  }
  yield* fire(situation, ship, targets, loaded, declared);
}
