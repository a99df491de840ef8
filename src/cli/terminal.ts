import type { ParseArgsConfig } from "node:util";
import { isRefusal, type Refusal } from "../engine/refusal.ts";
import { t } from "../ui/english.ts";
import { explain, type Values } from "../ui/i18n.ts";

export interface Subcommand {
  /** Where its `usage` and `summary` are, under `WILDSPACE.Cli`. */
  words: string;
  /** What its one argument is called, if it takes one. */
  operand?: string;
  options?: ParseArgsConfig["options"];
  run(operand: string, options: Record<string, unknown>): Promise<void>;
}

/** The exit code by which a shell knows that a command was stopped with Ctrl+C. */
const INTERRUPTED = 130;

/** Ends a command with a message for its user, and no stack trace. */
export class Failure extends Error {}

export function fail(key: string, values?: Values): never {
  throw new Failure(t(`Cli.${key}`, values));
}

/** Gives an answer about a file, or ends the command with the reason that the file was refused. */
export function accepted<Value>(file: string, answer: Value | Refusal): Value {
  if (!isRefusal(answer)) return answer;
  return answer.refused === "File.brokenCommand"
    ? fail("Replay.refused", { file, ...answer.values })
    : fail("File.refused", { file, reason: explain(t, answer) });
}

/** Names come from files, and must not be able to drive the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, "\uFFFD");
}

export function print(text: string): void {
  console.log(printable(text));
}

/** Writes a line on standard error in place of the last, if that is a terminal which can. A blank line clears it. */
export function showStatus(text: string): void {
  const { stderr, env } = process;
  if (!stderr.isTTY || env.TERM === "dumb") return;
  // A line that wrapped could not be written over.
  stderr.write(`\r${printable(text.replaceAll("\n", " ")).slice(0, (stderr.columns || 80) - 1)}\u001B[K`);
}

/** Runs a job that Ctrl+C stops early, so that the command can still print what it has. A second Ctrl+C ends it at once. */
export async function untilInterrupted<Result>(
  job: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const stopper = new AbortController();
  const stop = (): void => {
    process.exitCode = INTERRUPTED;
    stopper.abort();
  };
  process.once("SIGINT", stop);
  try {
    return await job(stopper.signal);
  } finally {
    process.off("SIGINT", stop);
    showStatus("");
  }
}

/** Joins groups of lines, with a blank line between groups. An empty group is left out. */
export function paragraphs(groups: string[][]): string {
  return groups
    .map((lines) => lines.join("\n"))
    .filter(Boolean)
    .join("\n\n");
}
