import { type Modifier, sum } from "../../rules/d20.ts";
import type { Facing } from "../../rules/facing.ts";
import { FINISH_BONUS, OPEN_SPACE_BONUS, sightingDistance } from "../../rules/skill-based/detection.ts";
import { FACING_BONUS } from "../../rules/skill-based/ships.ts";
import { gmRefusal } from "../authority.ts";
import type { CommandOf } from "../commands.ts";
import { helmsman, presentAt } from "../crew/posts.ts";
import { type EventDetails, shipRef } from "../events.ts";
import { bearingBetween, facingShown } from "../gunnery/bearing.ts";
import { speedOf } from "../helm/handling.ts";
import { type Play, record } from "../play.ts";
import { insist, refuse } from "../refusal.ts";
import { areEnemies, isOut, isUnderWay, sideOf } from "../state/battle.ts";
import { combatantNamed } from "../turns/initiative.ts";
import { type Combatant, combatants } from "../turns/order.ts";
import { sizeOf } from "./defence.ts";
import { rollSkill, skillModifiers } from "./skills.ts";

type Approach = Partial<NonNullable<CommandOf<"encounter">["approaches"]>[number]>;

function rollWatch(
  play: Play,
  ship: Combatant,
  { hiding, finish = "bright", hide = 0, spot = 0 }: Approach,
): void {
  const [lookout] = presentAt(play.battle, ship, "lookout");
  const atHelm = helmsman(play.battle, ship);
  const looking = skillModifiers(
    lookout,
    "spot",
    { label: "openSpace", value: OPEN_SPACE_BONUS },
    { label: "situational", value: spot },
  );
  const cover = [
    { label: "finish", value: FINISH_BONUS[finish] },
    { label: "situational", value: hide },
  ];
  const stealth = skillModifiers(
    atHelm,
    "hide",
    { label: "speed", value: -Math.abs(speedOf(play.battle, ship)) },
    ...cover,
  );
  const rolls = {
    spot: rollSkill(play, lookout, looking),
    hide: hiding ? rollSkill(play, atHelm, stealth, "opposed") : null,
  };
  ship.slot.watch = { spot: rolls.spot.total, hide: rolls.hide?.total ?? sum(cover) };
  record(play, "watch", ship, rolls);
}

/** How far off one ship sees another, by the rolls that they made and the face that is shown now. */
export function sightline(
  ship: Combatant,
  target: Combatant,
  declared: Facing = "beam",
): Omit<EventDetails["sightline"], "target"> {
  const modifiers: Modifier[] = [
    { label: "size", value: sizeOf(target) },
    { label: "facing", value: 0 - FACING_BONUS[facingShown(ship, target) ?? declared] },
  ];
  const spot = (ship.slot.watch?.spot ?? 0) + sum(modifiers);
  const hide = target.slot.watch?.hide ?? 0;
  return { spot, hide, modifiers, hexes: sightingDistance(spot - hide) };
}

/** Whether the players' ships, or in a battle with none any enemy, have yet to see a ship. */
export function isVeiled(fleet: readonly Combatant[], { played, slot }: Combatant): boolean {
  const players = fleet.filter((other) => other.played);
  return (
    !played && slot.unseenBy.length > 0 && players.every((other) => slot.unseenBy.includes(sideOf(other)))
  );
}

/** Whether the GM hid the ship, before the encounter rolls or where they do not hide it. */
export function isHiddenByHand(fleet: readonly Combatant[], ship: Combatant): boolean {
  return ship.hidden && (ship.slot.hiddenByHand || !isVeiled(fleet, ship));
}

/**
 * Every lookout rolls Spot, and every helmsman who hides rolls Hide. A ship that one sees is known to its side.
 * A ship that the GM hid by hand stays hidden, whatever is rolled.
 * With no map and no distance given, they meet where the first of them sees the other.
 */
export function encounter(play: Play, command: CommandOf<"encounter">): void {
  insist(gmRefusal(play));
  if (isUnderWay(play.battle)) refuse("alreadyStarted");
  const fleet = combatants(play.battle).filter((ship) => !isOut(ship));
  const approaches = new Map(command.approaches?.map((one) => [combatantNamed(play, one.ship).id, one]));
  const pairs = fleet.flatMap((ship) =>
    fleet.filter((other) => areEnemies(ship, other)).map((target) => ({ ship, target })),
  );
  if (pairs.length === 0) refuse("noEnemies");

  for (const ship of fleet) ship.slot.hiddenByHand = isHiddenByHand(fleet, ship);
  for (const ship of fleet) rollWatch(play, ship, approaches.get(ship.id) ?? {});
  const lines = pairs.map((pair) => ({
    ...pair,
    line: sightline(pair.ship, pair.target, approaches.get(pair.target.id)?.facing),
  }));
  const apart = command.hexes ?? lines.reduce((most, { line }) => Math.max(most, line.hexes ?? 0), 0);
  const meet = command.hexes !== undefined || lines.some(({ line }) => line.hexes !== null);
  for (const { slot, position } of fleet) slot.range = meet && !position ? apart : null;
  for (const { ship, target, line } of lines)
    record(play, "sightline", ship, { target: shipRef(target), ...line });
  for (const target of fleet) {
    const lookers = lines.filter((one) => one.target === target);
    const seeing = lookers.filter(
      ({ ship, line }) => (line.hexes ?? -1) >= (bearingBetween(ship, target)?.hexes ?? apart),
    );
    const sides = (some: typeof lookers): string[] => [...new Set(some.map(({ ship }) => sideOf(ship)))];
    target.slot.unseenBy = sides(lookers).filter((side) => !sides(seeing).includes(side));
  }
  for (const ship of fleet) ship.hidden = ship.slot.hiddenByHand || isVeiled(fleet, ship);
}
