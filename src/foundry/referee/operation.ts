// Declaring and sending an operation: a job of the GM's that writes several documents, and so goes through the referee.
import * as v from "valibot";
import type { Dice } from "../../engine/dice/dice.ts";
import { type Answer, isRefusal } from "../../engine/refusal.ts";
import type { Fields } from "../../engine/state/fields.ts";
import { validate } from "../../engine/validate.ts";
import type { Operation } from "../../referee/ports.ts";
import { sendInOrder } from "./send.ts";

/** An operation whose input is typed for its senders. */
interface Declared<Name extends string, Entries extends v.ObjectEntries> extends Operation {
  name: Name;
  fields: Entries;
}

export function operation<Name extends string, Entries extends v.ObjectEntries>(
  name: Name,
  fields: Entries,
  plan: (input: Fields<Entries>, dice: Dice) => ReturnType<Operation["plan"]>,
): Declared<Name, Entries> {
  return {
    name,
    fields,
    plan(input, dice) {
      const checked = validate(v.strictObject(fields), input);
      return isRefusal(checked) ? checked : plan(checked, dice);
    },
  };
}

/**
 * Gives null once all of it is written, or else the reason that none of it was.
 * A sender imports only the operation's type, so that its plan is downloaded with the referee.
 */
export function sendOperation<Sent extends Declared<string, v.ObjectEntries>>(
  name: Sent["name"],
  input: v.InferInput<v.StrictObjectSchema<Sent["fields"], undefined>>,
): Promise<Answer | null> {
  return sendInOrder({ type: "operation", name, input });
}
