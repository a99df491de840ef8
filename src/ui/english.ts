import { toMerged } from "es-toolkit";
import { translator } from "./i18n.ts";

const FILES = import.meta.glob<object>("../../lang/*.json", { eager: true, import: "default" });

/** Every file of `lang/` as one. Foundry loads it by itself, so only the other programs import this. */
export const ENGLISH = Object.values(FILES).reduce((all, file) => toMerged(all, file)) as {
  WILDSPACE: object;
};

export const t = translator(ENGLISH.WILDSPACE);
