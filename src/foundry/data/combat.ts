import type { Options, TurnOrder } from "../../engine/state/battle.ts";
import { BOUNDS } from "../../engine/state/bounds.ts";
import type { CombatState } from "../../rulesets/3e/state/combat-state.ts";
import { OFF_MAP_MODES, ROLLERS, RULESET_IDS, type RulesetId } from "../../rulesets/3e/state/constants.ts";
import type { GalleonCombatState } from "../../rulesets/galleon/combat-state.ts";
import { galleonSlot } from "../galleon/data.ts";
import {
  choice,
  count,
  type Field,
  flag,
  formatVersion,
  group,
  groupOrNull,
  list,
  type Schema,
  text,
  textOrNull,
  whole,
  wholeOrNull,
} from "./fields.ts";
import { Model } from "./model.ts";

/** The round and the turn are Foundry's own. The ruleset is null until it is picked or the battle starts. */
export class CombatData extends Model<{
  format: number;
  ruleset: RulesetId | null;
  offMap: Options["offMap"];
  roller: Options["roller"];
  chaseRolls: boolean;
  selfFlying: string[];
  begunRound: number;
  step: TurnOrder["step"];
}> {
  static override defineSchema(): Schema {
    return {
      format: formatVersion(),
      ruleset: choice("Ruleset", RULESET_IDS, null),
      offMap: choice("OffMap", OFF_MAP_MODES, "narrative"),
      roller: choice("Roller", ROLLERS, "helmsman"),
      chaseRolls: flag(true),
      selfFlying: list(text()),
      begunRound: count(),
      step: groupOrNull({ round: count(), ship: text(), who: text() }),
    };
  }
}

function character(): Field {
  return group({
    who: text(),
    initiative: wholeOrNull(BOUNDS.total),
    lastRound: count(),
    acted: flag(),
    moved: flag(),
    tookOpportunity: flag(),
    offPost: flag(),
    ready: wholeOrNull(BOUNDS.feet),
    releasedRound: count(),
    owesRound: flag(),
    moveOnly: flag(),
    granted: count(),
  });
}

/** A ship's slot or a galleon's, but for the initiative and the defeated mark, which are Foundry's own. */
export class CombatantData extends Model<Omit<CombatState & GalleonCombatState, "initiative" | "defeated">> {
  declare tieBreaks: number[];
  declare rollOff: number[];

  static override defineSchema(): Schema {
    const way = whole({ min: -1, max: 1, initial: 0 });
    return {
      tieBreaks: list(whole(BOUNDS.total)),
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
        borne: list(text()),
      }),
      ramBack: groupOrNull({ target: text(), closing: count() }),
      gap: wholeOrNull(BOUNDS.count),
      turnsClear: count(),
      watch: groupOrNull({ spot: whole(BOUNDS.total), hide: whole(BOUNDS.total) }),
      range: wholeOrNull(BOUNDS.count),
      unseenBy: list(text()),
      hiddenByHand: flag(),
      surprisedRound: count(),
      attackers: list(text()),
      chase: groupOrNull({ quarry: text(), from: count(), gap: count() }),
      fleeing: flag(),
      pursuers: list(text()),
      desperation: whole(BOUNDS.bonus),
      pursuedRound: count(),
      ratingBonus: whole(BOUNDS.bonus),
      host: textOrNull(),
      foughtRound: count(),
      characters: list(character()),
      loadingWork: count(),
      fouled: textOrNull(),
      surrendered: flag(),
      ...galleonSlot(),
    };
  }
}
