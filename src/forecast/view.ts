import { sum } from "es-toolkit";
import type { Battle } from "../engine/state/battle.ts";
import { AUTOPILOTS } from "../rulesets/autopilots.ts";
import { joined, percent, type Translate } from "../ui/i18n.ts";
import { sideName } from "../ui/sides.ts";
import { type Forecast, MOST_ROUNDS } from "./tally.ts";

const MOST_BARS = 20;

/** A forecast as it is charted. Shares are in percent, for the widths and heights of bars. */
export interface ForecastView {
  sides: { name: string; chance: string; range: string; share: number; low: number; span: number }[];
  draws: string;
  length: string;
  bars: { label: string; title: string; height: number }[];
  ships: Record<keyof Forecast["ships"][number], string>[];
}

/** The number of rounds within which this share of the battles ended. */
export function quantile({ rounds, runs }: Pick<Forecast, "rounds" | "runs">, share: number): number {
  let ended = 0;
  return 1 + Array.from(rounds).findIndex((count = 0) => (ended += count) >= share * runs);
}

/** The few longest battles share the last bar, so that they do not flatten the rest. */
function bars(t: Translate, forecast: Forecast): ForecastView["bars"] {
  const longest = quantile(forecast, 0.98);
  const width = Math.ceil(longest / MOST_BARS);
  const last = Math.ceil(longest / width) - 1;
  const counts = Array.from({ length: last + 1 }, (_, bar) =>
    sum(forecast.rounds.slice(bar * width, bar === last ? undefined : (bar + 1) * width)),
  );
  return counts.map((count, bar) => {
    const label = `${bar * width + 1}${bar === last ? "+" : ""}`;
    const title = t("Forecast.bar", { from: label, share: percent(t, count / forecast.runs) });
    return { label, title, height: (100 * count) / Math.max(...counts) };
  });
}

/** What a forecast of this battle leaves out. With no battle yet, it is what every forecast does. */
export function caveatFor(t: Translate, battle?: Pick<Battle, "ruleset" | "options">): string {
  const omitsSpells = battle && AUTOPILOTS.of(battle).omitsSpells?.(battle.options);
  return t(omitsSpells ? "Forecast.leavesOutSpells" : "Forecast.leavesOut");
}

/** Before any battle is played it has a dash for every figure, so that a window keeps its shape as the figures come. */
export function forecastView(t: Translate, forecast: Forecast): ForecastView {
  const { runs } = forecast;
  const known = (figure: string): string => (runs > 0 ? figure : t("Forecast.noFigure"));
  const share = (part: number): string => known(percent(t, part));
  return {
    sides: forecast.sides.map(({ name, wins, low, high }) => ({
      name: sideName(t, name),
      chance: share(wins / runs),
      range: t("Forecast.range", { low: percent(t, low), high: percent(t, high) }),
      share: (100 * wins) / (runs || 1),
      low: 100 * low,
      span: 100 * (high - low),
    })),
    draws: t("Forecast.draws", { turns: MOST_ROUNDS, share: share(forecast.draws / runs) }),
    length: known(
      t("Forecast.length", {
        median: quantile(forecast, 0.5),
        short: quantile(forecast, 0.1),
        long: quantile(forecast, 0.9),
      }),
    ),
    bars: runs > 0 ? bars(t, forecast) : [],
    ships: forecast.ships.map(({ name, side, lost, fled, boarded, taken, damage, casualties }) => ({
      name,
      side: side === name ? "" : sideName(t, side),
      lost: share(lost),
      fled: share(fled),
      boarded: share(boarded),
      taken: share(taken),
      damage: known(damage.toFixed(1)),
      casualties: known(casualties.toFixed(1)),
    })),
  };
}

/** Each side's chance with its interval, on one line. */
export function chancesLine(t: Translate, forecast: Forecast): string {
  return joined(forecastView(t, forecast).sides.map((side) => t("Forecast.side", side)));
}

/** How many of the battles that were `asked` for the figures come from. */
export function progressLine(t: Translate, { runs, seed }: Forecast, asked: number, running = false): string {
  const state = running ? "soFar" : runs < asked ? "stopped" : "method";
  return t(`Forecast.${state}`, { runs, asked, seed });
}
