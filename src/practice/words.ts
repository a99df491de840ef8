import { ENGLISH } from "../views/english.ts";
import { translator } from "../views/language.ts";

export const say = translator(ENGLISH.WILDSPACE);
