// A round: everyone declares, everyone rolls, each ship acts, and then the fires burn.
import { gmRefusal } from "../authority.ts";
import type { CommandOf } from "../commands.ts";
import { type Play, record, type Situation } from "../play.ts";
import { insist, type Refusal, refusal, refuse } from "../refusal.ts";
import { type Battle, isUnderWay } from "../state/battle.ts";
import { compareInitiative } from "../turns/order.ts";
import { steer } from "./chase.ts";
import { commandRefusal, holderOf } from "./crew.ts";
import { burn } from "./damage.ts";
import { type Engaged, engaged, fighting, galleonNamed, isEngaged, phaseOf, serves } from "./fleet.ts";
import { rollAsked, rollFor } from "./initiative.ts";
import { obstacleTo } from "./obstacles.ts";

function activeShip(battle: Battle): Engaged | undefined {
  return engaged(battle).find(({ id }) => id === battle.order.active);
}

function unrolled(battle: Battle): Engaged[] {
  return fighting(battle).filter(({ slot }) => slot.initiative === null);
}

function reopenDeclaring({ battle }: Play): void {
  battle.order.active = null;
  for (const { slot } of engaged(battle)) {
    Object.assign(slot, { initiative: null, rollOff: [] });
    slot.declaration.turnOver = false;
  }
}

function beginRound(play: Play, round: number): void {
  const { order } = play.battle;
  Object.assign(order, { round, begunRound: Math.max(order.begunRound, round) });
  for (const { slot } of engaged(play.battle)) {
    slot.previous = slot.declaration.actions.map(({ action }) => ({ ...action }));
    slot.declaration = { actions: [], ready: [], unlocked: false, turnOver: false };
  }
  reopenDeclaring(play);
}

/** A chase goes on though nobody clicked for it. A round that was stepped back to has had its ending. */
function finishRound(play: Play): void {
  const { battle } = play;
  if (battle.order.begunRound <= battle.order.round) {
    if (battle.options.chaseRolls) for (const ship of fighting(battle)) steer(play, ship);
    for (const ship of fighting(battle)) burn(play, ship);
  }
  beginRound(play, battle.order.round + 1);
}

/** A course is left standing, for the other ship's roll or for the round's end. */
function finishTurn(play: Play, ship: Engaged): void {
  const { declaration } = ship.slot;
  const undone = declaration.actions.filter(
    ({ action, status }) => status === "pending" && action.kind !== "steer",
  );
  for (const declared of undone) declared.status = "lost";
  if (undone.length > 0) record(play, "forfeited", ship, { count: undone.length });
  Object.assign(declaration, { turnOver: true, unlocked: false });
}

function advance(play: Play): void {
  const { battle } = play;
  const active = activeShip(battle);
  if (active) finishTurn(play, active);
  rollFor(play, unrolled(battle));
  const [next] = fighting(battle)
    .filter(({ slot }) => !slot.declaration.turnOver)
    .sort(compareInitiative);
  if (!next) return finishRound(play);
  battle.order.active = next.id;
  record(play, "turnBegan", next, { round: battle.order.round });
}

function beginTurnsIfRolled(play: Play): void {
  if (phaseOf(play.battle) === "rolling" && unrolled(play.battle).length === 0) advance(play);
}

export function rollInitiative(play: Play, command: CommandOf<"rollInitiative">): void {
  rollAsked(play, command);
  beginTurnsIfRolled(play);
}

export function start(play: Play): void {
  const { battle } = play;
  insist(gmRefusal(play));
  if (isUnderWay(battle)) refuse("alreadyStarted");
  if (fighting(battle).length === 0) refuse("noShips");
  if (battle.order.begunRound === 0)
    for (const { states } of engaged(battle)) for (const state of Object.values(states)) state.repaired = 0;
  beginRound(play, 1);
}

/** The owner or the helmsman may cut a turn short. Anyone aboard may end one in which nothing is left to do. */
export function endTurnRefusal(situation: Situation, ship: Engaged): Refusal | null {
  const { battle, viewer } = situation;
  const values = { ship: ship.name };
  if (!serves(viewer, ship)) return refusal("notYourShip", values);
  if (!isUnderWay(battle)) return refusal("notStarted");
  if (battle.order.active !== ship.id) return refusal("turnPassed", values);
  if (!commandRefusal(situation, ship, { by: holderOf(battle, ship, "helm")?.id })) return null;
  const busy = ship.slot.declaration.actions.some(
    ({ action, status }) => status === "pending" && !obstacleTo(situation, ship, action),
  );
  return busy ? refusal("Galleon.othersToAct", values) : null;
}

/** While ships declare, it rolls for those that have not and begins the first turn. */
export function endTurn(play: Play, command: CommandOf<"endTurn">): void {
  if (command.ship === undefined) insist(gmRefusal(play));
  else {
    const ship = insist(galleonNamed(play, command.ship));
    insist(isEngaged(ship) ? endTurnRefusal(play, ship) : refusal("notInBattle", { ship: ship.name }));
  }
  if (!isUnderWay(play.battle)) refuse("notStarted");
  if (fighting(play.battle).length === 0) refuse("noShips");
  advance(play);
}

export function endRound(play: Play): void {
  insist(gmRefusal(play));
  if (!isUnderWay(play.battle)) refuse("notStarted");
  finishRound(play);
}

/** Moves the marker and nothing else: to the ship before, or to the declaring, or to the round before. */
export function stepBack(play: Play, { wholeRound }: CommandOf<"stepBack">): void {
  const { battle } = play;
  insist(gmRefusal(play));
  if (!isUnderWay(battle)) refuse("notStarted");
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
  reopenDeclaring(play);
}

/** Picks the round up again after a ship has been removed from the tracker. */
export function resume(play: Play): void {
  const { battle } = play;
  insist(gmRefusal(play));
  if (battle.order.begunRound < battle.order.round) beginRound(play, battle.order.round);
  else if (activeShip(battle)?.slot.declaration.turnOver) advance(play);
  else beginTurnsIfRolled(play);
}
