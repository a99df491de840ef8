// A later action can rest on an earlier one without changing any of the same values. The earlier one is then not undone.
import type { Change } from "../engine/history/changes.ts";
import { netEffect } from "../engine/history/undo.ts";
import { vesselsOf } from "../engine/context.ts";
import type { VesselRef } from "../engine/events.ts";
import { valueAt } from "../engine/plain-data.ts";
import { type Refusal, refusal } from "../engine/refusal.ts";
import type { BattleContext } from "../engine/ruleset.ts";
import { daySeconds, isUnderWay } from "../engine/state/battle.ts";
import { inBattle } from "../engine/state/vessel.ts";
import { RULESETS } from "../rulesets/index.ts";
import { type HistoryEntry, inTheWay } from "./history.ts";

type Entries = readonly HistoryEntry[];

/** Days must not run backward in the middle of a battle that has been played since they passed. */
function battleSinceRefusal(context: BattleContext, later: Entries): Refusal | null {
  const { battle } = context;
  const here = isUnderWay(battle) ? inBattle(vesselsOf(context)) : [];
  const fighter = [...here, ...(battle.world?.fighting ?? [])].find(({ id }) =>
    later.some(({ scope }) => scope.combat !== null && scope.actors.includes(id)),
  );
  return fighter ? refusal("Undo.clockInBattle", { name: fighter.name }) : null;
}

/** Whether a change sets the time by the world's clock at which a condition ends. */
function setsEndTime({ path, after }: Change): boolean {
  const until = path.at(-1) === "until" ? after : valueAt(after, ["until"]);
  return path[2] === "conditions" && typeof until === "number";
}

/** A condition that ends by the clock would last longer by all the days that are taken back. */
function timedSinceRefusal(later: Entries): Refusal | null {
  const net = netEffect(later.map(({ changes }) => changes));
  const timed = later.findLast((_, index) => net[index]?.some(setsEndTime));
  return timed ? inTheWay(timed, refusal("Undo.timedSince")) : null;
}

/** A vessel that was taken over has since done things as its new owners', such as paying their hands. */
function usedSinceRefusal(undone: Entries, later: Entries): Refusal | null {
  const taken = undone
    .flatMap(({ type, report }) => (RULESETS.traitsOf(type).takesTarget ? (report?.events ?? []) : []))
    .flatMap((event) => ("target" in event ? (event.target as VesselRef) : []));
  for (const entry of later.toReversed()) {
    const used = taken.find(({ id }) => entry.scope.actors.includes(id));
    if (used) return inTheWay(entry, refusal("Undo.usedSince", { name: used.name }));
  }
  return null;
}

/** Why these entries must stand for as long as the `later` ones do. */
export function builtOnRefusal(context: BattleContext, undone: Entries, later: Entries): Refusal | null {
  const passesDays = ({ path, before, after }: Change): boolean =>
    path[0] === "epoch" && Number(after) - Number(before) >= daySeconds(context.battle);
  const clock = undone.some(({ changes }) => changes.some(passesDays))
    ? (battleSinceRefusal(context, later) ?? timedSinceRefusal(later))
    : null;
  return clock ?? usedSinceRefusal(undone, later);
}
