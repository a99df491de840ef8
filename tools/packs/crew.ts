import * as v from "valibot";
import { BOUNDS } from "../../src/engine/state/bounds.ts";
import { whole } from "../../src/engine/state/fields.ts";
import { type Person, PersonSchema } from "../../src/engine/state/person.ts";
import { FAMILIES } from "../../src/engine/state/weapon.ts";
import { isWeaponFeat, meetsPrerequisites } from "../../src/rulesets/classic/feats.ts";
import type { StockFeat } from "./feats.ts";
import { type BySlug, Description, Name, readFolder } from "./folder.ts";

const TakenFeat = v.strictObject({
  feat: Name,
  family: v.optional(v.nullable(v.picklist(FAMILIES)), null),
});

const CrewFile = v.strictObject({
  ...v.omit(PersonSchema, ["id", "temporaryHitPoints", "stopsAtZero", "dying", "hostRolls"]).entries,
  name: Name,
  img: Name,
  hitPoints: whole(BOUNDS.fullHitPoints),
  feats: v.optional(v.array(TakenFeat), []),
  description: Description,
});

export interface StockCrew {
  name: string;
  person: Person;
  description: string;
}

export function readCrew(root: string, stockFeats: BySlug<StockFeat>): BySlug<StockCrew> {
  return readFolder(root, "crew", (file) => {
    const { img, hitPoints, feats, description, ...figures } = file.read(CrewFile);
    file.unique(
      "feats",
      feats.map(({ feat, family }) => [feat, family].join(" ").trim()),
    );
    const person: Person = {
      ...figures,
      id: file.slug,
      img: file.picture("img", img),
      hitPoints: { value: hitPoints, max: hitPoints },
      feats: feats.map(({ feat, family }, index) => ({
        kind: file.link(`feats.${index}.feat`, stockFeats, feat).kind,
        family,
      })),
    };
    for (const [index, feat] of person.feats.entries()) {
      if (isWeaponFeat(feat.kind) === (feat.family === null))
        file.reject(`feats.${index}.family`, "weapon feats have a family, and no others do");
      if (!meetsPrerequisites(person, feat)) file.reject(`feats.${index}`, "its prerequisites are not met");
    }
    return { name: person.name, person, description };
  });
}
