import { type Modifier, rollD20, sum } from "../../rules/d20.ts";
import { gmRefusal } from "../authority.ts";
import type { CommandOf } from "../commands.ts";
import type { EventDetails } from "../events.ts";
import { type Play, record, shipNamed } from "../play.ts";
import { insist, refuse } from "../refusal.ts";
import { isOut } from "../state/battle.ts";
import { hasCrewAboard } from "../viewer.ts";
import { type Combatant, combatants, type Ranked } from "./order.ts";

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

function partiesOf(ships: readonly Combatant[]): Party[] {
  return gather(ships, (ship) => ship.slot.group || ship);
}

function takePlace(ship: Combatant, { initiative, tieBreaks = [], rollOff }: Ranked["slot"]): void {
  Object.assign(ship.slot, { initiative, tieBreaks: [...tieBreaks], rollOff: [...rollOff] });
}

/** A tie with a hidden ship goes untold, since it would give that ship away. */
function tieOf(
  play: Play,
  ship: Combatant,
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
    depths.length > 0 && play.rules.initiative(play.battle, ship).tieBreaks[Math.max(...depths)];
  return { decidedBy: decider ? decider.label : null, rollOff: [] };
}

/** Rolls for these ships and their groups, and settles every tie. A newcomer to a group takes its number. */
export function rollFor(play: Play, ships: readonly Combatant[]): void {
  if (ships.length === 0) return;
  const all = combatants(play.battle);
  const wanted = new Set(ships);
  const rolls = new Map<Combatant, { face: number; modifiers: Modifier[] }>();
  const rolled = new Set<Combatant>();
  for (const party of partiesOf(all)) {
    const asked = party.filter((ship) => wanted.has(ship));
    const [first] = asked;
    if (!first) continue;
    const again = asked.some(({ slot }) => slot.initiative !== null);
    const standing = again ? undefined : party.find(({ slot }) => slot.initiative !== null)?.slot;
    if (standing) {
      for (const ship of asked) takePlace(ship, standing);
    } else {
      const { modifiers, tieBreaks } = play.rules.initiative(play.battle, first);
      const { face, total } = rollD20(sum(modifiers), play.dice, "initiative");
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
    rollOff(play, partiesOf(tied), 0, rolled);
  }
  for (const ship of rolled) {
    const { initiative } = ship.slot;
    const level = levels.find(([{ slot }]) => slot.initiative === initiative) ?? [ship];
    const roll = rolls.get(ship) ?? { face: null, modifiers: [] };
    record(play, "initiative", ship, { ...roll, ...tieOf(play, ship, level), initiative: initiative ?? 0 });
  }
}

export function rollForNewcomers(play: Play): void {
  rollFor(
    play,
    combatants(play.battle).filter(({ slot }) => slot.initiative === null),
  );
}

export function combatantNamed(play: Play, id: string): Combatant {
  const ship = shipNamed(play, id);
  return ship.slot ? (ship as Combatant) : refuse("notInBattle", { ship: ship.name });
}

/** A roll stands, so only the GM rolls again. */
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
  for (const ship of command.ships.map((id) => combatantNamed(play, id))) {
    const mate = combatants(play.battle).find((other) => name !== "" && other.slot.group === name);
    ship.slot.group = name;
    if (mate) takePlace(ship, mate.slot);
  }
}
