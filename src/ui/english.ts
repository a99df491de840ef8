import { translator } from "./i18n.ts";

const FILES = import.meta.glob<object>("../../lang/*.json", { eager: true, import: "default" });

function merged(into: object, more: object): object {
  const all: Record<string, unknown> = { ...into };
  for (const [key, words] of Object.entries(more) as [string, unknown][]) {
    all[key] = typeof words === "object" && words ? merged(all[key] ?? {}, words) : words;
  }
  return all;
}

/** Every file of `lang/` as one. Foundry loads it by itself, so only the other programs import this. */
export const ENGLISH = Object.values(FILES).reduce(merged) as { WILDSPACE: object };

export const t = translator(ENGLISH.WILDSPACE);
