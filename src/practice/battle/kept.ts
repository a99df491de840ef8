// The table's battle as the browser keeps it: a battle file, and what the list of unfinished battles needs.
import * as v from "valibot";
import { isRefusal, type Refusal, refusal } from "../../engine/refusal.ts";
import { checkBattle } from "../../formats/read-battle.ts";
import { openSaved } from "./opening.ts";
import type { Table } from "./table.ts";

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

const SettingSchema = v.object({
  name: v.string(),
  sample: v.nullable(v.string()),
  side: v.nullable(v.string()),
  openBook: v.boolean(),
  setUp: Count,
});

const KeptSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    file: v.looseObject({ seed: v.optional(v.number()) }),
    setting: SettingSchema,
    round: v.optional(Count),
    /** Only beside a file of format 1 or 2, where `setUp` counts steps: how many commands each step has. */
    steps: v.optional(v.array(Count)),
  }),
);

export type Kept = v.InferOutput<typeof KeptSchema>;

export function keptText(table: Table): string {
  return JSON.stringify({
    file: table.toSaved(),
    setting: table.setting,
    round: table.local.battle.order.round,
  });
}

/** Null if the text is damaged. */
export function readKept(text: string): Kept | null {
  const kept = v.safeParse(KeptSchema, text);
  return kept.success ? kept.output : null;
}

export async function tableFrom(text: string): Promise<Table | Refusal> {
  const kept = readKept(text);
  if (!kept) return refusal("Practice.damaged");
  const file = await checkBattle(kept.file);
  if (isRefusal(file)) return file;
  const { name, sample, ...shown } = kept.setting;
  const setUp = kept.steps?.slice(0, shown.setUp).reduce((sum, size) => sum + size, 0) ?? shown.setUp;
  return openSaved({ ...file, practice: { ...shown, setUp } }, name, sample);
}
