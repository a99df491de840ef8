import { TYPED_DICE, type TypedDice } from "../engine/dice/faces.ts";
import { HISTORY_LIMITS } from "../engine/history/history.ts";
import { DEFAULT_OPTIONS, type Options } from "../engine/state/battle.ts";
import {
  MOVEMENT_MODES,
  RULESET_IDS,
  type RulesetId,
  SHIP_RULESET_IDS,
  type ShipRulesetId,
} from "../rulesets/3e/state/constants.ts";
import { labelled } from "./i18n.ts";
import type { HistoryEntry } from "./referee/entry.ts";

export const SYSTEM_ID = "wildspace";

const ENEMY_VIEWS = ["looks", "figures"] as const;

export const HISTORY_SLOTS = Array.from({ length: HISTORY_LIMITS.entries }, (_, slot) => slot);

/** One journal entry and its place among all that the world has had. Empty while the slot is free. */
export interface HistorySlot {
  number?: number;
  entry?: HistoryEntry;
}

type Bookkeeping = "format" | "referee" | "journal" | `history-${number}` | "settled" | "welcomed";

export interface Settings
  extends
    Omit<Options, "offMap" | "roller" | "chaseRolls">,
    Record<`criticals-${ShipRulesetId}`, string | null> {
  [slot: `history-${number}`]: HistorySlot;
  ruleset: RulesetId;
  typedDice: TypedDice;
  enemies: (typeof ENEMY_VIEWS)[number];
  /** The newest format of any version that has run this world. */
  format: number;
  /** The client id of the browser tab that rules on commands. */
  referee: string;
  /** The entries that format 1 stored. */
  journal: { entries: HistoryEntry[] };
  /** The latest journal entry whose writes have all been made. */
  settled: string;
  welcomed: boolean;
}

/** Foundry's own signatures are replaced by `Settings`, which also gives the stored shapes. */
function storage(): {
  get(namespace: string, key: string): unknown;
  set(namespace: string, key: string, value: unknown): Promise<unknown>;
  register(namespace: string, key: string, config: object): void;
} {
  return game.settings as never;
}

export function setting<Key extends keyof Settings>(key: Key): Settings[Key] {
  return storage().get(SYSTEM_ID, key) as Settings[Key];
}

export async function store<Key extends keyof Settings>(key: Key, value: Settings[Key]): Promise<void> {
  await storage().set(SYSTEM_ID, key, value);
}

const listeners = new Map<keyof Settings, () => void>();

/** For the settings that are not shown. */
export function onSettingChange(key: Bookkeeping, listener: () => void): void {
  listeners.set(key, listener);
}

export function options(): Options {
  return {
    ...DEFAULT_OPTIONS,
    shortCrewPenalty: setting("shortCrewPenalty"),
    specializationHarmsHull: setting("specializationHarmsHull"),
    flatRamCriticals: setting("flatRamCriticals"),
    movement: setting("movement"),
  };
}

export function registerSettings(onChange: () => void, onReveal: () => void): void {
  const register = (key: keyof Settings, config: object): void =>
    storage().register(SYSTEM_ID, key, {
      scope: "world",
      config: false,
      onChange: () => listeners.get(key)?.(),
      ...config,
    });
  const offer = (key: Exclude<keyof Settings, Bookkeeping>, config: object): void =>
    register(key, {
      name: `WILDSPACE.Setting.${key}.name`,
      hint: `WILDSPACE.Setting.${key}.hint`,
      config: true,
      onChange,
      ...config,
    });

  offer("ruleset", { type: String, choices: labelled("Ruleset", RULESET_IDS), default: "classic" });
  offer("enemies", {
    type: String,
    choices: labelled("Enemies", ENEMY_VIEWS),
    default: "looks",
    onChange: () => {
      onChange();
      onReveal();
    },
  });
  offer("typedDice", { type: String, choices: labelled("TypedDice", TYPED_DICE), default: "any" });
  offer("movement", {
    type: String,
    choices: labelled("Movement", MOVEMENT_MODES),
    default: DEFAULT_OPTIONS.movement,
  });
  for (const id of SHIP_RULESET_IDS) {
    const type = new foundry.data.fields.DocumentUUIDField({ type: "RollTable" });
    offer(`criticals-${id}`, { type, default: null });
  }
  for (const key of ["shortCrewPenalty", "specializationHarmsHull", "flatRamCriticals"] as const) {
    offer(key, { type: Boolean, default: DEFAULT_OPTIONS[key] });
  }
  register("format", { type: Number, default: 0 });
  register("referee", { type: String, default: "" });
  register("journal", { type: Object, default: { entries: [] } });
  for (const slot of HISTORY_SLOTS) register(`history-${slot}`, { type: Object, default: {} });
  register("settled", { type: String, default: "" });
  register("welcomed", { type: Boolean, default: false });
}
