// Checks what was typed into a sheet's field, and turns it into an update.
// Foundry would quietly round or clamp a bad figure, so each is checked here and refused by name.
import { isFormula } from "../../../engine/dice/formula.ts";
import { valueAt } from "../../../engine/plain-data.ts";
import { isRefusal, type Refusal, refusal } from "../../../engine/refusal.ts";
import type { Bounds } from "../../../engine/state/bounds.ts";
import { amount, Formula, whole } from "../../../engine/state/fields.ts";
import { validate } from "../../../engine/validate.ts";
import { number } from "../../../ui/forms/form.ts";
import { isTally, poolOf, readTally } from "../../../ui/forms/tally.ts";
import { blankAt, type DataField, fieldAt, isKeyed } from "../../data/models.ts";
import type { Edited } from "./fields.ts";

/** One committed field. It is read at once, and judged when the edits before it have been saved. */
export interface Edit {
  path: string;
  label: string;
  typed: string | string[] | boolean | number;
  /** Set where what is stored is this figure less what was typed. */
  reversedFrom?: number;
}

interface Outcome {
  changes: Record<string, unknown> | null;
  notice: Refusal | null;
}

const MEMBER = /^system\.(\w+)\.[^.]+(?=\.)/;

function fieldFor(document: Edited, path: string): DataField | undefined {
  return fieldAt(document, path.replace(/^system\./, ""));
}

function storedAt(document: Edited, path: string): unknown {
  return valueAt(document._source, path.split("."));
}

export function editOf(document: Edited, control: HTMLInputElement): Edit {
  const { name: path, type, ariaLabel } = control;
  const label = ariaLabel ?? (fieldFor(document, path)?.label || control.labels?.[0]?.textContent?.trim());
  // The browser gives a number that it cannot read as blank.
  const text = type === "number" && control.validity.badInput ? "?" : control.value;
  const isNumberList = type === "select-one" && control.dataset.dtype === "Number";
  const typed = type === "checkbox" ? control.checked : isNumberList ? Number(text) : text;
  const from = control.dataset.reversedFrom;
  return { path, label: label ?? path, typed, ...(from && { reversedFrom: Number(from) }) };
}

/** Checks a figure on the scale that it was typed on, and gives it on the scale that it is stored on. */
function reversed(from: number, { min, max }: Bounds, typed: string): number | Refusal {
  const figure = validate(whole({ min: from - max, max: from - min, initial: 0 }), number(typed) ?? "");
  return isRefusal(figure) ? figure : from - figure;
}

/** The value that an edit stands for. A change such as "-50" stops at the least that the field allows. */
function valueOf(document: Edited, { path, typed, reversedFrom }: Edit): unknown {
  if (typeof typed !== "string") return typed;
  if (path === "name") return typed.trim() ? typed : refusal("blankName");
  const field = fieldFor(document, path);
  if (field?.nullable && typed.trim() === "") return null;
  if (field?.options.validate === isFormula) {
    const fault = validate(Formula, typed);
    return isRefusal(fault) ? fault : typed;
  }
  if (!(field instanceof foundry.data.fields.NumberField)) return typed;
  const bounds = { min: field.min ?? -Infinity, max: field.max ?? Infinity, initial: 0 };
  if (reversedFrom !== undefined) return reversed(reversedFrom, bounds, typed);
  const schema = (field.integer ? whole : amount)(bounds);
  const read = isTally(path) ? readTally(typed) : { value: number(typed) ?? "" };
  if ("value" in read) return validate(schema, read.value);
  // Rounded, so that adding 0.1 to 0.2 gives 0.3.
  const sum = Number((Number(storedAt(document, path) ?? 0) + read.change).toFixed(6));
  return validate(schema, poolOf(path) ? Math.max(bounds.min, sum) : sum);
}

/** Keeps a pool's current value within its full value, whichever of the two was edited. */
function withinPool(document: Edited, edit: Edit, figure: number, previous: Edit | null): Outcome {
  const changes = { [edit.path]: figure };
  const pool = poolOf(edit.path);
  if (!pool) return { changes, notice: null };
  const [current, max] = [Number(storedAt(document, pool.value)), Number(storedAt(document, pool.max))];
  if (edit.path === pool.max) {
    // The current value comes first on a sheet, so one that was too high may fit the full value typed next.
    const read = previous?.path === pool.value ? readTally(String(previous.typed)) : null;
    const wanted = read && "value" in read && Number.isInteger(read.value) ? Number(read.value) : 0;
    const value = wanted > max && wanted <= figure ? wanted : Math.min(current, figure);
    return { changes: value === current ? changes : { ...changes, [pool.value]: value }, notice: null };
  }
  if (figure <= max) return { changes, notice: null };
  const values = { field: edit.label, value: figure, max };
  return "change" in readTally(String(edit.typed))
    ? { changes: { [edit.path]: max }, notice: refusal("stoppedAtFull", values) }
    : { changes: null, notice: refusal("aboveFull", values) };
}

/** `previous` is the edit before this one on the same sheet. */
export function changesFor(document: Edited, edit: Edit, previous: Edit | null): Outcome {
  const [member = "", collection = ""] = MEMBER.exec(edit.path) ?? [];
  const absent = isKeyed(document, collection) && !storedAt(document, member);
  const value = absent && collection !== "posts" ? refusal("rowRemoved") : valueOf(document, edit);
  if (isRefusal(value))
    return { changes: null, notice: { ...value, values: { ...value.values, field: edit.label } } };
  if (absent) {
    // A post that nobody has held is not stored, so its first edit stores all of it.
    const post = blankAt(document, member.slice("system.".length), {
      [edit.path.slice(member.length + 1)]: value,
    });
    return { changes: { [member]: post }, notice: null };
  }
  return typeof value === "number"
    ? withinPool(document, edit, value, previous)
    : { changes: { [edit.path]: value }, notice: null };
}
