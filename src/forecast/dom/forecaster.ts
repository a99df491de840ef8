import { isRefusal, type Refusal } from "../../engine/refusal.ts";
import type { Battle } from "../../engine/state/battle.ts";
import { aboutField, validate } from "../../engine/validate.ts";
import { closest, onEnter } from "../../ui/dom/controls.ts";
import { number } from "../../ui/forms/form.ts";
import { explain, type Translate } from "../../ui/i18n.ts";
import { forecast, type ForecastRequest } from "../forecast.ts";
import { DEFAULT_RUNS, ForecastOptions, forecastRefusal } from "../options.ts";
import type { Forecast } from "../tally.ts";
import { caveatFor, chancesLine, type ForecastView, forecastView, progressLine } from "../view.ts";
import { onWorkers } from "./workers.ts";

interface ForecasterView {
  runs: string;
  seed: string;
  running: boolean;
  problem: string;
  forecast?: ForecastView;
  caveat?: string;
  /** The share of the battles that has been played, and the same in words. */
  played?: number;
  progress?: string;
  /** What a screen reader says. It changes only as a forecast begins and ends. */
  announcement?: string;
}

/** Runs forecasts in workers for the window that `panel/forecast.hbs` draws. */
export class Forecaster {
  readonly #t: Translate;
  readonly #battle: () => Battle | Refusal;
  readonly #redraw: () => void;
  readonly #typed = { runs: String(DEFAULT_RUNS), seed: "1" };
  #running: AbortController | null = null;
  #shown: { request: ForecastRequest; figures: Forecast } | null = null;
  #problem = "";

  constructor(t: Translate, battle: () => Battle | Refusal, redraw: () => void) {
    this.#t = t;
    this.#battle = battle;
    this.#redraw = redraw;
  }

  get view(): ForecasterView {
    const t = this.#t;
    const running = this.#running !== null;
    const form = { ...this.#typed, running, problem: this.#problem };
    if (!this.#shown) return form;
    const { request, figures } = this.#shown;
    const progress = progressLine(t, figures, request.runs, running);
    return {
      ...form,
      forecast: forecastView(t, figures),
      caveat: caveatFor(t, request.battle),
      played: figures.runs / request.runs,
      progress,
      announcement: running ? t("Forecast.playing") : chancesLine(t, figures),
    };
  }

  /** Listens on a root that outlives the window's renders, and starts the first forecast. */
  open(root: HTMLElement): void {
    root.addEventListener("input", ({ target }) => {
      const { name, value } = target as HTMLInputElement;
      if (name === "runs" || name === "seed") this.#typed[name] = value;
    });
    root.addEventListener("click", (event) => {
      const action = closest(event, "[data-forecast]")?.dataset.forecast;
      if (action === "run") void this.#run();
      if (action !== "stop") return;
      this.stop();
      this.#redraw();
    });
    onEnter(root, () => void this.#run());
    void this.#run();
  }

  /** Plays no more battles, and keeps the figures that are shown. */
  stop(): void {
    this.#running?.abort();
    this.#running = null;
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

  #fail(reason: Refusal): void {
    [this.#shown, this.#problem] = [null, explain(this.#t, reason)];
    this.#redraw();
  }

  async #run(): Promise<void> {
    this.stop();
    const request = this.#request();
    if (isRefusal(request)) return this.#fail(request);
    const { signal } = (this.#running = new AbortController());
    const onFigures = (figures: Forecast): void => {
      [this.#shown, this.#problem] = [{ request, figures }, ""];
      this.#redraw();
    };
    const result = await onWorkers(this.#t, request.runs, (players) =>
      forecast(request, players, { onFigures, signal }),
    );
    if (signal.aborted) return;
    this.stop();
    if (isRefusal(result)) this.#fail(result);
    else onFigures(result);
  }
}
