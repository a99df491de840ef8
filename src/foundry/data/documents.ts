// The fields of each type of document. It needs no Foundry, so the pack build uses it too.
import * as v from "valibot";
import type { Face } from "../../engine/dice/faces.ts";
import type { BattleEvent } from "../../engine/events.ts";
import { FORMAT } from "../../engine/migrate.ts";
import { valueAt } from "../../engine/plain-data.ts";
import type { VesselKind } from "../../engine/ruleset.ts";
import { CharacterStepSchema } from "../../engine/state/battle.ts";
import { BOUNDS } from "../../engine/state/bounds.ts";
import {
  choice,
  type Fields,
  figure,
  flag,
  Html,
  maybe,
  option,
  Text,
  VesselId,
} from "../../engine/state/fields.ts";
import { FEAT_FIELDS, PERSON_FIELDS } from "../../engine/state/person.ts";
import { TERRAIN_KINDS } from "../../engine/state/terrain.ts";
import type { Notice } from "../../referee/history.ts";
import { RULESETS } from "../../rulesets/index.ts";

const format = figure({ ...BOUNDS.count, initial: FORMAT });
const DESCRIBED = { format, description: Html };

/** Where the token art's bow points, in degrees clockwise from straight down. */
const ART_FIELDS = { artRotation: figure({ min: 0, max: 359, initial: 0 }) };

function vesselFields({ fields, assembledFields }: VesselKind): v.ObjectEntries {
  return { ...DESCRIBED, ...fields, ...("position" in assembledFields && ART_FIELDS) };
}

const components = RULESETS.kinds.flatMap((kind) => kind.components ?? []);

export const DOCUMENT_FIELDS: Record<"Actor" | "Item", Record<string, v.ObjectEntries>> = {
  Actor: {
    ...Object.fromEntries(RULESETS.kinds.map((kind) => [kind.type, vesselFields(kind)])),
    crew: { ...DESCRIBED, ...PERSON_FIELDS },
  },
  Item: {
    weapon: { ...DESCRIBED, ...RULESETS.weaponFields },
    ...Object.fromEntries(components.map(({ type, fields }) => [type, { ...DESCRIBED, ...fields }])),
    feat: { ...DESCRIBED, ...FEAT_FIELDS },
  },
};

/** Of our type of Region behaviour. */
export const TERRAIN_FIELDS = {
  kind: option("Terrain", TERRAIN_KINDS, "asteroid"),
  /** Whether our pictures are drawn in its hexes. */
  art: flag(true),
};

const BATTLE_FIELDS = {
  format,
  /** Null until it is picked or the battle starts. */
  ruleset: maybe(choice("Ruleset", RULESETS.ids)),
  selfFlying: v.optional(v.array(VesselId), []),
  begunRound: figure(BOUNDS.count),
  step: maybe(CharacterStepSchema),
  /** Whether each side's self-flown turns share one card a round. */
  digest: flag(),
};

/** A battle's own choice of each house option, or null to go by the world's. */
const HOUSE_FIELDS = Object.fromEntries(RULESETS.houseOptions.map((name) => [name, maybe(v.boolean())]));

/** The round and the turn are Foundry's own. */
export const COMBAT_FIELDS = {
  ...BATTLE_FIELDS,
  ...HOUSE_FIELDS,
  ...RULESETS.battleOptions,
};
export type StoredBattle = Fields<typeof BATTLE_FIELDS>;

const { initiative, defeated, ...combatState } = Object.assign(
  {},
  ...RULESETS.kinds.map((kind) => RULESETS.combatStateFields(kind)),
) as v.ObjectEntries;

/** The combat state of every kind of vessel, but for the initiative and the defeated mark, which are Foundry's own. */
export const COMBATANT_FIELDS: v.ObjectEntries = combatState;

export const CARD_FIELDS = {
  format,
  /** The history entry that could undo it. */
  entry: v.optional(Text, ""),
  events: v.array(v.any() as v.GenericSchema<BattleEvent>),
  /** The vessels that were hidden at the time. */
  unseen: v.array(VesselId),
  typed: v.array(v.any() as v.GenericSchema<Face>),
  /** What an operation did, for the GM. */
  notice: maybe(v.strictObject({ key: Text, values: v.any() as v.GenericSchema<Notice["values"]> })),
  /** Whether it corrects an earlier card. */
  amended: flag(),
  /** For a digest: whose turns it holds, and those before its own, oldest first. */
  digest: maybe(v.strictObject({ key: Text, side: Text, round: figure(BOUNDS.count) })),
  /** The name of the ship whose turn it tells. */
  ship: v.optional(Text, ""),
  earlier: v.array(
    v.any() as v.GenericSchema<{ entry: string; ship: string; events: BattleEvent[]; undone: boolean }>,
  ),
  /** Also set once it has been amended. */
  undone: flag(),
};

/** The values of some fields, out of an object that has more. */
export function valuesOf(fields: object, data: object): Record<string, unknown> {
  return Object.fromEntries(Object.keys(fields).map((name) => [name, valueAt(data, [name])]));
}
