import type { Values } from "../../views/words.ts";
import { say } from "../words.ts";

/** Stops a job of many steps, in words for the GM. */
export function abort(key: string, values?: Values): never {
  throw new Error(say(`Failure.${key}`, values));
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Foundry skips a document that is vetoed or invalid, and carries on. */
export function insistOnAll<Made>(
  made: Made[] | undefined,
  wanted: readonly unknown[],
  type: string,
): Made[] {
  return made?.length === wanted.length ? made : abort("notCreated", { type });
}
