import type { BattleFile } from "../../engine/battle-file.ts";
import { isRefusal } from "../../engine/refusal.ts";
import { BATTLE_FILES } from "../../formats/battle-files.ts";
import { PACKAGE_PATH } from "../../ui/assets.ts";
import { explain } from "../../ui/i18n.ts";
import { t } from "../i18n.ts";
import { failWith } from "./failure.ts";

/** A browser cannot list a folder, so the build says what it put in each. */
declare const SHIPPED: { samples: string[]; templates: string[]; packSizes: Record<string, number> };

export const { samples: SAMPLES, templates: TEMPLATES, packSizes: PACK_SIZES } = SHIPPED;

export async function fetchText(path: string): Promise<string> {
  const response = await fetch(path, { cache: "no-cache" });
  return response.ok ? response.text() : failWith("file", { path, status: response.status });
}

export async function fetchSample(slug: string): Promise<BattleFile> {
  const file = BATTLE_FILES.read(await fetchText(`${PACKAGE_PATH}/battles/${slug}.json`));
  return isRefusal(file) ? failWith("sample", { slug, reason: explain(t, file) }) : file;
}
