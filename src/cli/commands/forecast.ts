import { isRefusal } from "../../battle/refusal.ts";
import { validate } from "../../battle/validate.ts";
import { forecast as playMany } from "../../tactics/forecast.ts";
import { forecastRefusal, ForecastTerms } from "../../tactics/terms.ts";
import { number } from "../../views/forms/form.ts";
import { type ForecastView, forecastView } from "../../views/tactics/forecast.ts";
import { explain } from "../../views/words.ts";
import { replayBattle } from "../battle-file.ts";
import type { Subcommand } from "../subcommand.ts";
import { fail, print, say } from "../terminal.ts";

function report(title: string, { sides, draws, length, ships, method }: ForecastView): string {
  const parts = [
    [title],
    [...sides.map(({ name, chance, range }) => say("Cli.Forecast.side", { name, chance, range })), draws],
    [length],
    ships.map((ship) => say("Cli.Forecast.ship", ship)),
    [method, say("Forecast.leavesOut")],
  ];
  return parts
    .map((lines) => lines.join("\n"))
    .filter(Boolean)
    .join("\n\n");
}

export const forecast: Subcommand = {
  words: "Forecast",
  operand: "BATTLE",
  options: { runs: { type: "string" }, seed: { type: "string" }, json: { type: "boolean" } },
  async run(file, { runs, seed, json }) {
    const terms = validate(ForecastTerms, {
      runs: number(runs as string | undefined),
      seed: number(seed as string | undefined),
    });
    if (isRefusal(terms)) fail("Forecast.badOption", { reason: explain(say, terms) });
    const { name, seat } = await replayBattle(file);
    const refused = forecastRefusal(seat.battle);
    if (refused) fail("File.refused", { file, reason: explain(say, refused) });
    const result = playMany(seat.battle, terms.runs, terms.seed);
    if (json) console.log(JSON.stringify(result, null, 2));
    else print(report(name, forecastView(say, result)));
  },
};
