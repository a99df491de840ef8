// Keeps the battle in the browser: each tab its own, for a reload, and the latest of any tab for the next visit.
import { keptText } from "./battle/kept.ts";
import type { Table } from "./battle/table.ts";

const KEYS = { battle: "wildspace.battle", address: "wildspace.address", theme: "wildspace.theme" };

/** A browser may forbid storage, or have none left. */
function attempt<Result>(use: () => Result): Result | null {
  try {
    return use();
  } catch {
    return null;
  }
}

/** Gives whether it could be kept. */
export function keep(table: Table): boolean {
  const text = keptText(table);
  attempt(() =>
    table.verdict ? localStorage.removeItem(KEYS.battle) : localStorage.setItem(KEYS.battle, text),
  );
  const kept = attempt(() => {
    // If the new text does not fit, a reload must not bring back an older state as if it were this one.
    sessionStorage.removeItem(KEYS.battle);
    sessionStorage.setItem(KEYS.address, location.search);
    sessionStorage.setItem(KEYS.battle, text);
    return true;
  });
  return kept === true;
}

/** This tab's battle after a reload. An address that asks for nothing gets the latest unfinished one. */
export function keptBattle(): string | null {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return attempt(() => {
    const returns = arrival?.type !== "navigate" && sessionStorage.getItem(KEYS.address) === location.search;
    const own = returns ? sessionStorage.getItem(KEYS.battle) : null;
    return own ?? (location.search === "" ? localStorage.getItem(KEYS.battle) : null);
  });
}

export function keptTheme(): string | null {
  return attempt(() => localStorage.getItem(KEYS.theme));
}

export function keepTheme(theme: string): void {
  attempt(() => localStorage.setItem(KEYS.theme, theme));
}
