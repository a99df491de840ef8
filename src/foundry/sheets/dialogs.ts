import { countingDice, PURPOSES } from "../../engine/dice/dice.ts";
import { mayType } from "../../engine/dice/faces.ts";
import { type Answer, isRefusal } from "../../engine/refusal.ts";
import { resolve } from "../../engine/resolve.ts";
import type { BattleContext } from "../../engine/ruleset.ts";
import { validate } from "../../engine/validate.ts";
import { GM } from "../../engine/viewer.ts";
import { Queue } from "../../referee/waiting.ts";
import { CARDS, RULESETS } from "../../rulesets/index.ts";
import { allSeeing } from "../../ui/cards/line.ts";
import type { UiPort } from "../../ui/dispatch.ts";
import { answersOf } from "../../ui/dom/controls.ts";
import { formView } from "../../ui/forms/form-view.ts";
import type { Answers, Form, Prompt } from "../../ui/forms/form.ts";
import { t, warn } from "../i18n.ts";
import { send } from "../referee/send.ts";
import { setting } from "../settings.ts";
import { renderHtml } from "../templates.ts";
import { focusedControl, inCurrentWindow } from "./base/browser-windows.ts";
import { mayEndTurn } from "./end-turn.ts";
import { offerOverride } from "./override.ts";

async function previewHtml(form: Form, context: BattleContext, answers: Answers): Promise<string> {
  const command = validate(RULESETS.commandSchema, form.command(answers));
  // As the GM, so that a player can plan what only the GM may order.
  const outcome = isRefusal(command) ? command : resolve({ ...context, viewer: GM }, command, countingDice());
  return isRefusal(outcome)
    ? renderHtml("card/card", { notes: [formView(t, form, { answers, refusal: outcome }).problem] })
    : renderHtml("card/card", { sections: CARDS.sections(allSeeing(t), outcome.events) });
}

function showPreview(dialog: HTMLElement, form: Form, context: BattleContext): void {
  const [fields, preview] = [dialog.querySelector("form"), dialog.querySelector(".ws-preview")];
  if (!fields || !preview) return;
  const draws = new Queue();
  const draw = (): void =>
    void draws.add(async () => (preview.innerHTML = await previewHtml(form, context, answersOf(fields))));
  fields.addEventListener("input", draw);
  draw();
}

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
  prompt: Prompt | Form,
  earlier: { answers: Answers; refusal: Answer } | null = null,
): Promise<Answers | null> {
  const callback = (_event: Event, button: HTMLButtonElement): Answers | null =>
    button.form && answersOf(button.form);
  const form = "command" in prompt ? prompt : null;
  const opener = focusedControl();
  const answers: unknown = await foundry.applications.api.DialogV2.wait({
    ...inCurrentWindow(),
    window: { title: prompt.title },
    position: { width: 480 },
    content: await renderHtml("panel/form", {
      ...formView(t, withAllowedDice(prompt), earlier),
      previewed: !!form?.previewIn,
    }),
    render: (_event: Event, dialog: { element: HTMLElement }) =>
      form?.previewIn && showPreview(dialog.element, form, form.previewIn),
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

export function uiPort(combat: Combat.Implementation | null = null): UiPort {
  return {
    commandSchema: RULESETS.commandSchema,
    ask,
    send: async (instruction) =>
      instruction.type !== "endTurn" || (await mayEndTurn(instruction)) ? send(instruction, combat) : null,
    warn(refusal, overriding) {
      warn(refusal);
      if (overriding) offerOverride(refusal, overriding);
    },
  };
}
