// Reads a declared schema as plain data, so that data models, settings and lists of ids can be derived from it.
import { mapValues } from "es-toolkit";
import * as v from "valibot";
import { isRecord } from "../plain-data.ts";
import type { FieldNotes } from "./fields.ts";

export interface FieldInfo extends Omit<FieldNotes, "member"> {
  kind: "number" | "text" | "flag" | "choice" | "list" | "group" | "keyed" | "variant";
  nullable: boolean;
  /** The bounds of a whole number, or else of one that may have a fraction. */
  whole?: { min: number; max: number };
  fractional?: { min: number; max: number };
  values?: readonly string[];
  /** Of a list or a keyed field. */
  member?: FieldInfo;
  /** Of a group. */
  fields?: Record<string, FieldInfo>;
  /** Of a variant: the field that tells its forms apart, and each form by that field's value. */
  forms?: { key: string; byValue: Map<unknown, FieldInfo> };
}

/** The parts of Valibot's schemas that are read. */
interface Node extends v.GenericSchema {
  wrapped: Node;
  item: Node;
  entries: Record<string, Node>;
  options: readonly unknown[];
  key: string;
  literal: unknown;
  requirement?: number;
  pipe?: Node[];
}

export function describeFields(entries: v.ObjectEntries): Record<string, FieldInfo> {
  return mapValues(entries, (schema) => describeField(schema));
}

function formsOf({ key, options }: Node): NonNullable<FieldInfo["forms"]> {
  return {
    key,
    byValue: new Map((options as Node[]).map((form) => [form.entries[key]?.literal, describeField(form)])),
  };
}

function stepsOf(node: Node): Node[] {
  return node.pipe?.flatMap(stepsOf) ?? [node];
}

function shapeOf(node: Node, member: v.GenericSchema | undefined): Partial<FieldInfo> {
  if (member) return { kind: node.type === "array" ? "list" : "keyed", member: describeField(member) };
  const bound = (type: string): number | undefined =>
    stepsOf(node).find((step) => step.type === type)?.requirement;
  const [min, max] = [bound("min_value"), bound("max_value")];
  switch (node.type) {
    case "optional": {
      const initial: unknown = v.getDefault(node);
      return { ...describeField(node.wrapped), ...(initial !== undefined && { initial }) };
    }
    case "nullable":
      return { ...describeField(node.wrapped), nullable: true, initial: null };
    case "number": {
      if (min === undefined || max === undefined) return { kind: "number" };
      const isWhole = stepsOf(node).some(({ type }) => type === "integer");
      return { kind: "number", [isWhole ? "whole" : "fractional"]: { min, max } };
    }
    case "string":
      return { kind: "text" };
    case "boolean":
      return { kind: "flag" };
    case "picklist":
      return { kind: "choice", values: node.options as string[] };
    case "array":
      return { kind: "list", member: describeField(node.item) };
    case "strict_object":
      return { kind: "group", fields: describeFields(node.entries) };
    case "variant":
      return { kind: "variant", forms: formsOf(node) };
    default:
      return { kind: "variant" };
  }
}

const described = new WeakMap<object, FieldInfo>();

export function describeField(schema: v.GenericSchema): FieldInfo {
  let info = described.get(schema);
  if (!info) {
    const { member, ...notes } = v.getMetadata(schema) as FieldNotes;
    info = { nullable: false, ...shapeOf(schema as Node, member), ...notes } as FieldInfo;
    described.set(schema, info);
  }
  return info;
}

/** A copy of a value in which each id has been passed through `replace`. */
export function withIds<Value>(
  { names, member, fields, forms }: FieldInfo,
  value: Value,
  replace: (id: string, names: FieldInfo["names"]) => string,
): Value {
  if (typeof value === "string") return (names ? replace(value, names) : value) as Value;
  if (!isRecord(value)) return value;
  const copy = (info: FieldInfo | undefined, part: unknown): unknown =>
    info ? withIds(info, part, replace) : part;
  if (forms) return copy(forms.byValue.get(value[forms.key]), value) as Value;
  if (Array.isArray(value)) return value.map((item) => copy(member, item)) as Value;
  return Object.fromEntries(
    Object.entries(value).map(([key, part]) => [key, copy(member ?? fields?.[key], part)]),
  ) as Value;
}
