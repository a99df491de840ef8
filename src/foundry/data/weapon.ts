import { BOUNDS } from "../../engine/state/bounds.ts";
import { FAMILIES } from "../../rulesets/3e/gunnery/guns.ts";
import { ARCS } from "../../rulesets/3e/hexes/arcs.ts";
import { galleonProfile } from "../galleon/data.ts";
import type { WeaponSource } from "./creation-data.ts";
import { choice, described, formula, group, groupOrNull, type Schema, whole, wholeOrNull } from "./fields.ts";
import { Model } from "./model.ts";

function profile(): Schema {
  return {
    hull: formula("1d3"),
    personnel: formula("2d6"),
    range: whole(BOUNDS.range),
    loading: whole(BOUNDS.loading),
    crew: whole(BOUNDS.weaponCrew),
    threat: wholeOrNull(BOUNDS.threat, BOUNDS.threat.initial),
  };
}

export class WeaponData extends Model<WeaponSource["system"]> {
  static override LOCALIZATION_PREFIXES = ["WILDSPACE.Weapon"];

  static override defineSchema(): Schema {
    return {
      ...described(),
      family: choice("Family", FAMILIES, "ballista"),
      arcs: new foundry.data.fields.SetField(choice("Arc", ARCS, "fore"), { initial: () => [...ARCS] }),
      burst: whole(BOUNDS.burst),
      bonus: whole(BOUNDS.bonus),
      profiles: group({
        classic: groupOrNull({ attack: whole(BOUNDS.bonus), ...profile() }),
        "skill-based": groupOrNull({ ...profile(), multiple: wholeOrNull(BOUNDS.multiple) }),
        galleon: groupOrNull(galleonProfile()),
      }),
    };
  }
}
