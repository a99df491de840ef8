// A sheet saves one field at a time, when it is committed, so it never stores another field's half-typed
// text or puts back a figure that the battle has since altered.
import { refusal } from "../../../engine/refusal.ts";
import { isTally } from "../../../ui/forms/tally.ts";
import { t, warn } from "../../i18n.ts";
import { send } from "../../referee/send.ts";
import { adjustmentFor } from "../../ship/tallies.ts";
import { queueEdit, refereedEdit } from "../../store/edit.ts";
import { commandWritten } from "../../store/history.ts";
import { changesFor, type Edit, editOf } from "./edits.ts";
import type { Edited } from "./fields.ts";
import type { Context, DocumentSheet, RenderedParts, RenderOptions } from "./foundry-classes.ts";

/** These stay enabled for an observer, whose crew may hold a post or command the ship. A fieldset would disable those within it. */
const NOT_EDITS =
  "fieldset, [data-order], [data-select], [data-action=open], [data-action=figures], [data-action=form]";

/** It must be called in its turn among this user's edits. */
export async function saveEdit(document: Edited, edit: Edit, previous: Edit | null): Promise<void> {
  try {
    await commandWritten(document.uuid);
    const { changes, notice } = changesFor(document, edit, previous);
    warn(notice);
    if (!changes) return;
    const command = adjustmentFor(document, edit, changes[edit.path]);
    if (!command) return void (await document.update(foundry.utils.expandObject(changes)));
    const refused = await refereedEdit(send(command));
    warn(refused && { ...refused, values: { ...refused.values, field: edit.label } });
  } catch (error) {
    warn(refusal("notSaved", { field: edit.label, reason: (error as Error).message }));
  }
}

export function savingEachField(Base: typeof DocumentSheet<Edited>): typeof DocumentSheet<Edited> {
  return class FieldSaving extends Base {
    #previous: Edit | null = null;

    /** Foundry retitles a window only for a render that names the change, and those are merged. */
    protected override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      options.window = { ...options.window, title: this.title };
    }

    /** A number field would drop the sign of "+3". */
    protected override completeParts(parts: RenderedParts): void {
      const inputs = Object.values(parts).flatMap((part) => [...part.querySelectorAll("input")]);
      for (const input of inputs.filter(({ name }) => isTally(name))) {
        Object.assign(input, { type: "text", title: t("Sheet.tallyHint"), autocomplete: "off" });
        for (const name of ["min", "max", "step"]) input.removeAttribute(name);
        input.classList.add("ws-tally");
      }
    }

    /** Leaves the panel's controls alone: one that is disabled for a moment loses its focus. */
    protected override _toggleDisabled(disabled: boolean): void {
      for (const control of (this.element as HTMLFormElement).elements)
        if (control.closest(".window-content") && !control.matches(NOT_EDITS))
          (control as HTMLInputElement).disabled = disabled;
    }

    protected override _onChangeForm(config: object, event: Event): void {
      const control = event.target as HTMLInputElement;
      if (!control.name) return super._onChangeForm(config, event);
      if (!this.isEditable) return;
      const [edit, previous] = [editOf(this.document, control), this.#previous];
      this.#previous = edit;
      const saved = queueEdit(() => saveEdit(this.document, edit, previous));
      void this.whileSaving(control, saved);
    }

    /** Foundry submits the whole form for a new picture, and for Enter. */
    protected override _processFormData(
      _event: Event | null,
      _form: HTMLFormElement,
      { object: { img } }: { object: Context },
    ): object {
      return img ? { img } : {};
    }

    protected override _onClose(options: object): void {
      super._onClose(options);
      this.#previous = null;
    }
  };
}
