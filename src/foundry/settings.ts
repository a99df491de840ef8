import { range } from "es-toolkit";
import * as v from "valibot";
import { TYPED_DICE, type TypedDice } from "../engine/dice/faces.ts";
import { HISTORY_LIMITS } from "../engine/history/history.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { Options } from "../engine/state/battle.ts";
import { describeFields } from "../engine/state/describe.ts";
import type { HistoryEntry } from "../referee/history.ts";
import { RULESETS } from "../rulesets/index.ts";
import { type Motion, MOTIONS } from "../ui/effects/cue.ts";
import { host } from "./host.ts";
import { labelled } from "./i18n.ts";

const ENEMY_VIEWS = ["looks", "figures"] as const;

export const HISTORY_SLOTS = range(HISTORY_LIMITS.entries);

/** One history entry and its place among all that the world has had. Empty while the slot is free. */
export interface HistorySlot {
  number?: number;
  format?: number;
  entry?: HistoryEntry;
  /** Set where it was stored again, and so tells of no new command. */
  rewritten?: boolean;
}

type Bookkeeping = "format" | "referee" | "journal" | `history-${number}` | "settled" | "welcomed";

export interface Settings {
  [table: `criticals-${string}`]: string | null;
  [slot: `history-${number}`]: HistorySlot;
  ruleset: string;
  typedDice: TypedDice;
  /** Each user has their own. */
  motion: Motion;
  sound: boolean;
  enemies: (typeof ENEMY_VIEWS)[number];
  /** The newest format of any version that has run this world. */
  format: number;
  /** The client id of the browser tab that rules on commands. */
  referee: string;
  /** The entries that format 1 stored, until they are migrated. */
  journal: { entries: HistoryEntry[] };
  /** The latest history entry whose writes have all been made. */
  settled: string;
  welcomed: boolean;
  /** The host's version that the GM was last told is unknown. */
  hostVersion: string;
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
  return storage().get(host.id, key) as Settings[Key];
}

export async function store<Key extends keyof Settings>(key: Key, value: Settings[Key]): Promise<void> {
  await storage().set(host.id, key, value);
}

const listeners = new Map<string, () => void>();

/** For the settings that are not shown. */
export function onSettingChange(key: Bookkeeping, listener: () => void): void {
  listeners.set(key, listener);
}

/** The world's options, and the defaults of those that each battle has of its own. */
export function worldOptions(): Options {
  const chosen = Object.keys(RULESETS.worldOptions).map((key) => [key, storage().get(host.id, key)]);
  return { ...v.parse(RULESETS.optionsSchema, {}), ...(Object.fromEntries(chosen) as object) };
}

/** A new world plays with the house rules. One that an earlier version has run goes on as it was. */
export async function turnOnHouseRules(): Promise<void> {
  await Promise.all(RULESETS.houseOptions.map((key) => storage().set(host.id, key, true)));
}

/** The rules for new battles and scenes. */
export function worldRules(): Ruleset {
  return RULESETS.get(setting("ruleset"));
}

export function registerSettings(onChange: () => void, onReveal: () => void): void {
  const register = (key: string, config: object): void =>
    storage().register(host.id, key, {
      scope: "world",
      config: false,
      onChange: () => listeners.get(key)?.(),
      ...config,
    });
  const offer = (key: string, config: object): void =>
    register(key, {
      name: `WILDSPACE.Setting.${key}.name`,
      hint: `WILDSPACE.Setting.${key}.hint`,
      config: true,
      onChange,
      ...config,
    });

  offer("ruleset", { type: String, choices: labelled("Ruleset", RULESETS.ids), default: RULESETS.ids[0] });
  offer("enemies", {
    type: String,
    choices: labelled("Enemies", ENEMY_VIEWS),
    default: "looks",
    onChange: () => {
      onChange();
      onReveal();
    },
  });
  offer("typedDice", { type: String, choices: labelled("TypedDice", TYPED_DICE), default: "own" });
  for (const [key, { labels = "", values, initial }] of Object.entries(describeFields(RULESETS.worldOptions)))
    offer(key, {
      default: initial,
      ...(values ? { type: String, choices: labelled(labels, values) } : { type: Boolean }),
    });
  for (const { id } of RULESETS.all.filter(({ criticals }) => criticals)) {
    const type = new foundry.data.fields.DocumentUUIDField({ type: "RollTable" });
    offer(`criticals-${id}`, { type, default: null });
  }
  offer("motion", { scope: "user", type: String, choices: labelled("Motion", MOTIONS), default: "full" });
  offer("sound", { scope: "user", type: Boolean, default: true });
  register("format", { type: Number, default: 0 });
  register("referee", { type: String, default: "" });
  register("journal", { type: Object, default: { entries: [] } });
  for (const slot of HISTORY_SLOTS) register(`history-${slot}`, { type: Object, default: {} });
  register("settled", { type: String, default: "" });
  register("hostVersion", { type: String, default: "" });
  register("welcomed", { type: Boolean, default: false });
}
