// Shows, in a form's dialog, the card that its command would post.
import { countingDice } from "../../engine/dice/dice.ts";
import { isRefusal } from "../../engine/refusal.ts";
import { resolve } from "../../engine/resolve.ts";
import type { BattleContext } from "../../engine/ruleset.ts";
import { validate } from "../../engine/validate.ts";
import { GM } from "../../engine/viewer.ts";
import { Queue } from "../../referee/waiting.ts";
import { CARDS, RULESETS } from "../../rulesets/index.ts";
import { allSeeing } from "../../ui/cards/line.ts";
import { answersOf } from "../../ui/dom/controls.ts";
import { formView } from "../../ui/forms/form-view.ts";
import type { Answers, Form } from "../../ui/forms/form.ts";
import { t } from "../i18n.ts";
import { renderHtml } from "../templates.ts";

async function previewHtml(form: Form, context: BattleContext, answers: Answers): Promise<string> {
  const command = validate(RULESETS.commandSchema, form.command(answers));
  // As the GM, so that a player can plan what only the GM may order.
  const outcome = isRefusal(command) ? command : resolve({ ...context, viewer: GM }, command, countingDice());
  return isRefusal(outcome)
    ? renderHtml("card/card", { notes: [formView(t, form, { answers, refusal: outcome }).problem] })
    : renderHtml("card/card", { sections: CARDS.sections(allSeeing(t), outcome.events) });
}

export function showPreview(dialog: HTMLElement, form: Form, context: BattleContext): void {
  const [fields, preview] = [dialog.querySelector("form"), dialog.querySelector(".ws-preview")];
  if (!fields || !preview) return;
  const draws = new Queue();
  const draw = (): void =>
    void draws.add(async () => (preview.innerHTML = await previewHtml(form, context, answersOf(fields))));
  fields.addEventListener("input", draw);
  draw();
}
