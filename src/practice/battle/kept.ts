// The table's battle as the browser keeps it: a battle file, and what only the table knows of it.
import * as v from "valibot";
import { isRefusal } from "../../engine/refusal.ts";
import { BATTLE_FILES } from "../../formats/battle-files.ts";
import { replayInSteps } from "./opening.ts";
import { Table } from "./table.ts";

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

const Kept = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    file: v.unknown(),
    /** How many commands each entry of the history has, so that Undo takes the same steps after a reload. */
    steps: v.array(Count),
    setting: v.object({
      name: v.string(),
      sample: v.nullable(v.string()),
      side: v.nullable(v.string()),
      openBook: v.boolean(),
      setUp: Count,
    }),
  }),
);

export function keptText({ local, setting }: Table): string {
  const steps = local.history.map(({ commands }) => commands.length);
  return JSON.stringify({ file: local.toFile(), steps, setting });
}

/** Null if the text is damaged, or if the rules no longer allow what was played. */
export function tableFrom(text: string): Table | null {
  const kept = v.safeParse(Kept, text);
  if (!kept.success) return null;
  const file = BATTLE_FILES.check(kept.output.file);
  const local = isRefusal(file) ? file : replayInSteps(file, kept.output.steps);
  return isRefusal(local) ? null : new Table(local, kept.output.setting);
}
