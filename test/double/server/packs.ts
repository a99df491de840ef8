import { readPack as readWhole } from "../../../tools/packs/compile.ts";
import type { Source } from "./records.ts";

export async function readPack(folder: string): Promise<Source[]> {
  const sources = (await readWhole(folder)) as Source[];
  return sources.filter(({ _key }) => !String(_key).startsWith("!folders!"));
}
