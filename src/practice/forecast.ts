import type { Battle } from "../engine/state/battle.ts";
import { Forecaster } from "../forecast/dom/forecaster.ts";
import { t } from "../ui/english.ts";
import { part, render } from "./templates.ts";

export function showForecast(battle: Battle): void {
  const dialog = part<HTMLDialogElement>("dialog");
  dialog.innerHTML = render("practice/forecast", {});
  const chart = part("chart");
  const forecaster = new Forecaster(
    t,
    () => battle,
    () => (chart.innerHTML = render("panel/forecast", forecaster.view)),
  );
  dialog.addEventListener("close", () => forecaster.stop(), { once: true });
  dialog.showModal();
  forecaster.open(chart);
}
