import { t } from "../../i18n.ts";
import { reasonOf } from "../failure.ts";

/** Could not be tried, for this reason. */
export interface Skipped {
  skipped: string;
}

/** One thing to try. It throws if that fails, and otherwise says what it saw. */
export interface Check {
  name: string;
  run(): Promise<string | Skipped> | string | Skipped;
}

export interface DocumentClass<Made> {
  documentName: string;
  prototype: Made;
}

/** Makes a document that is removed when the check ends. */
export interface DocumentMaker {
  make<Made>(kind: DocumentClass<Made>, data: object): Promise<Made>;
}

export interface CheckResult {
  name: string;
  verdict: "passed" | "failed" | "skipped";
  detail: string;
}

export async function runCheck({ name, run }: Check): Promise<CheckResult> {
  try {
    const seen = await run();
    return typeof seen === "string"
      ? { name, verdict: "passed", detail: seen }
      : { name, verdict: "skipped", detail: seen.skipped };
  } catch (error) {
    return { name, verdict: "failed", detail: reasonOf(error) };
  }
}

/** Tries them all, so that one fault hides no other. */
export async function tryEach<One>(
  all: readonly One[],
  name: (one: One) => string,
  attempt: (one: One) => unknown,
): Promise<void> {
  const faults: string[] = [];
  for (const one of all) {
    try {
      await attempt(one);
    } catch (error) {
      faults.push(t("Failure.at", { where: name(one), reason: reasonOf(error) }));
    }
  }
  if (faults.length > 0) throw new Error(faults.join("\n"));
}
