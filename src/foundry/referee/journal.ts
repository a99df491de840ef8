// Foundry has no transactions. So a change is journalled first, then written, and only then marked settled.
import { applyChanges } from "../../battle/changes.ts";
import { type Entry, sinceAdvance, trimmed, unfinished } from "../../battle/journal.ts";
import { setting, store } from "../settings.ts";
import { readBattle } from "../state/read.ts";
import { stageAt } from "../state/stage.ts";
import { writeChanges } from "../state/write.ts";
import { markUndone, postCard } from "./cards.ts";
import type { Deed } from "./deed.ts";

export type Logged = Entry<Deed>;

export function entries(): Logged[] {
  return setting("journal").entries;
}

/** The commands whose effects still stand. */
export function standing(): Logged[] {
  return entries().filter(({ type, undone }) => type !== "undo" && !undone);
}

/** What stepping the tracker back would undo. A marker that was only moved back has no turn behind it. */
export function rewindable(combatId: string | null, wholeRound: boolean): Logged[] {
  const since = sinceAdvance(
    standing().filter(({ venue }) => venue.combat === combatId),
    wholeRound,
  );
  return since[0]?.type === "stepBack" ? [] : since;
}

/** Makes whatever writes the newest entry still lacks. It is tried once, so a fault cannot block the game. */
export async function settle(): Promise<void> {
  const entry = entries().at(-1);
  if (!entry || entry.id === setting("settled")) return;
  try {
    const stage = stageAt(entry.venue);
    const battle = readBattle(stage, game.user);
    const changes = unfinished(battle, entry);
    await writeChanges(stage, applyChanges(battle, changes), changes);
    await markUndone(entry.undoes);
    await postCard(entry);
  } finally {
    await store("settled", entry.id);
  }
}

export async function commit(entry: Logged): Promise<void> {
  const earlier = entries().map(({ report, ...old }) => ({
    ...old,
    undone: old.undone || entry.undoes.includes(old.id),
  }));
  await store("journal", { entries: trimmed([...earlier, structuredClone(entry)]) });
  await settle();
}
