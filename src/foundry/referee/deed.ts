import type { Command } from "../../battle/commands.ts";
import type { BattleEvent } from "../../battle/events.ts";
import type { Die } from "../../rules/dice.ts";
import type { ChatMode } from "../generation.ts";
import type { Venue } from "../state/stage.ts";

/** All that is needed to post a card. */
export interface Report {
  events: BattleEvent[];
  dice: Die[];
  unseen: string[];
}

/** What the journal keeps of a command beside its changes. */
export interface Deed {
  type: Command["type"] | "autopilot" | "undo";
  user: string;
  mode: ChatMode;
  venue: Venue;
  /** The entries that it takes back. */
  undoes: string[];
  /** With the faces that it rolled, if it rolled any, so that it can be amended. */
  command?: Command | undefined;
  /** Kept only on the newest entry, in case its card is never posted. */
  report?: Report | undefined;
}
