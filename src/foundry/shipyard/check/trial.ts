import { say } from "../../words.ts";
import { reasonOf } from "../failure.ts";

/** Could not be tried, for this reason. */
export interface Skipped {
  skipped: string;
}

/** One thing to try. It throws if that fails, and otherwise says what it saw. */
export interface Trial {
  name: string;
  run(): Promise<string | Skipped> | string;
}

export interface Finding {
  name: string;
  verdict: "passed" | "failed" | "skipped";
  detail: string;
}

export async function findingOf({ name, run }: Trial): Promise<Finding> {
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
      faults.push(say("Failure.at", { where: name(one), reason: reasonOf(error) }));
    }
  }
  if (faults.length > 0) throw new Error(faults.join("\n"));
}
