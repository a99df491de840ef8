import type { Die, Purpose } from "../../engine/dice/dice.ts";
import type { Snapshot } from "../../engine/history/amend.ts";
import type { Entry } from "../../engine/history/history.ts";
import type { Command } from "../../rulesets/3e/commands.ts";
import type { BattleEvent } from "../../rulesets/3e/events.ts";
import type { ChatMode } from "../compat.ts";

/** Where a command takes place, as ids that any client can look up. */
export interface BattleScope {
  combat: string | null;
  scene: string | null;
  /** Ships and people who are concerned, wherever they are. */
  actors: string[];
}

export interface TypedFace {
  purpose: Purpose;
  face: number;
}

/** All that is needed to post a card. A report of format 1 has no `id` or `typed`. */
export interface Report {
  /** The card's, so that posting it twice leaves one. */
  id?: string;
  events: BattleEvent[];
  /** Those that everyone may see thrown. */
  dice: Die[];
  typed?: TypedFace[];
  unseen: string[];
}

/** What the journal keeps of a command beside its changes. */
export interface Deed {
  type: Command["type"] | "autopilot" | "undo";
  user: string;
  mode: ChatMode;
  venue: BattleScope;
  /** The entries that it takes back. */
  undoes: string[];
  /** The entry that it corrects. Both then stand, since its changes are only the difference. */
  amends?: string | undefined;
  /** With the faces that it rolled, if it rolled any, so that it can be amended. */
  command?: Command | undefined;
  snapshot?: Snapshot | undefined;
  report?: Report | undefined;
  /** Why its writes could not be made. They are then taken back, and it counts as never given. */
  failure?: string | undefined;
}

export type HistoryEntry = Entry<Deed>;
