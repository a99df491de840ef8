// The features that modify rolls. To add one, write its provider and put it in the list at the end.
import type { Modifier } from "../../../engine/dice/d20.ts";
import { CONDITIONS } from "../state/conditions.ts";
import type { RollKind } from "../state/constants.ts";
import type { LineOfFire, ModifierProvider } from "../state/ship-rules.ts";
import { coverOf, hazeOf } from "../terrain/line-of-fire.ts";
import { boosts, precautions } from "./boosts.ts";

const FOUL_AIR = -2;
const UNPAID = -2;

/** The figures that do not depend on how well the crew breathe. */
const NOT_ROLLED_BY_CREW: readonly RollKind[] = ["hullSave", "sighting", "defence", "armourClass"];

/** A monster's own AC and initiative take the place of a ship's. */
export const monsterFigures: ModifierProvider = (_, { monster }, { kind }, modifiers) => {
  if (monster && kind === "defence")
    modifiers.splice(0, Infinity, { label: "baseArmourClass", value: monster.armourClass });
  if (monster && kind === "initiative")
    modifiers.splice(0, Infinity, { label: "ownInitiative", value: monster.initiative });
};

const stores: ModifierProvider = (_, ship, { kind }, modifiers) => {
  if ((ship.stores.air ?? 0) < 0 && !NOT_ROLLED_BY_CREW.includes(kind))
    modifiers.push({ label: "foulAir", value: FOUL_AIR });
  if (kind === "morale" && ship.wagesOwed > 0) modifiers.push({ label: "unpaid", value: UNPAID });
};

/** Gives a provider of what terrain on the line of fire does to these kinds of roll. */
function terrain(effects: Partial<Record<RollKind, (line: LineOfFire) => Modifier[]>>): ModifierProvider {
  return (_, _ship, { kind, line }, modifiers) => {
    if (line) modifiers.push(...(effects[kind]?.(line) ?? []));
  };
}

/** Each is labelled with the kind of its condition. */
const conditions: ModifierProvider = (_, ship, roll, modifiers) => {
  for (const { kind } of Object.values(ship.conditions)) {
    const value = CONDITIONS[kind].modifiers?.[roll.kind];
    if (value) modifiers.push({ label: kind, value });
  }
};

/** In the order in which cards list their modifiers. */
export const PROVIDERS: ModifierProvider[] = [
  boosts,
  terrain({ strike: hazeOf }),
  stores,
  precautions,
  terrain({ shot: hazeOf, sighting: hazeOf, defence: coverOf, armourClass: coverOf }),
  conditions,
];
