import { vesselsOf } from "../engine/context.ts";
import { inBattle } from "../engine/state/vessel.ts";
import { sees } from "../engine/viewer.ts";
import { Forecaster } from "../forecast/dom/forecaster.ts";
import type { Table } from "./battle/table.ts";
import { openDialog } from "./dialog.ts";
import { part, redraw, render } from "./templates.ts";
import { t } from "./words.ts";

/** A ship that the player has not seen counts toward the odds, but is not listed. */
export async function showForecast({ context }: Table): Promise<void> {
  const { closed } = openDialog("forecast", {});
  const chart = part("chart");
  const seen = inBattle(vesselsOf(context)).map((vessel) => sees(context.viewer, vessel));
  const draw = (): void => {
    const { forecast, ...view } = forecaster.view;
    const ships = forecast?.ships.filter((_, index) => seen[index]);
    redraw(chart, render("panel/forecast", { ...view, forecast: forecast && { ...forecast, ships } }), true);
  };
  const forecaster = new Forecaster(t, () => context.battle, draw);
  forecaster.open(chart);
  await closed;
  forecaster.stop();
}
