// Players name their own trades, so a skill is found by the words of its name.
import type { FigureKey, HostSkill } from "../hosts/adapter.ts";

interface Trade {
  /** Whole words, as the source of a pattern. */
  words: string;
  /** Whether a vehicle proficiency counts. No Craft does, since making a helm is not steering with one. */
  steers?: true;
  untrained?: "dexterity" | "intelligence";
}

const STEERING = "pilot(?:ing)?|helm(?:s(?:wo)?man(?:ship)?)?|sail(?:or|ing)";
const VEHICLE = /^tools\.(?:vehicle|space|air|water)$/;
const MAKING = /^crf\b|\bcraft ?\(|\bmak(?:er|ing)\b/i;

export const TRADES: Partial<Record<FigureKey, Trade>> = {
  pilot: { words: `${STEERING}|spelljamm(?:er|ing)`, steers: true, untrained: "dexterity" },
  driving: { words: `${STEERING}|driv(?:e|er|ing)`, steers: true, untrained: "dexterity" },
  repair: {
    words: "repair(?:s|er|ing)?|shipwright|ship ?build(?:er|ing)|carpent(?:ers?|ry)",
    untrained: "intelligence",
  },
  technology: { words: "technolog(?:y|ist)|engineer(?:ing)?|tinker(?:s|er|ing)?", untrained: "intelligence" },
  siegeEngineer: { words: "siege(?:craft)?" },
  shipbuilding: { words: "ship ?build(?:er|ing)" },
  shipwright: { words: "shipwright" },
};

export function fitsTrade(key: FigureKey, { id, label }: Pick<HostSkill, "id" | "label">): boolean {
  const trade = TRADES[key];
  const name = `${id} ${label}`;
  if (!trade || (trade.steers && MAKING.test(name))) return false;
  return (!!trade.steers && VEHICLE.test(id)) || new RegExp(`\\b(?:${trade.words})\\b`, "i").test(name);
}
