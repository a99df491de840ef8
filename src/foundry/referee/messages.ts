import * as v from "valibot";
import { Id } from "../../engine/state/fields.ts";
import { CommandSchema, ManualBearingSchema } from "../../rulesets/3e/commands.ts";
import { CHAT_MODES } from "../compat.ts";

/** All that the referee can be asked for. */
export const RefereeOrderSchema = v.variant("type", [
  CommandSchema,
  v.strictObject({ type: v.literal("autopilot"), ship: Id, declared: v.optional(ManualBearingSchema) }),
  v.strictObject({ type: v.literal("undo"), entry: Id }),
  v.strictObject({ type: v.literal("rewind"), wholeRound: v.boolean() }),
]);

export type RefereeOrder = v.InferOutput<typeof RefereeOrderSchema>;

// What travels on the system's socket.

export const CHANNEL = "system.wildspace";

/** How long a sender waits for an answer. */
export const PATIENCE_MS = 20_000;

const Request = v.object({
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
  /** The journal entry that the GM is playing over again. */
  amends: v.optional(Id),
  /** Checked by the referee, so that a bad one is answered by name. */
  action: v.unknown(),
});

const Refusal = v.object({
  refused: v.string(),
  values: v.record(v.string(), v.union([v.string(), v.number()])),
  overridable: v.optional(v.boolean()),
});

export const MessageSchema = v.variant("kind", [
  Request,
  v.object({ kind: v.literal("ping") }),
  v.object({ kind: v.literal("pong") }),
  v.object({ kind: v.literal("reply"), id: Id, refusal: v.nullable(Refusal) }),
]);

export type Request = v.InferOutput<typeof Request>;
export type Message = v.InferOutput<typeof MessageSchema>;
