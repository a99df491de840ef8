import * as v from "valibot";
import { CommandSchema } from "../rulesets/3e/commands.ts";
import { partyIds, postIds } from "../rulesets/3e/crew/posts.ts";
import { CRITICAL_EFFECTS } from "../rulesets/3e/damage/criticals.ts";
import {
  FORMAT,
  MOVEMENT_MODES,
  OFF_MAP_MODES,
  ROLLERS,
  RULESET_IDS,
  SHIP_POSTS,
} from "../rulesets/3e/state/constants.ts";
import { ShipSchema } from "../rulesets/3e/state/ship.ts";
import { galleonPosts } from "../rulesets/galleon/crew.ts";
import { planRefusal, planWarnings } from "../rulesets/galleon/plan.ts";
import { GalleonSchema } from "../rulesets/galleon/state.ts";
import { strayRefusal } from "../rulesets/index.ts";
import { isRefusal, type Refusal, refusal } from "./refusal.ts";
import { type Battle, DEFAULT_OPTIONS, NOT_STARTED } from "./state/battle.ts";
import { BOUNDS } from "./state/bounds.ts";
import { flag, Formula, Text, whole } from "./state/fields.ts";
import { PersonSchema } from "./state/person.ts";
import { validate } from "./validate.ts";

const FILE_LIMITS = {
  bytes: 5_000_000,
  ships: 500,
  galleons: 50,
  people: 2000,
  commands: 20_000,
} as const;

const Options = v.strictObject({
  shortCrewPenalty: flag(DEFAULT_OPTIONS.shortCrewPenalty),
  specializationHarmsHull: flag(DEFAULT_OPTIONS.specializationHarmsHull),
  flatRamCriticals: flag(DEFAULT_OPTIONS.flatRamCriticals),
  movement: v.optional(v.picklist(MOVEMENT_MODES), DEFAULT_OPTIONS.movement),
  offMap: v.optional(v.picklist(OFF_MAP_MODES), DEFAULT_OPTIONS.offMap),
  roller: v.optional(v.picklist(ROLLERS), DEFAULT_OPTIONS.roller),
  chaseRolls: flag(DEFAULT_OPTIONS.chaseRolls),
});

const CriticalRow = v.strictObject({
  upTo: whole(BOUNDS.face),
  effect: v.nullable(v.picklist(CRITICAL_EFFECTS)),
  text: v.optional(Text, ""),
});

/** Counts the items before it reads any, so that a list past its limit is refused at once. */
function atMost<Item extends v.GenericSchema>(
  limit: number,
  item: Item,
): v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]> {
  return v.pipe(v.array(v.any()), v.maxLength(limit), v.array(item)) as v.GenericSchema<
    v.InferInput<Item>[],
    v.InferOutput<Item>[]
  >;
}

const BattleFileSchema = v.strictObject({
  format: v.literal(FORMAT),
  name: v.optional(Text, ""),
  ruleset: v.picklist(RULESET_IDS),
  options: v.optional(Options, {}),
  criticalTable: v.optional(
    v.nullable(v.strictObject({ formula: Formula, rows: v.array(CriticalRow) })),
    null,
  ),
  ships: v.optional(atMost(FILE_LIMITS.ships, ShipSchema), []),
  galleons: v.optional(atMost(FILE_LIMITS.galleons, GalleonSchema), []),
  people: v.optional(atMost(FILE_LIMITS.people, PersonSchema), []),
  /** The faces to use first, in the order rolled. The seed supplies the rest. */
  dice: v.optional(v.array(whole(BOUNDS.face)), []),
  seed: v.optional(v.pipe(v.number(), v.integer()), 1),
  commands: v.optional(atMost(FILE_LIMITS.commands, CommandSchema), []),
});

/** The ships as a battle finds them, and all that was then rolled and done. */
export type BattleFile = v.InferOutput<typeof BattleFileSchema>;

function brokenLink({ ships, galleons, people }: BattleFile): Refusal | null {
  const ids = new Set<string>();
  for (const { id } of [...ships, ...galleons, ...people]) {
    if (ids.has(id)) return refusal("File.repeatedId", { id });
    ids.add(id);
  }
  const known = new Set(people.map(({ id }) => id));
  const seated = new Set<string>();
  for (const ship of [...ships, ...galleons]) {
    const posts = "modules" in ship ? galleonPosts(ship) : [...postIds(ship), ...partyIds(ship)];
    const taken = SHIP_POSTS.find((post) => post in ship.weapons);
    if (taken) return refusal("File.repeatedId", { id: taken });
    for (const [post, { named }] of Object.entries(ship.posts)) {
      if (!posts.includes(post)) return refusal("File.unknownPost", { ship: ship.name, post });
      for (const id of named) {
        if (!known.has(id)) return refusal("File.unknownPerson", { ship: ship.name, id });
        if (seated.has(id)) return refusal("File.seatedTwice", { ship: ship.name, id });
        seated.add(id);
      }
    }
  }
  return galleons.map(planRefusal).find(Boolean) ?? null;
}

export function checkBattleFile(data: unknown): BattleFile | Refusal {
  const { format } = (data ?? {}) as { format?: unknown };
  if (format === undefined) return refusal("File.notBattle");
  if (typeof format === "number" && format > FORMAT) return refusal("File.newer", { format, known: FORMAT });
  const file = validate(BattleFileSchema, data);
  return isRefusal(file) ? file : (brokenLink(file) ?? strayRefusal(openingState(file)) ?? file);
}

/** The rules that a file breaks without being refused, since earlier versions opened such files. */
export function fileWarnings({ galleons }: BattleFile): Refusal[] {
  return galleons.flatMap(planWarnings);
}

/** Asked before a file is read at all. */
export function sizeRefusal(bytes: number): Refusal | null {
  return bytes > FILE_LIMITS.bytes ? refusal("File.tooLarge", { megabytes: FILE_LIMITS.bytes / 1e6 }) : null;
}

export function readBattleFile(text: string): BattleFile | Refusal {
  // A UTF-16 or binary file that is read as UTF-8 is full of NULs, which no JSON holds.
  if (text.includes("\0")) return refusal("File.notText");
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    return refusal("File.notJson", { reason: (error as SyntaxError).message });
  }
  return checkBattleFile(data);
}

export function openingState({
  ruleset,
  options,
  criticalTable,
  ships,
  galleons,
  people,
}: BattleFile): Battle {
  const byId = <T extends { id: string }>(all: T[]): Record<string, T> =>
    Object.fromEntries(all.map((one) => [one.id, one]));
  return {
    ruleset,
    options,
    criticalTable,
    epoch: 0,
    order: { ...NOT_STARTED },
    selfFlying: [],
    ships: byId(ships),
    galleons: byId(galleons),
    people: byId(people),
  };
}
