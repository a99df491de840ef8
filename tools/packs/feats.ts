import * as v from "valibot";
import { FEAT_KINDS } from "../../src/engine/state/person.ts";
import { type BySlug, Description, Name, readFolder } from "./folder.ts";

const FeatFile = v.strictObject({ name: Name, kind: v.picklist(FEAT_KINDS), description: Description });

export type StockFeat = v.InferOutput<typeof FeatFile>;

export function readFeats(root: string): BySlug<StockFeat> {
  return readFolder(root, "feats", (file) => {
    const feat = file.read(FeatFile);
    if (feat.kind !== file.slug) file.reject("kind", `"${feat.kind}" belongs in ${feat.kind}.yaml`);
    file.picture("kind", `feats/${feat.kind}`);
    return feat;
  });
}
