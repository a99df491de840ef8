// How a finished battle is summed up.
import { vesselsOf } from "../../engine/context.ts";
import { inBattle } from "../../engine/state/vessel.ts";
import { type Standing, standings } from "../../engine/status.ts";
import { CARDS } from "../../rulesets/index.ts";
import { t } from "../words.ts";
import { counted } from "../../ui/i18n.ts";
import { sideName } from "../../ui/sides.ts";
import type { Table } from "../battle/table.ts";

export interface OutcomeView {
  result: "won" | "lost" | "decided" | "drawn";
  title: string;
  verdict: string;
  length: string;
  ships: {
    name: string;
    img: string;
    side: string;
    fate: string;
    hits: string;
    damage: number;
    casualties: number;
  }[];
}

function fateOf(before: Standing, { lost, surrendered, out, side }: Standing): string {
  if (lost) return t("Practice.Fate.lost");
  if (surrendered) return t("Practice.Fate.struck");
  if (side !== before.side) return t("Practice.Fate.taken");
  return t(out ? "Practice.Fate.fled" : "Practice.Fate.standing");
}

/** Null until the battle is over. */
export function outcomeOf({ local, verdict, side, againstComputer }: Table): OutcomeView | null {
  if (!verdict) return null;
  const [before, after] = [standings(local.opening), standings(local.context)];
  const winner = after.find(({ out }) => !out)?.side;
  const own = winner === side ? "won" : "lost";
  const result = winner === undefined ? "drawn" : againstComputer ? own : "decided";
  const attacks = local.history
    .flatMap(({ events }) => events)
    .filter((event) => CARDS.has("isAttack", event));
  const vessels = inBattle(vesselsOf(local.context));
  return {
    result,
    title: t(`Practice.Result.${result}`),
    verdict,
    length: counted(t, "Practice.length", local.battle.order.round),
    ships: after.map((now, index) => {
      const then = before[index] ?? now;
      const shots = attacks.filter(({ ship }) => ship.id === now.id);
      const hits = shots.filter((shot) => "hit" in shot && shot.hit).length;
      return {
        name: now.name,
        img: vessels[index]?.img ?? "",
        side: then.sideName === now.name ? "" : sideName(t, then.sideName),
        fate: fateOf(then, now),
        hits: t("Practice.hitsOf", { hits, shots: shots.length }),
        damage: Math.max(0, then.strength - now.strength),
        casualties: Math.max(0, now.casualties - then.casualties),
      };
    }),
  };
}
