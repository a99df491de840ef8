// Foundry has no transactions. So a change is journalled first, then written, and only then marked settled.
import { applyChanges } from "../../battle/changes.ts";
import { trimmed } from "../../battle/journal.ts";
import { unfinished } from "../../battle/undoing.ts";
import { store } from "../settings.ts";
import { readBattle } from "../state/read.ts";
import { stageAt } from "../state/stage.ts";
import { writeChanges } from "../state/write.ts";
import { markUndone, postCard } from "./cards.ts";
import { entries, type Logged, unsettled } from "./journal.ts";

/** Makes whatever writes the newest entry still lacks. It is tried once, so a fault cannot block the game. */
export async function settle(): Promise<void> {
  const entry = unsettled();
  if (!entry) return;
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
