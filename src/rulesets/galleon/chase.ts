import { diceOf, record } from "../../engine/context.ts";
import { itemise, type Modifier, rollD20, sum } from "../../engine/dice/d20.ts";
import { crewRef, vesselRef } from "../../engine/events.ts";
import type { CommandContext } from "../../engine/ruleset.ts";
import type { Battle } from "../../engine/state/battle.ts";
import { isUp, type Person } from "../../engine/state/person.ts";
import type { CrewActionOf, DeclaredAction } from "./combat-state.ts";
import { doerOf, handsAboard, holderOf, skillOf } from "./crew.ts";
import type { CrewRoll } from "./events.ts";
import { changeTrack, enemiesOf, type GalleonInBattle, trackBetween } from "./lookup.ts";
import { isAdrift } from "./modules.ts";
import { type ChaseCourse, chaseStep, TRACK } from "./tables.ts";

type Steering = DeclaredAction & { action: CrewActionOf<"steer"> };

function steering({ slot }: GalleonInBattle): Steering | undefined {
  return slot.declaration.actions.find((one): one is Steering => one.action.kind === "steer");
}

/** Null if it has declared none toward that ship. */
function courseToward(ship: GalleonInBattle, other: GalleonInBattle): ChaseCourse | null {
  const action = steering(ship)?.action;
  return action && (action.course === "flee" || (action.target ?? other.id) === other.id)
    ? action.course
    : null;
}

/** Whoever declared the course, or else whoever holds the helm. Undefined for a nameless hand. */
function helmsmanOf(battle: Battle, ship: GalleonInBattle): Person | undefined {
  const declared = steering(ship);
  const person = declared ? doerOf(battle, declared.action) : holderOf(battle, ship, "helm");
  return person && isUp(person) ? person : undefined;
}

function isSteered(battle: Battle, ship: GalleonInBattle): boolean {
  return !isAdrift(ship) && (helmsmanOf(battle, ship) !== undefined || handsAboard(battle, ship) > 0);
}

export function chaseModifiers(
  ship: GalleonInBattle,
  helmsman: Person | undefined,
  situational = 0,
): Modifier[] {
  return itemise(
    skillOf(ship, helmsman, "driving"),
    { label: "speedRating", value: ship.speedRating },
    { label: "situational", value: situational },
  );
}

function rollChase(
  context: CommandContext,
  ship: GalleonInBattle,
  purpose: "check" | "opposed",
  situational: number,
): CrewRoll {
  const helmsman = helmsmanOf(context.battle, ship);
  const modifiers = chaseModifiers(ship, helmsman, situational);
  const { face, total } = rollD20(sum(modifiers), diceOf(context, ship), purpose);
  return { by: crewRef(ship, "helm", helmsman), faces: [face], modifiers, total };
}

/** The enemies against which its helm has yet to be tried this round. */
function rivalsOf(battle: Battle, ship: GalleonInBattle): GalleonInBattle[] {
  return enemiesOf(battle, ship).filter((other) => {
    const { round, grappled, end } = trackBetween(ship, other);
    return round < battle.order.round && !grappled && end === null;
  });
}

function leaveIfClear(context: CommandContext, ship: GalleonInBattle): void {
  if (enemiesOf(context.battle, ship).some((other) => trackBetween(ship, other).end !== "escaped")) return;
  ship.slot.defeated = true;
  record(context, "left", ship, {});
}

function contest(
  context: CommandContext,
  ship: GalleonInBattle,
  other: GalleonInBattle,
  situational: number,
): void {
  const pair = [ship, other];
  const courses = [courseToward(ship, other), courseToward(other, ship)];
  if (courses.every((course) => (course ?? "hold") === "hold")) return;
  const fleeing = pair.filter((_, index) => courses[index] === "flee");
  const steered = pair.map((one) => isSteered(context.battle, one));
  const parting = fleeing.length === 2 && !steered.includes(false);
  const rolls =
    parting || steered.includes(false)
      ? []
      : [rollChase(context, ship, "check", situational), rollChase(context, other, "opposed", 0)];
  const [own = 0, theirs = 0] = rolls.length > 0 ? rolls.map(({ total }) => total) : steered.map(Number);
  const winner = own === theirs || parting ? undefined : Number(theirs > own);
  // A ship with no orders gives chase to one that runs.
  const course = winner === undefined ? "hold" : (courses[winner] ?? (fleeing.length > 0 ? "close" : "hold"));

  const before = trackBetween(ship, other).distance;
  const after = parting
    ? { distance: TRACK.escaped, end: "escaped" as const }
    : chaseStep(before, course, fleeing.length > 0);
  changeTrack(ship, other, { ...after, round: context.battle.order.round });
  record(context, "chase", ship, {
    target: vesselRef(other),
    fleeing: fleeing.map(({ name }) => name),
    drifting: pair.filter((_, index) => !steered[index]).map(({ name }) => name),
    rolls,
    winner: winner === undefined ? null : (pair[winner]?.name ?? null),
    before,
    ...after,
  });
  if (after.end === "escaped")
    for (const one of fleeing) if (isSteered(context.battle, one)) leaveIfClear(context, one);
}

/** One opposed roll a round for each pair. It spends the other ship's course too, if that has no more to roll. */
export function steer(context: CommandContext, ship: GalleonInBattle, situational = 0): void {
  for (const other of rivalsOf(context.battle, ship)) {
    if (ship.slot.defeated) return;
    contest(context, ship, other, situational);
    const theirs = steering(other);
    if (theirs?.status === "pending" && rivalsOf(context.battle, other).length === 0) theirs.status = "done";
  }
}
