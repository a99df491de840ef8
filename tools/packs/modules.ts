import * as v from "valibot";
import { type Module, ModuleSchema } from "../../src/rulesets/galleon/state.ts";
import { fullHitPoints } from "../../src/rulesets/galleon/tables.ts";
import { type BySlug, Description, Name, paragraph, readFolder } from "./folder.ts";

const NUMERALS = ["I", "II", "III"];

const ModuleFile = v.strictObject({ name: Name, kind: ModuleSchema.entries.kind, description: Description });

export interface StockModule {
  /** Without its Quality. */
  name: string;
  module: Module;
  description: string;
}

/** Each source gives a module of each Quality, under slugs such as `helm-2`. */
export function readModules(root: string): BySlug<StockModule> {
  const kinds = readFolder(root, "modules", (file) => {
    const read = file.read(ModuleFile);
    return { ...read, img: file.picture("kind", `modules/${read.kind}`) };
  });
  const all = [...kinds].flatMap(([slug, { name, kind, img, description }]) =>
    NUMERALS.map((numeral, index) => {
      const quality = index + 1;
      const module = v.parse(ModuleSchema, {
        name: `${name} ${numeral}`,
        img,
        kind,
        quality,
        row: 1,
        column: 0,
      });
      const figures = paragraph(`Quality ${quality}: ${fullHitPoints(module)} hit points (a house figure).`);
      return [`${slug}-${quality}`, { name, module, description: description + figures }] as const;
    }),
  );
  return new Map(all);
}
