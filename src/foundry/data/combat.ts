import { BOUNDS } from "../../battle/state/bounds.ts";
import { RULESET_IDS, type RulesetId } from "../../battle/state/kinds.ts";
import type { Slot } from "../../battle/state/slot.ts";
import {
  choice,
  count,
  flag,
  formatVersion,
  group,
  list,
  type Schema,
  text,
  whole,
  wholeOrNull,
} from "./fields.ts";
import { Model } from "./model.ts";

/** The round and the turn are Foundry's own. The ruleset is null until the battle starts. */
export class CombatData extends Model<{ format: number; ruleset: RulesetId | null; begunRound: number }> {
  static override defineSchema(): Schema {
    return { format: formatVersion(), ruleset: choice("Ruleset", RULESET_IDS, null), begunRound: count() };
  }
}

/** A ship's slot, but for the initiative and the defeated mark, which are Foundry's own. */
export class CombatantData extends Model<Omit<Slot, "initiative" | "defeated">> {
  declare rollOff: number[];

  static override defineSchema(): Schema {
    const way = whole({ min: -1, max: 1, initial: 0 });
    return {
      rollOff: list(whole(BOUNDS.face)),
      group: text(),
      begunRound: count(),
      endedRound: count(),
      halfHullRolled: flag(),
      turn: group({
        move: group({ spent: count(), way, turnsInHex: count(), begun: flag(), over: flag() }),
        tried: list(text()),
        busyPeople: list(text()),
        busyHands: count(),
      }),
      ramBack: new foundry.data.fields.SchemaField(
        { target: text(), closing: count() },
        { nullable: true, initial: null },
      ),
      gap: wholeOrNull(BOUNDS.count),
      turnsClear: count(),
    };
  }
}
