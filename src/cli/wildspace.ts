import { parseArgs } from "node:util";
import { version } from "../../system.json";
import { t } from "../ui/english.ts";
import { encounterCommand } from "./commands/encounter.ts";
import { forecastCommand } from "./commands/forecast.ts";
import { importShips } from "./commands/import.ts";
import { install } from "./commands/install.ts";
import { practice } from "./commands/practice.ts";
import { replay } from "./commands/replay.ts";
import { fail, Failure, print, printable, type Subcommand } from "./terminal.ts";

const COMMANDS = new Map(
  Object.entries({
    install,
    practice,
    replay,
    import: importShips,
    forecast: forecastCommand,
    encounter: encounterCommand,
  }),
);

function help(commands: Iterable<Subcommand>): void {
  print(t("Cli.Help.title", { version }));
  for (const { words } of commands) print(`\n${t(`Cli.${words}.usage`)}\n  ${t(`Cli.${words}.summary`)}`);
}

function readArguments(command: Subcommand, args: string[]): Parameters<Subcommand["run"]> {
  const usage = t(`Cli.${command.words}.usage`);
  let parsed;
  try {
    parsed = parseArgs({ args, options: command.options, allowPositionals: true });
  } catch (error) {
    fail("Help.badOption", { reason: (error as Error).message, usage });
  }
  const [operand = ""] = parsed.positionals;
  if (command.operand && operand === "") fail("Help.tooFew", { operand: command.operand, usage });
  const extra = parsed.positionals[command.operand ? 1 : 0];
  if (extra !== undefined) fail("Help.tooMany", { operand: extra, usage });
  return [operand, parsed.values];
}

async function main(args: string[]): Promise<void> {
  const [name = "help", ...rest] = args;
  const command = COMMANDS.get(name);
  if (name === "--version") print(version);
  else if (name === "help" || args.includes("--help") || args.includes("-h"))
    help(command ? [command] : COMMANDS.values());
  else if (command) await command.run(...readArguments(command, rest));
  else fail("Help.unknownCommand", { name, commands: [...COMMANDS.keys()].join(", ") });
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(printable(error.message));
  process.exitCode = 1;
}
