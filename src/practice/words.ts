import { WILDSPACE } from "../../lang/en.json";
import { translator } from "../views/language.ts";

export const say = translator(WILDSPACE);
