import { itemise } from "../../engine/dice/d20.ts";
import { canHarm } from "../../engine/dice/formula.ts";
import type { Aim, Shot } from "../3e/state/ship-rules.ts";
import { rangePenalty } from "./tables.ts";

/** The first at the post shoots, on their own bonus. A hull critical needs no second roll. */
export function aim({ gun: { weapon, profile, crew }, at, hexes }: Shot): Aim {
  const [shooter] = crew;
  const multiple = weapon.profiles["skill-based"]?.multiple ?? 1;
  const againstHull = canHarm(profile.hull) ? profile.threat : null;
  const againstCrew = multiple > 1 ? 20 : null;
  return {
    toHit: itemise(
      { label: "gunner", value: (shooter?.baseAttack ?? 0) + (shooter?.bonuses.gunnery ?? 0) },
      { label: "weaponBonus", value: weapon.bonus },
      rangePenalty(profile, hexes),
    ),
    damage: [],
    threat: at === "hull" ? againstHull : againstCrew,
    confirms: at === "crew",
    multiple,
  };
}
