import cliWords from "../../lang/cli.en.json";
import { ENGLISH } from "../views/english.ts";
import { translator } from "../views/language.ts";
import type { Values } from "../views/words.ts";

export const say = translator({ ...ENGLISH.WILDSPACE, ...cliWords.WILDSPACE });

/** Ends a command with a message for its user, and no stack trace. */
export class Failure extends Error {}

export function fail(key: string, values?: Values): never {
  throw new Failure(say(`Cli.${key}`, values));
}

/** Names come from files, and must not be able to drive the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, "\uFFFD");
}

export function print(text: string): void {
  console.log(printable(text));
}
