import { gmRefusal } from "../authority.ts";
import type { CommandOf } from "../commands.ts";
import { type Play, record, shipNamed } from "../play.ts";
import { insist, refuse } from "../refusal.ts";
import { hasCrewAboard } from "../viewer.ts";
import { type Combatant, combatants } from "./order.ts";

/** A group, or a ship on its own: whatever rolls as one. */
type Party = [Combatant, ...Combatant[]];

function gather<T>(items: readonly T[], keyOf: (item: T) => unknown): [T, ...T[]][] {
  const groups = new Map<unknown, [T, ...T[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}

/** Earlier roll-offs stand, so a late arrival never reorders those already in the fight. */
function rollOff(play: Play, tied: Party[], depth: number, rolled: Set<Combatant>): void {
  if (tied.length < 2) return;
  for (const party of tied.filter(([first]) => first.slot.rollOff.length <= depth)) {
    const faces = [...party[0].slot.rollOff, play.dice(20, "initiative")];
    for (const ship of party) {
      ship.slot.rollOff = [...faces];
      rolled.add(ship);
    }
  }
  for (const still of gather(tied, ([first]) => first.slot.rollOff[depth]))
    rollOff(play, still, depth + 1, rolled);
}

/** Rolls for these ships and their groups, and rolls off every tie. A newcomer to a group takes its number. */
export function rollFor(play: Play, ships: readonly Combatant[]): void {
  const all = combatants(play.battle);
  const faces = new Map<Combatant, number>();
  const rolled = new Set<Combatant>();
  for (const party of gather(all, (ship) => ship.slot.group || ship)) {
    const asked = party.filter((ship) => ships.includes(ship));
    if (asked.length === 0) continue;
    const again = asked.some(({ slot }) => slot.initiative !== null);
    const standing = again ? undefined : party.find(({ slot }) => slot.initiative !== null)?.slot;
    const initiative = standing?.initiative ?? play.dice(20, "initiative");
    for (const ship of standing ? asked : party) {
      Object.assign(ship.slot, { initiative, rollOff: [...(standing?.rollOff ?? [])] });
      if (!standing) faces.set(ship, initiative);
      rolled.add(ship);
    }
  }
  const placed = all.filter(({ slot }) => slot.initiative !== null);
  for (const level of gather(placed, ({ slot }) => slot.initiative)) {
    rollOff(
      play,
      gather(level, (ship) => ship.slot.group || ship),
      0,
      rolled,
    );
  }
  for (const ship of rolled) {
    const { initiative, rollOff: tieBreaks } = ship.slot;
    record(play, "initiative", ship, {
      face: faces.get(ship) ?? null,
      rollOff: [...tieBreaks],
      initiative: initiative ?? 0,
    });
  }
}

export function rollForNewcomers(play: Play): void {
  rollFor(
    play,
    combatants(play.battle).filter(({ slot }) => slot.initiative === null),
  );
}

function combatantNamed(play: Play, id: string): Combatant {
  const ship = shipNamed(play, id);
  return ship.slot ? (ship as Combatant) : refuse("notInBattle", { ship: ship.name });
}

/** The order stands for the whole fight, so only the GM rolls again. */
export function rollInitiative(play: Play, command: CommandOf<"rollInitiative">): void {
  const { viewer } = play;
  const ships = command.ships.map((id) => combatantNamed(play, id));
  for (const ship of ships) {
    if (!viewer.owns(ship.id) && !hasCrewAboard(viewer, ship)) refuse("notYourShip", { ship: ship.name });
    if (ship.slot.initiative !== null && !viewer.gm) refuse("alreadyRolled", { ship: ship.name });
  }
  rollFor(play, ships);
}

export function group(play: Play, command: CommandOf<"group">): void {
  insist(gmRefusal(play));
  const name = command.name.trim();
  for (const { slot } of command.ships.map((id) => combatantNamed(play, id))) {
    const mate = combatants(play.battle).find((other) => name !== "" && other.slot.group === name);
    slot.group = name;
    if (mate) Object.assign(slot, { initiative: mate.slot.initiative, rollOff: [...mate.slot.rollOff] });
  }
}
