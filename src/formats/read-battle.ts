// Reads a battle file that a user chose. Foundry never does, so its packages leave the frozen rules out.
import { type BattleFile, sizeRefusal } from "../engine/battle-file.ts";
import { isRecord, valueAt } from "../engine/plain-data.ts";
import { isRefusal, type Refusal, refusal } from "../engine/refusal.ts";
import { workMeter } from "../engine/script.ts";
import { RULESETS } from "../rulesets/index.ts";
import { ENGLISH, t } from "../ui/english.ts";
import { explain } from "../ui/i18n.ts";
import { BATTLE_FILES } from "./battle-files.ts";
import { decodeText } from "./text.ts";

/** A refusal of the frozen rules. If today's words for it are gone, or need other values, it is given by its code. */
function worded(old: Refusal): Refusal {
  const words = valueAt(ENGLISH.WILDSPACE, ["Refusal", ...old.refused.split(".")]);
  const fits =
    typeof words === "string" &&
    [...words.matchAll(/\{(\w+)\}/g)].every(([, name = ""]) => name in old.values);
  return fits ? old : refusal("File.olderRules", { code: old.refused });
}

function lengthOf(list: unknown): number {
  return Array.isArray(list) ? list.length : 0;
}

/** Plays a file of format 1 or 2 by the rules of its release, and migrates what happened. */
async function convert(data: Record<string, unknown>): Promise<BattleFile | Refusal> {
  const { replay } = await import("../../frozen/format-2.js");
  const vessels = RULESETS.kinds.reduce((all, { key }) => all + lengthOf(data[key]), 0);
  const result = replay(data, workMeter(vessels, lengthOf(data.commands)));
  if ("opening" in result) return BATTLE_FILES.check({ ...result.opening, entries: result.entries });
  const { number, refusal: refused } = result;
  return number === undefined
    ? worded(refused)
    : refusal("File.brokenCommand", { number, reason: explain(t, worded(refused)) });
}

/** Checks parsed JSON as a battle file of any format, and gives it in this one. */
export async function checkBattle(data: unknown): Promise<BattleFile | Refusal> {
  return isRecord(data) && (data.format === 1 || data.format === 2)
    ? convert(data)
    : BATTLE_FILES.check(data);
}

export async function readBattle(bytes: ArrayBuffer | Uint8Array): Promise<BattleFile | Refusal> {
  const text = decodeText(bytes);
  if (isRefusal(text)) return text;
  const data = sizeRefusal(bytes.byteLength, text.includes('"entries"')) ?? BATTLE_FILES.parse(text);
  return isRefusal(data) ? data : checkBattle(data.json);
}
