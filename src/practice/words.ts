import { ENGLISH } from "../ui/english.ts";
import { translator } from "../ui/i18n.ts";

export const t = translator(ENGLISH.WILDSPACE);
