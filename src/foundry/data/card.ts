import type { BattleEvent } from "../../rulesets/3e/events.ts";
import type { TypedFace } from "../referee/entry.ts";
import { flag, formatVersion, list, type Schema, text } from "./fields.ts";
import { Model } from "./model.ts";

/** A card stores what happened, not how it reads, so that each user is shown only what they may know. */
export class CardData extends Model<unknown> {
  /** The journal entry that could undo it. */
  declare entry: string;
  declare events: BattleEvent[];
  /** The ships that were hidden at the time. */
  declare unseen: string[];
  declare typed: TypedFace[];
  /** Whether it corrects an earlier card. */
  declare amended: boolean;
  /** Also set once it has been amended. */
  declare undone: boolean;

  static override defineSchema(): Schema {
    const { ObjectField } = foundry.data.fields;
    return {
      format: formatVersion(),
      entry: text(),
      events: list(new ObjectField()),
      unseen: list(text()),
      typed: list(new ObjectField()),
      amended: flag(),
      undone: flag(),
    };
  }
}

export function cardOf({ system }: { system: unknown }): CardData | null {
  return system instanceof CardData ? system : null;
}
