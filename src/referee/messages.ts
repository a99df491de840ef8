// What travels between a sender and the referee.
import * as v from "valibot";
import type { Instruction } from "../engine/autopilot.ts";
import { describeField, withIds } from "../engine/state/describe.ts";
import { Id, VesselId } from "../engine/state/fields.ts";
import { RULESETS } from "../rulesets/index.ts";
import type { DocumentChange } from "./documents.ts";
import { CHAT_MODES } from "./history.ts";

/** How long a sender waits for an answer. */
export const ANSWER_TIMEOUT_MS = 20_000;

const AUTOPILOT_FIELDS = Object.fromEntries(
  RULESETS.all.flatMap(({ autopilotFields = {} }) => Object.entries(autopilotFields)),
);

/** All that the referee can be asked for. */
export const RefereeOrderSchema = v.variant("type", [
  ...RULESETS.commandSchema.options,
  v.strictObject({ type: v.literal("autopilot"), ship: VesselId, ...AUTOPILOT_FIELDS }),
  v.strictObject({ type: v.literal("operation"), name: Id, input: v.unknown() }),
  v.strictObject({ type: v.literal("undo"), entry: Id, alone: v.optional(v.boolean()) }),
  v.strictObject({ type: v.literal("rewind"), wholeRound: v.boolean() }),
]) as unknown as v.GenericSchema<unknown, RefereeOrder>;

/** Asks for one of the host's operations, which checks its own input. */
export interface OperationOrder {
  type: "operation";
  name: string;
  input: unknown;
}

export type RefereeOrder =
  | Instruction
  | OperationOrder
  // With `alone`, undoing an amendment leaves the command that it corrected.
  | { type: "undo"; entry: string; alone?: boolean | undefined }
  | { type: "rewind"; wholeRound: boolean };

/** The ids in an order that may name vessels, its own ship first. */
export function vesselsNamedIn(order: object): string[] {
  const named: string[] = [];
  withIds(
    describeField(RefereeOrderSchema),
    order,
    (id, names) => (names !== "person" && named.push(id), id),
  );
  return named;
}

const MOST_SPENT = 50;
const StoredData = v.nullable(v.record(v.string(), v.unknown()));
const SpentSchema = v.object({
  changes: v.pipe(
    v.array(v.object({ uuid: v.string(), before: StoredData, after: StoredData })),
    v.maxLength(MOST_SPENT),
  ) as v.GenericSchema<DocumentChange[]>,
  /** The newest history entry that the sender knew of when the spending began. */
  after: v.optional(Id),
});
export type Spending = v.InferOutput<typeof SpentSchema>;

const RequestSchema = v.object({
  kind: v.literal("request"),
  id: Id,
  /** The sender's previous request, if that is still unanswered. */
  after: v.optional(Id),
  /** By the server's clock. */
  sent: v.number(),
  mode: v.picklist(CHAT_MODES),
  /** Named by the tracker. Otherwise the battle is found from the ship. */
  combat: v.nullable(Id),
  /** The scene that the sender is looking at. */
  scene: v.nullable(Id),
  /** The history entry that the GM is playing over again. */
  amends: v.optional(Id),
  /** What the game system has already spent for it, such as a spell slot. Undo gives that back too. */
  spent: v.optional(SpentSchema),
  /** Checked by the referee, so that a bad one is answered by name. */
  action: v.unknown(),
});

const AnswerSchema = v.object({
  refused: v.string(),
  values: v.record(v.string(), v.union([v.string(), v.number()])),
  overridable: v.optional(v.boolean()),
});

export const MessageSchema = v.variant("kind", [
  RequestSchema,
  v.object({ kind: v.literal("ping") }),
  v.object({ kind: v.literal("pong") }),
  v.object({ kind: v.literal("reply"), id: Id, refusal: v.nullable(AnswerSchema) }),
]);

export type RefereeRequest = v.InferOutput<typeof RequestSchema>;
export type Message = v.InferOutput<typeof MessageSchema>;
