import { valueAt } from "../battle/paths.ts";
import type { Values } from "./words.ts";

/** Reads a language file as Foundry does, for the programs that run without it. */
export function translator(language: object): (key: string, values?: Values) => string {
  return (key, values = {}) => {
    const text = valueAt(language, key.split("."));
    if (typeof text !== "string") throw new RangeError(`No such language key: ${key}`);
    return text.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
  };
}
