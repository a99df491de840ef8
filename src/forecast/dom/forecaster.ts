import { isRefusal, type Refusal, refusal } from "../../engine/refusal.ts";
import type { Battle } from "../../engine/state/battle.ts";
import { aboutField, validate } from "../../engine/validate.ts";
import { closest } from "../../ui/dom/controls.ts";
import { number } from "../../ui/forms/form.ts";
import { explain, type Translate } from "../../ui/i18n.ts";
import { forecast, type ForecastRequest } from "../forecast.ts";
import { DEFAULT_RUNS, ForecastOptions, forecastRefusal } from "../options.ts";
import { caveatFor, type ForecastView, forecastView } from "../view.ts";
import { Workers } from "./workers.ts";

interface Outcome {
  forecast?: ForecastView;
  caveat?: string;
  problem?: string;
}

/** Runs forecasts in workers for the window that `panel/forecast.hbs` draws. */
export class Forecaster {
  readonly #t: Translate;
  readonly #battle: () => Battle | Refusal;
  readonly #redraw: () => void;
  #typed = { runs: String(DEFAULT_RUNS), seed: "1" };
  readonly #workers = new Workers();
  #running = false;
  #outcome: Outcome = {};

  constructor(t: Translate, battle: () => Battle | Refusal, redraw: () => void) {
    this.#t = t;
    this.#battle = battle;
    this.#redraw = redraw;
  }

  get view(): Outcome & { runs: string; seed: string; running: boolean } {
    return { ...this.#typed, running: this.#running, ...this.#outcome };
  }

  /** Listens on a root that outlives the window's renders, and starts the first forecast. */
  open(root: HTMLElement): void {
    const runAsTyped = (): void => {
      const typed = (name: string): string =>
        root.querySelector<HTMLInputElement>(`[name=${name}]`)?.value ?? "";
      this.#typed = { runs: typed("runs"), seed: typed("seed") };
      void this.#run(root);
    };
    root.addEventListener("click", (event) => {
      const action = closest(event, "[data-forecast]")?.dataset.forecast;
      if (action === "cancel") this.#finish({ problem: this.#t("Forecast.cancelled") });
      if (action === "run") runAsTyped();
    });
    root.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !closest(event, "input")) return;
      // Enter would otherwise submit a dialog's form.
      event.preventDefault();
      runAsTyped();
    });
    void this.#run(root);
  }

  stop(): void {
    this.#workers.stop();
    this.#running = false;
  }

  #finish(outcome: Outcome): void {
    this.stop();
    this.#outcome = outcome;
    this.#redraw();
  }

  #request(): ForecastRequest | Refusal {
    const battle = this.#battle();
    if (isRefusal(battle)) return battle;
    const terms = validate(ForecastOptions, {
      runs: number(this.#typed.runs),
      seed: number(this.#typed.seed),
    });
    if (isRefusal(terms)) return aboutField(terms, this.#t(`Forecast.${terms.values.field}`));
    return forecastRefusal(battle) ?? { battle, ...terms };
  }

  async #run(root: HTMLElement): Promise<void> {
    const fail = (reason: Refusal): void => this.#finish({ problem: explain(this.#t, reason) });
    const request = this.#request();
    if (isRefusal(request)) return fail(request);
    this.stop();
    [this.#running, this.#outcome] = [true, {}];
    this.#redraw();
    try {
      const result = await forecast(request, this.#workers.players(request.runs), (share) =>
        root.querySelector("progress")?.setAttribute("value", String(share)),
      );
      this.#finish({ forecast: forecastView(this.#t, result), caveat: caveatFor(this.#t, request.battle) });
    } catch (error) {
      fail(refusal("forecastFailed", { reason: (error as Error).message || this.#t("Forecast.notLoaded") }));
    }
  }
}
