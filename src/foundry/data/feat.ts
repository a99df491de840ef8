import { FEAT_KINDS } from "../../rulesets/3e/crew/feats.ts";
import { FAMILIES } from "../../rulesets/3e/gunnery/guns.ts";
import type { FeatSource } from "./creation-data.ts";
import { choice, described, type Schema } from "./fields.ts";
import { Model } from "./model.ts";

export class FeatData extends Model<FeatSource["system"]> {
  static override LOCALIZATION_PREFIXES = ["WILDSPACE.Feat"];

  static override defineSchema(): Schema {
    return {
      ...described(),
      kind: choice("FeatKind", FEAT_KINDS, "proficiency"),
      family: choice("Family", FAMILIES, null),
    };
  }
}
