// The report on a battle that has ended.
import * as v from "valibot";
import { EndingSchema } from "./command.ts";
import { record, vesselsOf } from "./context.ts";
import { ownEntry, same } from "./plain-data.ts";
import type { BattleContext, CommandContext } from "./ruleset.ts";
import { inBattle, type InBattle, sideOf, type Vessel } from "./state/vessel.ts";

export type Ending = v.InferOutput<typeof EndingSchema>;
export type Result = Ending["ships"][number];

function figuresOf({ battle, rules }: BattleContext, vessel: Vessel): NonNullable<Result["opening"]> {
  const { strength, casualties } = rules.vessel.status(battle, vessel);
  return { strength: Math.max(0, strength), casualties };
}

export function noteOpening(context: CommandContext): void {
  for (const vessel of inBattle(vesselsOf(context))) vessel.slot.opening ??= figuresOf(context, vessel);
}

/** The vessels that have joined since the others' figures were noted. */
function newcomers(context: BattleContext): InBattle<Vessel>[] {
  const all = inBattle(vesselsOf(context));
  const unnoted = all.filter(({ slot }) => !slot.opening);
  return unnoted.length < all.length ? unnoted : [];
}

/**
 * Runs a command, and notes the figures that a newcomer had before it, if it alters them or passes the turn. Other
 * commands note nothing, since undoing one of them out of order would lose the figures.
 */
export function notingNewcomers(context: CommandContext, run: () => void): void {
  const { round, active } = context.battle.order;
  const joined = newcomers(context).map((vessel) => ({ vessel, opening: figuresOf(context, vessel) }));
  run();
  const { order } = context.battle;
  for (const { vessel, opening } of joined)
    if (order.round !== round || order.active !== active || !same(opening, figuresOf(context, vessel)))
      vessel.slot.opening ??= opening;
}

function fateOf({ rules }: BattleContext, vessel: InBattle<Vessel>): Result["fate"] {
  const { surrendered, defeated, takenFrom } = vessel.slot;
  if (rules.vessel.isLost(vessel)) return "lost";
  if (surrendered) return "surrendered";
  if (defeated) return "fled";
  return takenFrom === null ? "standing" : "taken";
}

/** Leaves out the vessels that are hidden, since everyone reads the report. */
export function endingOf(context: BattleContext): Ending {
  const seen = inBattle(vesselsOf(context)).filter(({ hidden }) => !hidden);
  const joined = newcomers(context);
  return {
    rounds: context.battle.order.round,
    ships: seen.map((vessel) => ({
      ship: vessel.id,
      side: vessel.side,
      fate: fateOf(context, vessel),
      opening: joined.includes(vessel) ? figuresOf(context, vessel) : vessel.slot.opening,
    })),
  };
}

/** Those of the only side that is left. Empty if enemies still face each other, or if there was no fight. */
export function winnersOf({ ships }: Ending): Result[] {
  const standing = ships.filter(({ fate }) => fate === "standing");
  const sides = new Set(standing.map(({ side, ship }) => sideOf({ id: ship, side })));
  return sides.size === 1 && standing.length < ships.length ? standing : [];
}

/** Records the outcome and each vessel's losses. A ruleset adds its own about each through `more`. */
export function recordEnding<Kind extends Vessel>(
  context: CommandContext,
  vessels: Record<string, Kind>,
  ending: Ending,
  more?: (vessel: Kind) => void,
): void {
  const results = ending.ships.flatMap((result) => {
    const vessel = ownEntry(vessels, result.ship);
    return vessel ? { ...result, vessel } : [];
  });
  const [winner] = winnersOf(ending);
  const named = results.find(({ ship }) => ship === winner?.ship) ?? results[0];
  if (!named) return;
  const anyLeft = results.some(({ fate }) => fate === "standing");
  record(context, "battleEnded", named.vessel, {
    rounds: ending.rounds,
    outcome: winner ? "won" : anyLeft ? "undecided" : "drawn",
    winner: winner ? winner.side || named.vessel.name : "",
  });
  for (const { vessel, fate, opening } of results) {
    const { strength, casualties } = context.rules.vessel.status(context.battle, vessel);
    record(context, "losses", vessel, {
      fate,
      damage: opening && Math.max(0, opening.strength - strength),
      casualties: Math.max(0, casualties - (opening?.casualties ?? 0)),
    });
    more?.(vessel);
  }
}
