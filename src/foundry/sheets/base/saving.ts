// A sheet saves one field at a time, when it is committed, so it never stores another field's half-typed
// text or puts back a figure that the battle has since altered.
import type { CommandOf } from "../../../engine/command.ts";
import { valueAt } from "../../../engine/plain-data.ts";
import { refusal, type Refusal } from "../../../engine/refusal.ts";
import { ANY_ID, TALLIES, TALLY_NAMES } from "../../../rulesets/3e/state/campaign.ts";
import { isTally, poolOf, readTally } from "../../../ui/forms/tally.ts";
import { shipInPlay } from "../../crew/service.ts";
import { hasType } from "../../host.ts";
import { t, warn } from "../../i18n.ts";
import { send } from "../../referee/send.ts";
import { isCrew, isShip } from "../../store/actors.ts";
import { queueEdit, refereedEdit } from "../../store/edit.ts";
import { commandWritten } from "../../store/history.ts";
import { focusedControl } from "./browser-windows.ts";
import { changesFor, type Edit, editOf } from "./edits.ts";
import type { Edited } from "./fields.ts";
import type { Context, DocumentSheet, RenderedParts, RenderOptions } from "./foundry-classes.ts";

/** The ship that a document's field belongs to, the field's path as a tally has it, and a person's id. */
function placeOf(document: Edited, field: string): { ship: unknown; path: string[]; of?: string } {
  const path = field.split(".").slice(1);
  if (isCrew(document)) return { ship: shipInPlay(document), path, of: document.uuid };
  if (!hasType(document, "cargo")) return { ship: document, path };
  return { ship: document.parent, path: ["cargo", document.id ?? "", ...path] };
}

/** With no GM there is no referee, and someone who is the only owner present can clash with nobody. */
function isAlone(document: Edited): boolean {
  return !game.users.some(
    (user) => user.active && (user.isGM || (!user.isSelf && document.testUserPermission(user, "OWNER"))),
  );
}

/** The command for an edit, if it is a change such as "+3" or is to the purse. `value` is what the edit comes to here. */
function adjustmentFor(document: Edited, edit: Edit, value: unknown): CommandOf<"adjust"> | null {
  if (document.pack || isAlone(document)) return null;
  const { ship, path, of } = placeOf(document, edit.path);
  const figure = TALLY_NAMES.find((name) =>
    TALLIES[name].path.every((key, depth) => key === ANY_ID || key === path[depth]),
  );
  if (!figure || !isShip(ship)) return null;
  const member = of ?? (TALLIES[figure].path.includes(ANY_ID) ? path[1] : undefined);
  const command = { type: "adjust", ship: ship.uuid, figure, ...(member && { of: member }) } as const;
  const read = readTally(String(edit.typed));
  if ("change" in read) return { ...command, by: read.change };
  return figure === "gold" ? { ...command, to: value as number | null } : null;
}

/** These stay enabled for an observer, whose crew may hold a post or command the ship. A fieldset would disable those within it. */
const NOT_EDITS =
  "fieldset, [data-order], [data-select], [data-action=open], [data-action=figures], [data-action=form]";

/** A value above the full one is kept if that is raised next, so the warning waits until the user is past that field. */
function warnUnlessRaised(document: Edited, { path }: Edit, notice: Refusal): void {
  const field = focusedControl();
  const isKept = (): boolean => valueAt(document._source, path.split(".")) === notice.values.value;
  const check = (): void => void queueEdit(() => isKept() || warn(notice));
  if (field?.getAttribute("name") === poolOf(path)?.max)
    field?.addEventListener("focusout", check, { once: true });
  else check();
}

/** It must be called in its turn among this user's edits. */
export async function saveEdit(document: Edited, edit: Edit, previous: Edit | null): Promise<void> {
  try {
    await commandWritten(document.uuid);
    const { changes, notice } = changesFor(document, edit, previous);
    // After Tab, the focus reaches the next field only once the change has been handled.
    if (notice?.refused === "aboveFull") setTimeout(warnUnlessRaised, 0, document, edit, notice);
    else warn(notice);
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
