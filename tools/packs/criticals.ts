import * as v from "valibot";
import type { CriticalRow } from "../../src/engine/state/critical-table.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import type { Translate } from "../../src/ui/i18n.ts";
import { type BySlug, Description, Name, paragraph, readFolder, type SourceFile } from "./folder.ts";

const TableFile = v.strictObject({
  name: Name,
  img: Name,
  ruleset: v.picklist(RULESETS.ids),
  description: Description,
});

/** The effects that leave no condition of their own name to take a picture from. */
const PICTURES: Partial<Record<string, string>> = {
  double: "feats/specialization",
  triple: "feats/improved-critical",
  "lose-five": "feats/specialization",
  "lose-ten": "feats/improved-critical",
  "deck-casualty": "crew/hand",
  "interior-casualty": "crew/hand",
};

export interface RollTableSource {
  name: string;
  img: string;
  description: string;
  formula: string;
  results: object[];
}

function result(file: SourceFile, t: Translate, { upTo, effect, text }: CriticalRow, from: number): object {
  return {
    type: "text",
    name: text,
    range: [from, upTo],
    weight: upTo - from + 1,
    drawn: false,
    ...(effect && {
      name: t(`Critical.${effect}.name`),
      description: paragraph(t(`Critical.${effect}.text`)),
      img: file.picture("ruleset", PICTURES[effect] ?? `conditions/${effect}`),
      flags: { wildspace: { effect } },
    }),
  };
}

/** The rows come from the ruleset itself, so the compendium cannot disagree with the rules. */
export function readCriticals(root: string, t: Translate): BySlug<RollTableSource> {
  return readFolder(root, "criticals", (file) => {
    const { name, img, ruleset, description } = file.read(TableFile);
    const { formula, rows } =
      RULESETS.get(ruleset).criticals?.table ?? file.reject("ruleset", "it has no critical table");
    const results = rows.map((row, index) => result(file, t, row, (rows[index - 1]?.upTo ?? 0) + 1));
    return { name, img: file.picture("img", img), description, formula, results };
  });
}
