import { isRefusal } from "../../engine/refusal.ts";
import { validate } from "../../engine/validate.ts";
import { forecast } from "../../forecast/forecast.ts";
import { ForecastOptions, forecastRefusal } from "../../forecast/options.ts";
import type { Forecast } from "../../forecast/tally.ts";
import {
  caveatFor,
  chancesLine,
  type ForecastView,
  forecastView,
  progressLine,
} from "../../forecast/view.ts";
import { t } from "../../ui/english.ts";
import { number } from "../../ui/forms/form.ts";
import { explain } from "../../ui/i18n.ts";
import { replayBattle } from "../battle-file.ts";
import {
  accepted,
  fail,
  paragraphs,
  print,
  showStatus,
  type Subcommand,
  untilInterrupted,
} from "../terminal.ts";
import { onEveryCore } from "../threads.ts";

function report(title: string, { sides, draws, length, ships }: ForecastView, notes: string[]): string {
  return paragraphs([
    [title],
    [...sides.map((side) => t("Forecast.side", side)), draws],
    [length],
    ships.map((ship) => t("Cli.Forecast.ship", ship)),
    notes,
  ]);
}

export const forecastCommand: Subcommand = {
  words: "Forecast",
  operand: "BATTLE",
  options: { runs: { type: "string" }, seed: { type: "string" }, json: { type: "boolean" } },
  async run(file, { runs, seed, json }) {
    const terms = validate(ForecastOptions, {
      runs: number(runs as string | undefined),
      seed: number(seed as string | undefined),
    });
    if (isRefusal(terms)) fail("Forecast.badOption", { reason: explain(t, terms) });
    const { name, local } = await replayBattle(file);
    accepted(file, forecastRefusal(local.battle));
    const { battle } = local;
    const onFigures = (soFar: Forecast): void =>
      showStatus(
        t("Cli.Forecast.running", { runs: soFar.runs, asked: terms.runs, chances: chancesLine(t, soFar) }),
      );
    const result = await untilInterrupted((signal) =>
      onEveryCore(terms.runs, (players) => forecast({ battle, ...terms }, players, { onFigures, signal })),
    );
    if (json) console.log(JSON.stringify(result, null, 2));
    else
      print(
        report(name, forecastView(t, result), [progressLine(t, result, terms.runs), caveatFor(t, battle)]),
      );
  },
};
