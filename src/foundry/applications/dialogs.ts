import { mayType } from "../../battle/faces.ts";
import { PURPOSES } from "../../rules/dice.ts";
import { answersOf } from "../../views/dom/controls.ts";
import type { Call } from "../../views/order-book.ts";
import type { Answers, Prompt } from "../../views/forms/form.ts";
import { formView } from "../../views/forms/view.ts";
import type { Answer, Bridge } from "../../views/orders.ts";
import { loadInOrder, send } from "../referee/send.ts";
import { setting } from "../settings.ts";
import { renderHtml } from "../templates.ts";
import { say, warn } from "../words.ts";
import { offerOverride } from "./override.ts";

/** Leaves out the dice that the GM does not let players type. */
function withAllowedDice(prompt: Prompt): Prompt {
  const allowed = game.user.isGM ? "any" : setting("typedDice");
  const barred = PURPOSES.filter((purpose) => !mayType(allowed, purpose)).map((purpose) => `dice-${purpose}`);
  const groups = prompt.groups.flatMap((group) => {
    const fields = group.fields.filter(({ name }) => !barred.includes(name));
    return fields.length === 0 && group.fields.length > 0 ? [] : { ...group, fields };
  });
  return { ...prompt, groups };
}

export async function ask(
  prompt: Prompt,
  earlier: { answers: Answers; refusal: Answer } | null = null,
): Promise<Answers | null> {
  const callback = (_event: Event, button: HTMLButtonElement): Answers | null =>
    button.form && answersOf(button.form);
  const opener = document.activeElement as HTMLElement | null;
  const answers: unknown = await foundry.applications.api.DialogV2.wait({
    window: { title: prompt.title },
    position: { width: 480 },
    content: await renderHtml("panel/form", formView(say, withAllowedDice(prompt), earlier)),
    buttons: [
      { action: "submit", label: prompt.submit, default: true, callback },
      { action: "cancel", label: "WILDSPACE.Form.cancel" },
    ],
  });
  // Someone who came by the keyboard goes on from where they were.
  if (opener?.matches("button")) opener.focus({ preventScroll: true });
  // Cancel gives the name of its action.
  return typeof answers === "object" ? (answers as Answers | null) : null;
}

export function bridgeTo(combat: Combat.Implementation | null = null): Bridge {
  return {
    ask,
    send: (instruction) => send(instruction, combat),
    warn(refusal, overriding) {
      warn(refusal);
      if (overriding) offerOverride(refusal, overriding);
    },
  };
}

/** The orders and their forms are fetched at the first click. */
export async function passOrder(call: Call, combat?: Combat.Implementation): Promise<void> {
  const { giveOrder } = await loadInOrder(import("../../views/orders.ts"));
  await giveOrder(bridgeTo(combat), call);
}
