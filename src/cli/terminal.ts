import { t } from "../ui/english.ts";
import type { Values } from "../ui/i18n.ts";

/** Ends a command with a message for its user, and no stack trace. */
export class Failure extends Error {}

export function fail(key: string, values?: Values): never {
  throw new Failure(t(`Cli.${key}`, values));
}

/** Names come from files, and must not be able to drive the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, "\uFFFD");
}

export function print(text: string): void {
  console.log(printable(text));
}

/** Joins groups of lines, with a blank line between groups. An empty group is left out. */
export function paragraphs(groups: string[][]): string {
  return groups
    .map((lines) => lines.join("\n"))
    .filter(Boolean)
    .join("\n\n");
}
