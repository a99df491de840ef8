// The house rule by which a vessel that no player commands flees or gives up.
import { record, vesselsOf } from "./context.ts";
import { rollD20, sum } from "./dice/d20.ts";
import { vesselsIn } from "./events.ts";
import type { BattleContext, CommandContext } from "./ruleset.ts";
import { isUnderWay } from "./state/battle.ts";
import { type Fields, flag, noted } from "./state/fields.ts";
import {
  areEnemies,
  type Gauge,
  type InBattle,
  inBattle,
  isInBattle,
  type MoraleCause,
  type Vessel,
} from "./state/vessel.ts";
import { isOutOfBattle, sidesLeft } from "./status.ts";

export const MORALE_OPTIONS = { morale: noted(flag(), { house: true }) };

declare module "./state/battle.ts" {
  interface Options extends Fields<typeof MORALE_OPTIONS> {}
}

const MORALE_DC: Record<MoraleCause, number> = {
  halfHull: 15,
  quarterHull: 20,
  halfCrew: 15,
  leaderLost: 15,
  boarded: 15,
  halfSide: 10,
};

/** The causes that lie in the loss of hull points, or of whatever stands for them. */
export function damageCauses({ value, max }: Gauge): MoraleCause[] {
  const causes = ["halfHull", "quarterHull"] as const;
  return causes.filter((_, index) => 4 * value <= (2 - index) * max);
}

/** It stops and is out of the battle, until someone takes it. A hidden one shows itself, since it has to be seen to give up. */
export function strikeColours(context: CommandContext, vessel: InBattle<Vessel>): void {
  context.rules.vessel.stop?.(vessel);
  vessel.hidden = false;
  Object.assign(vessel.slot, { surrendered: true, defeated: true });
  record(context, "surrendered", vessel, {});
}

export function checksMorale(context: BattleContext, vessel: Vessel): boolean {
  const { battle, rules } = context;
  return (
    battle.options.morale &&
    !vessel.fearless &&
    !rules.vessel.isPlayed(vessel) &&
    !isOutOfBattle(context, vessel)
  );
}

/** On a failure it flees if it can outrun its enemies, and otherwise strikes its colours. */
export function checkMorale(
  context: CommandContext,
  vessel: InBattle<Vessel>,
  cause: MoraleCause | "demand",
  dc: number,
): void {
  const { morale } = context.rules.vessel;
  const modifiers = morale.modifiers(context, vessel).filter(({ value }) => value !== 0);
  const roll = rollD20(sum(modifiers), context.dice, "morale");
  const result = roll.total >= dc ? "holds" : morale.canOutrun(context.battle, vessel) ? "flees" : "strikes";
  record(context, "morale", vessel, { cause, dc, roll, modifiers, result });
  if (result !== "holds") vessel.slot.broken = true;
  if (result === "flees") Object.assign(vessel.slot, { stance: "flee", stanceTarget: null });
  if (result === "strikes") strikeColours(context, vessel);
}

function checkOnce(context: CommandContext, vessel: InBattle<Vessel>, cause: MoraleCause): void {
  if (vessel.slot.moraleChecked.includes(cause) || !checksMorale(context, vessel)) return;
  vessel.slot.moraleChecked.push(cause);
  // No roll could change anything for one that is running already, and can get away.
  if (vessel.slot.broken && context.rules.vessel.morale.canOutrun(context.battle, vessel)) return;
  checkMorale(context, vessel, cause, MORALE_DC[cause]);
}

function testSide(context: CommandContext, lost: Vessel): void {
  const side = inBattle(vesselsOf(context)).filter((other) => !areEnemies(lost, other));
  const out = side.filter((other) => isOutOfBattle(context, other));
  if (2 * out.length >= side.length) for (const vessel of side) checkOnce(context, vessel, "halfSide");
}

/** Tests each vessel that a command concerned. A surrender adds an event, and so goes on to test its side. */
export function testMorale(context: CommandContext): void {
  const { battle, rules, events } = context;
  if (!battle.options.morale || !isUnderWay(battle)) return;
  const tested = new Set<string>();
  for (const event of events) {
    if (event.type === "surrendered") tested.delete(event.ship.id);
    if (sidesLeft(context).length < 2) return;
    for (const id of vesselsIn(event)) {
      const vessel = vesselsOf(context)[id];
      if (!vessel || !isInBattle(vessel) || tested.has(id)) continue;
      tested.add(id);
      if (isOutOfBattle(context, vessel)) testSide(context, vessel);
      else if (checksMorale(context, vessel))
        for (const cause of rules.vessel.morale.causes(battle, vessel)) checkOnce(context, vessel, cause);
    }
  }
}
