import * as v from "valibot";
import { CommandSchema, DeclaredSchema } from "../../battle/commands.ts";
import { Id } from "../../battle/state/figures.ts";

/** All that the referee can be asked for. */
export const ActionSchema = v.variant("type", [
  CommandSchema,
  v.strictObject({ type: v.literal("autopilot"), ship: Id, declared: v.optional(DeclaredSchema) }),
  v.strictObject({ type: v.literal("undo"), entry: Id }),
  v.strictObject({ type: v.literal("rewind"), wholeRound: v.boolean() }),
]);

export type Action = v.InferOutput<typeof ActionSchema>;
