import { type CommandOf, list } from "../../../engine/command.ts";
import { diceOf, record, requireGm } from "../../../engine/context.ts";
import { type Modifier, rollD20, sum } from "../../../engine/dice/d20.ts";
import type { EventDetails } from "../../../engine/events.ts";
import { groupsBy } from "../../../engine/plain-data.ts";
import { refuse } from "../../../engine/refusal.ts";
import { Text, VesselId } from "../../../engine/state/fields.ts";
import type { Ranked } from "../../../engine/turn-order.ts";
import { serves } from "../../../engine/viewer.ts";
import { modifiersFor } from "../rolls/modifiers.ts";
import { combatantNamed, combatants, isOut, type ShipInBattle } from "../state/lookup.ts";
import { shipCommand, type ShipCommandContext } from "../state/ship-rules.ts";

/** A group, or a ship on its own: whatever rolls as one. */
type Party = [ShipInBattle, ...ShipInBattle[]];

function gather<T>(items: readonly T[], keyOf: (item: T) => unknown): [T, ...T[]][] {
  return [...groupsBy(items, keyOf).values()];
}

/** Earlier roll-offs stand, so a late arrival never reorders those already in the fight. */
function rollOff(context: ShipCommandContext, tied: Party[], depth: number, rolled: Set<ShipInBattle>): void {
  if (tied.length < 2) return;
  for (const party of tied.filter(([first]) => first.slot.rollOff.length <= depth)) {
    const faces = [...party[0].slot.rollOff, diceOf(context, party[0])(20, "initiative")];
    for (const ship of party) {
      ship.slot.rollOff = [...faces];
      rolled.add(ship);
    }
  }
  for (const still of gather(tied, ([first]) => first.slot.rollOff[depth]))
    rollOff(context, still, depth + 1, rolled);
}

function partiesOf(ships: readonly ShipInBattle[]): Party[] {
  return gather(ships, (ship) => ship.slot.group || ship);
}

function takePlace(ship: ShipInBattle, { initiative, tieBreaks = [], rollOff }: Ranked["slot"]): void {
  Object.assign(ship.slot, { initiative, tieBreaks: [...tieBreaks], rollOff: [...rollOff] });
}

/** A tie with a hidden ship goes untold, since it would give that ship away. */
function tieOf(
  context: ShipCommandContext,
  ship: ShipInBattle,
  level: Party,
): Pick<EventDetails["initiative"], "decidedBy" | "rollOff"> {
  const { group, tieBreaks, rollOff: faces } = ship.slot;
  const rivals = level.filter(
    (other) => other !== ship && !(group && group === other.slot.group) && (ship.hidden || !other.hidden),
  );
  const depths = rivals.map(({ slot }) =>
    tieBreaks.findIndex((figure, depth) => figure !== slot.tieBreaks[depth]),
  );
  if (depths.includes(-1)) return { decidedBy: null, rollOff: [...faces] };
  const decider =
    depths.length > 0 && context.rules.initiative(context.battle, ship).tieBreaks[Math.max(...depths)];
  return { decidedBy: decider ? decider.label : null, rollOff: [] };
}

/** Rolls for these ships and their groups, and settles every tie. A newcomer to a group takes its number. */
export function rollFor(context: ShipCommandContext, ships: readonly ShipInBattle[]): void {
  if (ships.length === 0) return;
  const all = combatants(context.battle);
  const wanted = new Set(ships);
  const rolls = new Map<ShipInBattle, { face: number; modifiers: Modifier[] }>();
  const rolled = new Set<ShipInBattle>();
  for (const party of partiesOf(all)) {
    const asked = party.filter((ship) => wanted.has(ship));
    const [first] = asked;
    if (!first) continue;
    const again = asked.some(({ slot }) => slot.initiative !== null);
    const standing = again ? undefined : party.find(({ slot }) => slot.initiative !== null)?.slot;
    if (standing) {
      for (const ship of asked) takePlace(ship, standing);
    } else {
      const { modifiers: base, tieBreaks } = context.rules.initiative(context.battle, first);
      const modifiers = modifiersFor(context, first, { kind: "initiative", base });
      const { face, total } = rollD20(sum(modifiers), diceOf(context, first), "initiative");
      for (const ship of party) {
        takePlace(ship, { initiative: total, tieBreaks: tieBreaks.map(({ value }) => value), rollOff: [] });
        rolls.set(ship, { face, modifiers });
      }
    }
    for (const ship of standing ? asked : party) rolled.add(ship);
  }
  const levels = gather(
    all.filter((ship) => ship.slot.initiative !== null && !isOut(ship)),
    ({ slot }) => slot.initiative,
  );
  for (const tied of levels.flatMap((level) => gather(level, ({ slot }) => slot.tieBreaks.join()))) {
    rollOff(context, partiesOf(tied), 0, rolled);
  }
  for (const ship of rolled) {
    const { initiative } = ship.slot;
    const level = levels.find(([{ slot }]) => slot.initiative === initiative) ?? [ship];
    const roll = rolls.get(ship) ?? { face: null, modifiers: [] };
    record(context, "initiative", ship, {
      ...roll,
      ...tieOf(context, ship, level),
      initiative: initiative ?? 0,
    });
  }
}

export function rollForNewcomers(context: ShipCommandContext): void {
  rollFor(
    context,
    combatants(context.battle).filter(({ slot }) => slot.initiative === null),
  );
}

/** A roll stands, so only the GM rolls again. */
export function rollInitiative(context: ShipCommandContext, command: CommandOf<"rollInitiative">): void {
  const { viewer } = context;
  const ships = command.ships.map((id) => combatantNamed(context, id));
  for (const ship of ships) {
    if (!serves(viewer, ship)) refuse("notYourShip", { ship: ship.name });
    if (ship.slot.initiative !== null && !viewer.gm) refuse("alreadyRolled", { ship: ship.name });
  }
  rollFor(context, ships);
}

export const group = shipCommand("group", { ships: list(VesselId), name: Text }, (context, command) => {
  requireGm(context);
  const name = command.name.trim();
  for (const ship of command.ships.map((id) => combatantNamed(context, id))) {
    const mate = combatants(context.battle).find((other) => name !== "" && other.slot.group === name);
    ship.slot.group = name;
    if (mate) takePlace(ship, mate.slot);
  }
});
