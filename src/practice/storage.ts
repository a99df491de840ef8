// Keeps battles in the browser: each tab its own for a reload, and every unfinished one for a later visit.
import { keptText } from "./battle/kept.ts";
import type { Table } from "./battle/table.ts";

const KEYS = {
  /** In a tab's storage, its battle. In the browser's, the start of every unfinished battle's key. */
  battle: "wildspace.battle",
  /** Before an unfinished battle's key, when it was last on a table. */
  seen: "wildspace.seen.",
  /** In a tab's storage, the key of its battle in the browser's. */
  key: "wildspace.key",
  address: "wildspace.address",
  theme: "wildspace.theme",
  /** Before "motion" or "sound", whether the player has turned it off. */
  off: "wildspace.off.",
};

/** A battle as it is stored. */
export interface Stored {
  key: string;
  text: string;
}

/** Where each table's battle is stored, and the text that this tab last knew to be there. */
const storedAs = new WeakMap<Table, Stored>();

/** A browser may forbid storage, or have none left. */
function attempt<Result>(use: () => Result): Result | null {
  try {
    return use();
  } catch {
    return null;
  }
}

/** The unfinished battles of every tab and visit, the latest first. */
export function unfinishedBattles(): Stored[] {
  const seen = (key: string): number => Number(localStorage.getItem(KEYS.seen + key));
  const all = attempt(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(KEYS.battle))
      .sort((a, b) => seen(b) - seen(a))
      .map((key) => ({ key, text: localStorage.getItem(key) ?? "" })),
  );
  return all ?? [];
}

export function discard(key: string): void {
  attempt(() => [key, KEYS.seen + key].forEach((one) => localStorage.removeItem(one)));
}

/** Notes that a table goes on from a stored battle, so that it is kept in the same place. */
export function resumedFrom(table: Table, stored: Stored): void {
  storedAs.set(table, stored);
}

/** The key of a table's battle, unless another tab has played on from it. That tab's battle is then left alone. */
export function keyOf(table: Table): string | undefined {
  const own = storedAs.get(table);
  return own && attempt(() => localStorage.getItem(own.key)) === own.text ? own.key : undefined;
}

/** A battle that is over needs no keeping, and nor does a sample in which nothing has been done. */
function keepForLater(table: Table, text: string): void {
  const own = keyOf(table);
  if (table.verdict || (table.setting.sample !== null && !table.canUndo)) return void (own && discard(own));
  const key =
    own ??
    unfinishedBattles().find((stored) => stored.text === text)?.key ??
    `${KEYS.battle}.${Math.random().toString(36).slice(2)}`;
  localStorage.setItem(key, text);
  storedAs.set(table, { key, text });
  localStorage.setItem(KEYS.seen + key, String(Date.now()));
}

function keepForReload(table: Table, text: string): void {
  // If the new text does not fit, a reload must not bring back an older state as if it were this one.
  sessionStorage.removeItem(KEYS.battle);
  sessionStorage.setItem(KEYS.address, location.search);
  sessionStorage.setItem(KEYS.key, keyOf(table) ?? "");
  sessionStorage.setItem(KEYS.battle, text);
}

/** Gives whether it could be kept. */
export function keep(table: Table): boolean {
  const text = keptText(table);
  return [keepForLater, keepForReload]
    .map((one) => attempt(() => one(table, text)))
    .every((done) => done !== null);
}

/** This tab's battle, if the page was reloaded or returned to. */
export function reloadedBattle(): Stored | null {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return attempt(() => {
    const returns = arrival?.type !== "navigate" && sessionStorage.getItem(KEYS.address) === location.search;
    const text = returns ? sessionStorage.getItem(KEYS.battle) : null;
    return text === null ? null : { key: sessionStorage.getItem(KEYS.key) ?? KEYS.battle, text };
  });
}

export function keptTheme(): string | null {
  return attempt(() => localStorage.getItem(KEYS.theme));
}

export function keepTheme(theme: string): void {
  attempt(() => localStorage.setItem(KEYS.theme, theme));
}

export function isTurnedOff(name: string): boolean {
  return attempt(() => localStorage.getItem(KEYS.off + name)) === "true";
}

export function turnOff(name: string, off: boolean): void {
  attempt(() => localStorage.setItem(KEYS.off + name, String(off)));
}
