import type * as v from "valibot";
import type { Instruction } from "../engine/autopilot.ts";
import type { Command } from "../engine/command.ts";
import { type Answer, isRefusal, type Refusal } from "../engine/refusal.ts";
import { validate } from "../engine/validate.ts";
import type { ClickResult } from "./clicks.ts";
import type { Answers, Form } from "./forms/form.ts";

/** What Foundry and the practice table each do in their own way. */
export interface UiPort {
  commandSchema: v.GenericSchema<unknown, Command>;
  /** Shows a form, filled with any earlier answers and the reason that they were refused. Null if dismissed. */
  ask(form: Form, earlier: { answers: Answers; refusal: Answer } | null): Promise<Answers | null>;
  send(instruction: Instruction): Promise<Answer | null>;
  /** `overriding` is the same command with the GM's override, where that would be obeyed. */
  warn(refusal: Refusal, overriding?: Command): void;
}

/** A refused form opens again with what was typed, so that nothing has to be typed twice. */
async function fillIn(ui: UiPort, form: Form): Promise<void> {
  let answers = await ui.ask(form, null);
  while (answers) {
    const command = validate(ui.commandSchema, {
      ...form.command(answers),
      ...(answers.override && { override: true }),
    });
    const refused = isRefusal(command) ? command : await ui.send(command);
    answers = refused && (await ui.ask(form, { answers, refusal: refused }));
  }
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
