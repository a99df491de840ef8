// Shows each new history entry to this user, as effects and through a hook. Stored entries are never read for this,
// so nothing is shown again after a reload.
import { isRefusal } from "../../engine/refusal.ts";
import type { HistoryEntry } from "../../referee/history.ts";
import { Queue } from "../../referee/waiting.ts";
import { CARDS } from "../../rulesets/index.ts";
import { cardReader, diceThrown } from "../chat/message.ts";
import { download } from "../download.ts";
import { warn } from "../i18n.ts";
import { currentHistory, entryWritten } from "../store/history.ts";
import type * as Player from "./player.ts";

/** Keeps the hooks in the order of their entries, though one may wait for its dice and the next not. */
const announcements = new Queue();
let latest = "";

/** Draws the effects. Until it is downloaded, entries have their cards and hooks and no effects. */
let player: typeof Player | undefined;
let hasWarned = false;

/** The first refresh comes at `ready`. Each later one tries a failed download again, without another warning. */
export async function refreshEffects(): Promise<void> {
  const fetched = player ?? (await download(() => import("./player.ts")));
  if (isRefusal(fetched)) {
    if (!hasWarned) warn(fetched);
    hasWarned = true;
    return;
  }
  if (!player) fetched.watchSkips();
  (player ??= fetched).refreshEffects();
}

/** Whether this user would be shown the contents of its card. */
function isReadable({ mode, user }: HistoryEntry): boolean {
  return mode === "public" || game.user.isGM || (user === game.user.id && mode !== "blind");
}

/** Waits until its writes are made and its dice have landed on this screen. Gives whether it then stands. */
async function isDecided({ id, report }: HistoryEntry): Promise<boolean> {
  await entryWritten(id);
  await diceThrown(Promise.resolve(game.messages.get(report?.id ?? ""))).catch(console.warn);
  return currentHistory().isCurrent(id);
}

function show(entry: HistoryEntry): void {
  if (entry.id === latest || entry.failure !== undefined) return;
  latest = entry.id;
  const isFlown = entry.type === "autopilot";
  // What was taken back must not go on being shown, and a user who gives an order wants to see it at once.
  if (entry.type === "undo" || (!isFlown && entry.user === game.user.id && player?.isSailing()))
    player?.skipEffects();
  const told = entry.report ?? entry.routine;
  if (!told || entry.type === "undo" || !isReadable(entry)) return;

  const reader = cardReader(told.unseen);
  // A ship that is steered by hand answers at once, with Foundry's own glide.
  const cues = CARDS.cues(reader, told.events).filter(({ kind }) => isFlown || kind !== "sail");
  const release = cues.length > 0 ? player?.queueCues(cues, entry.changes) : undefined;
  const decided = isDecided(entry);
  void decided.then(release);
  void announcements.add(async () => {
    const events = (await decided) ? CARDS.known(reader, told.events) : [];
    if (events.length > 0) Hooks.callAll("wildspace.shown", events);
  });
}

/** An entry arrives within the referee's own write, which a fault in an effect must not spoil. */
export function showEntry(entry: HistoryEntry): void {
  try {
    show(entry);
  } catch (error) {
    console.error(error);
  }
}
