import * as v from "valibot";
import { FORMULA_LIMITS } from "./dice/formula.ts";
import { type Refusal, refusal } from "./refusal.ts";

const FAULTS: Record<string, string> = {
  min_value: "tooLow",
  max_value: "tooHigh",
  integer: "notWhole",
  number: "notNumber",
  max_length: "tooLong",
  not_values: "reservedId",
  check: "badFormula",
};

function faultOf(issue: v.GenericIssue): string {
  if (issue.type === "strict_object" && issue.expected === "never") return "unknownField";
  return issue.received === "undefined" ? "missingField" : (FAULTS[issue.type] ?? "wrongValue");
}

/** The data as its schema reads it, or a refusal that names the first thing wrong and where it is. */
export function validate<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
): v.InferOutput<Schema> | Refusal {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  return refusal(`Input.${faultOf(issue)}`, {
    field: v.getDotPath(issue) ?? "/",
    value: issue.received.slice(0, 60),
    expected: issue.expected ?? "",
    limit: typeof issue.requirement === "number" ? issue.requirement : "",
    ...FORMULA_LIMITS,
  });
}

/** The same refusal, with the faulty field called by the name that its user knows. */
export function aboutField({ refused, values }: Refusal, field: string): Refusal {
  return { refused, values: { ...values, field } };
}
