// Figures that go up and down in play, where "+3" and "-5" are changes and not new values.
import { number } from "./form.ts";

const POOL = /\.(hull|hitPoints)\.(value|max)$/;
const COUNTS =
  /\.(posts\.[^.]+\.(hands|novices)|crew\.lost|helm\.(hours|strain)|stores\.(gold|food)|wagesOwed|quantity)$/;

/** The paths of the current and the full value, if the field at this path is either. */
export function poolOf(path: string): { value: string; max: string } | null {
  const parent = path.slice(0, path.lastIndexOf("."));
  return POOL.test(path) ? { value: `${parent}.value`, max: `${parent}.max` } : null;
}

/** A bonus, a rating or a speed is no tally: there, "-5" is minus five. */
export function isTally(path: string): boolean {
  return poolOf(path)?.value === path || COUNTS.test(path);
}

/** Reads "+3" or "-5" as a change, and "12" or "=-5" as a value. Text that is no number is given back as it is. */
export function readTally(typed: string): { change: number } | { value: number | string } {
  const text = typed.trim().replace(/^([+−=-])\s+/, "$1");
  const figure = number(text.replace(/^=/, ""));
  if (typeof figure !== "number") return { value: typed.trim() };
  return /^[+−-]/.test(text) ? { change: figure } : { value: figure };
}
