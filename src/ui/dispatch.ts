import type * as v from "valibot";
import type { Instruction } from "../engine/autopilot.ts";
import type { Command } from "../engine/command.ts";
import { type Answer, isRefusal, type Refusal } from "../engine/refusal.ts";
import { validate } from "../engine/validate.ts";
import type { ClickResult } from "./clicks.ts";
import type { Answers, Form, Prompt } from "./forms/form.ts";

/** What Foundry and the practice table each do in their own way. */
export interface UiPort {
  commandSchema: v.GenericSchema<unknown, Command>;
  /** Shows a form, filled with any earlier answers and the reason that they were refused. Null if dismissed. */
  ask(form: Form, earlier: { answers: Answers; refusal: Answer } | null): Promise<Answers | null>;
  send(instruction: Instruction): Promise<Answer | null>;
  /** `overriding` is the same command with the GM's override, where that would be obeyed. */
  warn(refusal: Refusal, overriding?: Command): void;
}

/** Asks until `submit` has no refusal or the form is cancelled. A refused form opens again with what was typed. */
export async function askUntilAccepted<Asked extends Prompt>(
  ask: (prompt: Asked, earlier: { answers: Answers; refusal: Answer } | null) => Promise<Answers | null>,
  prompt: Asked,
  submit: (answers: Answers) => Promise<Answer | null>,
): Promise<void> {
  let answers = await ask(prompt, null);
  while (answers) {
    const refused = await submit(answers);
    answers = refused && (await ask(prompt, { answers, refusal: refused }));
  }
}

function fillIn(ui: UiPort, form: Form): Promise<void> {
  return askUntilAccepted(ui.ask.bind(ui), form, async (answers) => {
    const command = validate(ui.commandSchema, {
      ...form.command(answers),
      ...(answers.override && { override: true }),
    });
    return isRefusal(command) ? command : ui.send(command);
  });
}

/** Sends an order, by way of a form where it needs one. */
export async function dispatch(ui: UiPort, order: ClickResult): Promise<void> {
  if ("groups" in order) return fillIn(ui, order);
  if (isRefusal(order)) return ui.warn(order);
  const refused = await ui.send(order);
  if (refused)
    ui.warn(
      refused,
      refused.overridable && order.type !== "autopilot" ? { ...order, override: true } : undefined,
    );
}
