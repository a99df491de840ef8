import { type BattleFile, readBattleFile, sizeRefusal } from "../battle/file.ts";
import { HotSeat } from "../battle/hot-seat.ts";
import { isRefusal, type Refusal } from "../battle/refusal.ts";
import { SYSTEM_PATH } from "../views/assets.ts";
import { explain } from "../views/words.ts";
import { Table } from "./table.ts";
import { say } from "./words.ts";

/** The build makes a battle file of each of these. Only their names are bundled. */
export const SAMPLES = Object.keys(import.meta.glob("../../packs/battles/*.yaml")).map((path) =>
  path.replace(/^.*\/|\.yaml$/g, ""),
);

/** A table with the battle played up to where it was saved, or the reason that it cannot be. */
function setUp(file: BattleFile | Refusal, source: string): Table | string {
  const unopened = (reason: string): string => say("Practice.unopened", { file: source, reason });
  if (isRefusal(file)) return unopened(explain(say, file));
  const seat = HotSeat.replay(file);
  if (seat instanceof HotSeat) return new Table(seat, file.name || source);
  return unopened(say("Practice.brokenCommand", { number: seat.number, reason: explain(say, seat.refusal) }));
}

async function open(source: string, read: () => Promise<string>): Promise<Table | string> {
  let text: string;
  try {
    text = await read();
  } catch (error) {
    return say("Practice.unopened", { file: source, reason: (error as Error).message });
  }
  return setUp(readBattleFile(text), source);
}

export async function openSample(name: string): Promise<Table | string> {
  const sample = name.trim().toLowerCase();
  if (!SAMPLES.includes(sample)) return say("Practice.noSample", { name, samples: SAMPLES.join(", ") });
  return open(sample, async () => (await fetch(`${SYSTEM_PATH}/battles/${sample}.json`)).text());
}

export async function openFile(file: File): Promise<Table | string> {
  const tooLarge = sizeRefusal(file.size);
  return tooLarge ? setUp(tooLarge, file.name) : open(file.name, () => file.text());
}

export function save({ seat, name }: Table): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([JSON.stringify(seat.toFile())], { type: "application/json" }));
  link.download = `${name.replace(/\.json$/i, "")}.json`;
  link.click();
  URL.revokeObjectURL(link.href);
}
