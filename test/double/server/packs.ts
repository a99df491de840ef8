import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import type { Source } from "./records.ts";

/** Reads a copy, because LevelDB locks and rewrites the folder that it opens. */
export async function readPack(folder: string): Promise<Source[]> {
  const scratch = await mkdtemp(join(tmpdir(), "double-pack-"));
  const sources: Source[] = [];
  const transformEntry = (source: Source): false => {
    if (!String(source._key).startsWith("!folders!")) sources.push(source);
    return false;
  };
  try {
    await cp(folder, join(scratch, "pack"), { recursive: true });
    await extractPack(join(scratch, "pack"), join(scratch, "unused"), { transformEntry });
  } finally {
    await rm(scratch, { recursive: true });
  }
  return sources;
}
