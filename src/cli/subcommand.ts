import type { ParseArgsConfig } from "node:util";

export interface Subcommand {
  /** Where its `usage` and `summary` are, under `WILDSPACE.Cli`. */
  words: string;
  /** What its one argument is called, if it takes one. */
  operand?: string;
  options?: ParseArgsConfig["options"];
  run(operand: string, options: Record<string, unknown>): Promise<void>;
}
