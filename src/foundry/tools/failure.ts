import type { Values } from "../../ui/i18n.ts";
import { t } from "../i18n.ts";

/** Stops a job of many steps, in words for the GM. */
export function failWith(key: string, values?: Values): never {
  throw new Error(t(`Failure.${key}`, values));
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Foundry skips a document that is vetoed or invalid, and carries on. */
export function requireAll<Made>(made: Made[] | undefined, wanted: readonly unknown[], type: string): Made[] {
  return made?.length === wanted.length ? made : failWith("notCreated", { type });
}
