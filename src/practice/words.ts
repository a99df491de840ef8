import { t as english } from "../ui/english.ts";
import type { Translate } from "../ui/i18n.ts";

/** In Foundry these speak of its tracker or its GM, which the table lacks. */
const REWORDED = [
  "noEnemies",
  "noShips",
  "notInBattle",
  "notStarted",
  "notYourShip",
  "noHelmsman",
  "noMorale",
  "noCrewActions",
  "roundPassed",
].map((name) => `Refusal.${name}`);

export const t: Translate = (key, values) =>
  english(REWORDED.includes(key) ? `Practice.${key}` : key, values);
