import { FEAT_KINDS } from "../../rules/feats.ts";
import { FAMILIES } from "../../rules/weapons.ts";
import type { FeatSource } from "../sources.ts";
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
