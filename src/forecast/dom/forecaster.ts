import { isRefusal, type Refusal, refusal } from "../../engine/refusal.ts";
import type { Battle } from "../../engine/state/battle.ts";
import { validate } from "../../engine/validate.ts";
import { closest } from "../../ui/dom/controls.ts";
import { number } from "../../ui/forms/form.ts";
import { explain, type Translate } from "../../ui/i18n.ts";
import { DEFAULT_RUNS, ForecastOptions, forecastRefusal } from "../options.ts";
import { forecastView } from "../view.ts";
import type { ForecastProgress, ForecastRequest } from "./worker.ts";
import workerUrl from "./worker.ts?worker&url";

/** A host may serve scripts from another origin. A worker cannot start from such a script, but may import it. */
function startWorker(): Worker {
  const script = new URL(workerUrl, location.href);
  if (script.origin === location.origin) return new Worker(script, { type: "module" });
  const importer = new Blob([`import ${JSON.stringify(script.href)};`], { type: "text/javascript" });
  const url = URL.createObjectURL(importer);
  try {
    return new Worker(url, { type: "module" });
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** Runs forecasts in a worker for the window that `panel/forecast.hbs` draws. */
export class Forecaster {
  readonly #t: Translate;
  readonly #battle: () => Battle | Refusal;
  readonly #redraw: () => void;
  #typed = { runs: String(DEFAULT_RUNS), seed: "1" };
  #worker: Worker | null = null;
  #shown: object = {};

  constructor(t: Translate, battle: () => Battle | Refusal, redraw: () => void) {
    this.#t = t;
    this.#battle = battle;
    this.#redraw = redraw;
  }

  get view(): object {
    return { ...this.#typed, running: this.#worker !== null, ...this.#shown };
  }

  /** Listens on a root that outlives the window's renders, and starts the first forecast. */
  open(root: HTMLElement): void {
    root.addEventListener("click", (event) => {
      const action = closest(event, "[data-forecast]")?.dataset.forecast;
      const typed = (name: string): string =>
        root.querySelector<HTMLInputElement>(`[name=${name}]`)?.value ?? "";
      if (action === "cancel") this.#finish({ problem: this.#t("Forecast.cancelled") });
      if (action !== "run") return;
      this.#typed = { runs: typed("runs"), seed: typed("seed") };
      this.#run(root);
    });
    this.#run(root);
  }

  stop(): void {
    this.#worker?.terminate();
    this.#worker = null;
  }

  #finish(shown: object): void {
    this.stop();
    this.#shown = shown;
    this.#redraw();
  }

  #request(): ForecastRequest | Refusal {
    const battle = this.#battle();
    if (isRefusal(battle)) return battle;
    const terms = validate(ForecastOptions, {
      runs: number(this.#typed.runs),
      seed: number(this.#typed.seed),
    });
    if (isRefusal(terms))
      return { ...terms, values: { ...terms.values, field: this.#t(`Forecast.${terms.values.field}`) } };
    return forecastRefusal(battle) ?? { battle, ...terms };
  }

  #run(root: HTMLElement): void {
    const fail = (reason: Refusal): void => this.#finish({ problem: explain(this.#t, reason) });
    const request = this.#request();
    if (isRefusal(request)) return fail(request);
    let worker: Worker;
    try {
      worker = startWorker();
    } catch (error) {
      return fail(refusal("forecastFailed", { reason: (error as Error).message }));
    }
    // A script that could not be fetched gives an error with no message.
    worker.addEventListener("error", ({ message = "" }) =>
      fail(refusal("forecastFailed", { reason: message || this.#t("Forecast.notLoaded") })),
    );
    worker.addEventListener("message", ({ data }: MessageEvent<ForecastProgress>) => {
      if (typeof data === "number")
        root.querySelector("progress")?.setAttribute("value", String(data / request.runs));
      else this.#finish({ forecast: forecastView(this.#t, data) });
    });
    worker.postMessage(request);
    this.stop();
    this.#worker = worker;
    this.#shown = {};
    this.#redraw();
  }
}
