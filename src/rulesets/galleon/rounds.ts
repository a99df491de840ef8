// A round: everyone declares, everyone rolls, each ship acts, and then the fires burn.
import type { CommandOf } from "../../engine/command.ts";
import { orNotInBattle, record, requireGm, requireUnderWay } from "../../engine/context.ts";
import { orRefuse, type Refusal, refusal, refuse } from "../../engine/refusal.ts";
import type { BattleContext, CommandContext } from "../../engine/ruleset.ts";
import { holdAutopilot } from "../../engine/shared-commands.ts";
import { type Battle, isUnderWay } from "../../engine/state/battle.ts";
import { inBattle } from "../../engine/state/vessel.ts";
import { compareInitiative } from "../../engine/turn-order.ts";
import { serves } from "../../engine/viewer.ts";
import { actionRefusal } from "./action-refusals.ts";
import { steer } from "./chase.ts";
import type { CrewAction } from "./combat-state.ts";
import { crewCommandRefusal, holderOf } from "./crew.ts";
import { burn } from "./damage.ts";
import { rollAsked, rollFor } from "./initiative.ts";
import { fighting, type GalleonInBattle, galleonNamed, phaseOf } from "./lookup.ts";

function activeShip(battle: Battle): GalleonInBattle | undefined {
  return inBattle(battle.galleons).find(({ id }) => id === battle.order.active);
}

function unrolled(battle: Battle): GalleonInBattle[] {
  return fighting(battle).filter(({ slot }) => slot.initiative === null);
}

function reopenDeclaring({ battle }: CommandContext): void {
  battle.order.active = null;
  for (const { slot } of inBattle(battle.galleons)) {
    Object.assign(slot, { initiative: null, rollOff: [] });
    slot.declaration.turnOver = false;
  }
}

function beginRound(context: CommandContext, round: number): void {
  const { order } = context.battle;
  holdAutopilot(context, () => false);
  Object.assign(order, { round, begunRound: Math.max(order.begunRound, round) });
  for (const { slot } of inBattle(context.battle.galleons)) {
    slot.previous = slot.declaration.actions.map(({ action }) => ({ ...action }));
    slot.declaration = { actions: [], ready: [], unlocked: false, turnOver: false };
  }
  reopenDeclaring(context);
}

/** A chase goes on though nobody clicked for it. A round that was stepped back to has had its ending. */
export function endRound(context: CommandContext): void {
  const { battle } = context;
  if (battle.order.begunRound <= battle.order.round) {
    if (battle.options.chaseRolls) for (const ship of fighting(battle)) steer(context, ship);
    for (const ship of fighting(battle)) burn(context, ship);
  }
  beginRound(context, battle.order.round + 1);
}

/** A course is left standing, for the other ship's roll or for the round's end. */
function finishTurn(context: CommandContext, ship: GalleonInBattle): void {
  const { declaration } = ship.slot;
  const undone = declaration.actions.filter(
    ({ action, status }) => status === "pending" && action.kind !== "steer",
  );
  for (const declared of undone) declared.status = "lost";
  if (undone.length > 0) record(context, "forfeited", ship, { count: undone.length });
  Object.assign(declaration, { turnOver: true, unlocked: false });
}

function advance(context: CommandContext): void {
  const { battle } = context;
  const active = activeShip(battle);
  holdAutopilot(context, () => false);
  if (active) finishTurn(context, active);
  rollFor(context, unrolled(battle));
  const [next] = fighting(battle)
    .filter(({ slot }) => !slot.declaration.turnOver)
    .sort(compareInitiative);
  if (!next) return endRound(context);
  battle.order.active = next.id;
  record(context, "turnBegan", next, { round: battle.order.round });
}

function beginTurnsIfRolled(context: CommandContext): void {
  if (phaseOf(context.battle) === "rolling" && unrolled(context.battle).length === 0) advance(context);
}

export function rollInitiative(context: CommandContext, command: CommandOf<"rollInitiative">): void {
  rollAsked(context, command);
  holdAutopilot(context, ({ id, slot }) => !!slot?.held && id === context.battle.order.active);
  beginTurnsIfRolled(context);
}

export function start(context: CommandContext): void {
  const { battle } = context;
  if (fighting(battle).length === 0) refuse("noShips");
  if (battle.order.begunRound === 0)
    for (const { states } of inBattle(battle.galleons))
      for (const state of Object.values(states)) state.repaired = 0;
  beginRound(context, 1);
}

/** What a ship has declared, and could still carry out. */
export function actionsLeft(context: BattleContext, ship: GalleonInBattle): CrewAction[] {
  return ship.slot.declaration.actions.flatMap(({ action, status }) =>
    status === "pending" && !actionRefusal(context, ship, action) ? action : [],
  );
}

/** The owner or the helmsman may cut a turn short. Anyone aboard may end one in which nothing is left to do. */
export function endTurnRefusal(context: BattleContext, ship: GalleonInBattle): Refusal | null {
  const { battle, viewer } = context;
  const values = { ship: ship.name };
  if (!serves(viewer, ship)) return refusal("notYourShip", values);
  if (!isUnderWay(battle)) return refusal("notStarted");
  if (battle.order.active !== ship.id) return refusal("turnPassed", values);
  if (!crewCommandRefusal(context, ship, { by: holderOf(battle, ship, "helm")?.id })) return null;
  return actionsLeft(context, ship).length > 0 ? refusal("Galleon.othersToAct", values) : null;
}

/** While ships declare, it rolls for those that have not and begins the first turn. */
export function endTurn(context: CommandContext, command: CommandOf<"endTurn">): void {
  if (command.ship === undefined) requireGm(context);
  else {
    const ship = orRefuse(galleonNamed(context, command.ship));
    orRefuse(endTurnRefusal(context, orRefuse(orNotInBattle(ship))));
  }
  requireUnderWay(context);
  if (fighting(context.battle).length === 0) refuse("noShips");
  advance(context);
}

/** Moves the marker and nothing else: to the ship before, or to the declaring, or to the round before. */
export function stepBack(context: CommandContext, { wholeRound }: CommandOf<"stepBack">): void {
  const { battle } = context;
  holdAutopilot(context, () => true);
  const earlier = fighting(battle)
    .filter(({ slot }) => slot.declaration.turnOver)
    .sort(compareInitiative)
    .at(-1);
  if (earlier && !wholeRound) {
    earlier.slot.declaration.turnOver = false;
    battle.order.active = earlier.id;
    return;
  }
  if (wholeRound || phaseOf(battle) === "declaring") battle.order.round--;
  reopenDeclaring(context);
}

/** Picks the round up again after a ship has been removed from the tracker. */
export function resume(context: CommandContext): void {
  const { battle } = context;
  if (battle.order.begunRound < battle.order.round) beginRound(context, battle.order.round);
  else if (activeShip(battle)?.slot.declaration.turnOver) advance(context);
  else beginTurnsIfRolled(context);
}
