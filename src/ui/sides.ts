// The sides of a battle, and who has won it.
import { vesselsOf } from "../engine/context.ts";
import { groupsBy } from "../engine/plain-data.ts";
import { switchedWithSide } from "../engine/shared-commands.ts";
import { isUnderWay } from "../engine/state/battle.ts";
import { areEnemies, inBattle, sideOf, type Vessel } from "../engine/state/vessel.ts";
import { isOutOfBattle } from "../engine/status.ts";
import { sees } from "../engine/viewer.ts";
import type { Translate, ViewContext } from "./i18n.ts";

/** A side is told by its mark as well as by its colour. */
const MARKS = ["circle", "diamond", "square", "star", "play", "certificate"];

export interface SideView {
  key: string;
  name: string;
  colour: number;
  mark: string;
  /** One of its vessels. */
  ship: string;
  /** Whether its switch has any vessel to hand to the autopilot, and whether all of those fly themselves. */
  switchable: boolean;
  selfFlying: boolean;
  /** Whether any of those does. A latecomer to the side does not, and the rest can still be stopped. */
  canStop: boolean;
}

/** Foundry's unnamed sides go by these ids. */
export function sideName(t: Translate, name: string): string {
  return name === "friendly" || name === "hostile" ? t(`Forecast.${name}`) : name;
}

/** The players' side comes first, or else the friendly one. Hidden sides come last, so that they change nobody's colour. */
export function sidesOf(context: ViewContext): SideView[] {
  const { t, battle, rules } = context;
  const vessels = inBattle(vesselsOf(context));
  const rank = (vessel: Vessel): number =>
    vessel.hidden ? 3 : rules.vessel.isPlayed(vessel) ? 0 : 1 + Number(vessel.side !== "friendly");
  const ranked = vessels.toSorted((a, b) => rank(a) - rank(b));
  return [...groupsBy(ranked, sideOf)].map(([key, [first]], index) => {
    const switched = switchedWithSide(context, first);
    const flying = switched.filter(({ id }) => battle.selfFlying.includes(id));
    return {
      key,
      name: sideName(t, first.side) || first.name,
      colour: index % MARKS.length,
      mark: MARKS[index % MARKS.length] ?? "",
      ship: first.id,
      switchable: switched.length > 0,
      selfFlying: flying.length > 0 && flying.length === switched.length,
      canStop: flying.length > 0,
    };
  });
}

/** Who has won as far as the viewer can see, or blank while enemies still face each other. */
export function verdictOf(context: ViewContext): string {
  const { t, battle, viewer } = context;
  const seen = inBattle(vesselsOf(context)).filter((vessel) => sees(viewer, vessel));
  const [first, ...others] = seen.filter((vessel) => !isOutOfBattle(context, vessel));
  const fought = seen.some((vessel) => isOutOfBattle(context, vessel) || vessel.slot.takenFrom !== null);
  if (!isUnderWay(battle) || !fought) return "";
  if (!first) return t("Verdict.drawn");
  return others.some((other) => areEnemies(first, other))
    ? ""
    : t("Verdict.won", { side: sideName(t, first.side) || first.name });
}
