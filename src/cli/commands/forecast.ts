import { isRefusal } from "../../engine/refusal.ts";
import { validate } from "../../engine/validate.ts";
import { forecast } from "../../forecast/forecast.ts";
import { ForecastOptions, forecastRefusal } from "../../forecast/options.ts";
import { caveatFor, type ForecastView, forecastView } from "../../forecast/view.ts";
import { t } from "../../ui/english.ts";
import { number } from "../../ui/forms/form.ts";
import { explain } from "../../ui/i18n.ts";
import { replayBattle } from "../battle-file.ts";
import { accepted, fail, paragraphs, print, type Subcommand } from "../terminal.ts";
import { onEveryCore } from "../threads.ts";

function report(
  title: string,
  { sides, draws, length, ships, method }: ForecastView,
  caveat: string,
): string {
  return paragraphs([
    [title],
    [...sides.map(({ name, chance, range }) => t("Cli.Forecast.side", { name, chance, range })), draws],
    [length],
    ships.map((ship) => t("Cli.Forecast.ship", ship)),
    [method, caveat],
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
    const result = await onEveryCore(terms.runs, (players) =>
      forecast({ battle: local.battle, ...terms }, players),
    );
    if (json) console.log(JSON.stringify(result, null, 2));
    else print(report(name, forecastView(t, result), caveatFor(t, local.battle)));
  },
};
