import type { Odds } from "../../tactics/odds.ts";
import { joined, percent, type Say } from "../words.ts";

export function oddsText(say: Say, { hit, critical, damage }: Odds): string {
  return joined([
    say("Odds.hit", { chance: percent(say, hit) }),
    critical > 0 && say("Odds.critical", { chance: percent(say, critical) }),
    damage > 0 && say("Odds.damage", { damage: damage.toFixed(1) }),
  ]);
}
