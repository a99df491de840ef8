import { type BattleFile, readBattleFile } from "../../battle/file.ts";
import { isRefusal } from "../../battle/refusal.ts";
import { SYSTEM_PATH } from "../../views/assets.ts";
import { explain } from "../../views/words.ts";
import { say } from "../words.ts";
import { abort } from "./failure.ts";

/** A browser cannot list a folder, so the build says what it put in each. */
declare const SHIPPED: { samples: string[]; templates: string[]; packSizes: Record<string, number> };

export const { samples: SAMPLES, templates: TEMPLATES, packSizes: PACK_SIZES } = SHIPPED;

export async function fetchText(path: string): Promise<string> {
  const response = await fetch(path, { cache: "no-cache" });
  return response.ok ? response.text() : abort("file", { path, status: response.status });
}

export async function fetchSample(slug: string): Promise<BattleFile> {
  const file = readBattleFile(await fetchText(`${SYSTEM_PATH}/battles/${slug}.json`));
  return isRefusal(file) ? abort("sample", { slug, reason: explain(say, file) }) : file;
}
