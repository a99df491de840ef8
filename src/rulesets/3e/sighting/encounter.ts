import { uniq } from "es-toolkit";
import * as v from "valibot";
import { type CommandOf, list, modifier } from "../../../engine/command.ts";
import { record, requireGm } from "../../../engine/context.ts";
import { sum } from "../../../engine/dice/d20.ts";
import { type EventDetails, vesselRef } from "../../../engine/events.ts";
import { refuse } from "../../../engine/refusal.ts";
import { isUnderWay } from "../../../engine/state/battle.ts";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import { VesselId, whole } from "../../../engine/state/fields.ts";
import { areEnemies, sideOf } from "../../../engine/state/vessel.ts";
import { isUnseenByPlayers } from "../crew/permissions.ts";
import { helmsman, presentAt } from "../crew/posts.ts";
import { bearingBetween, facingShown } from "../gunnery/bearing.ts";
import { speedOf } from "../helm/handling.ts";
import { type Facing, FACINGS } from "../hexes/arcs.ts";
import { rollSkill, skillRoll } from "../rolls/checks.ts";
import { modifiersFor } from "../rolls/modifiers.ts";
import { combatantNamed, combatants, isOut, type ShipInBattle } from "../state/lookup.ts";
import { shipCommand, type ShipCommandContext, type ShipContext } from "../state/ship-rules.ts";
import { lineBetween } from "../terrain/line-of-fire.ts";
import {
  FACING_BONUS,
  FINISH_BONUS,
  FINISHES,
  OPEN_SPACE_BONUS,
  sightingDistance,
  sizeOf,
} from "./tables.ts";

type Approach = Partial<NonNullable<CommandOf<"encounter">["approaches"]>[number]>;

function rollWatch(
  context: ShipCommandContext,
  ship: ShipInBattle,
  { hiding, finish = "bright", hide = 0, spot = 0 }: Approach,
): void {
  const [lookout] = presentAt(context.battle, ship, "lookout");
  const atHelm = helmsman(context.battle, ship);
  const looking = skillRoll(
    lookout,
    "spot",
    undefined,
    { label: "openSpace", value: OPEN_SPACE_BONUS },
    { label: "situational", value: spot },
  );
  const cover = [
    { label: "finish", value: FINISH_BONUS[finish] },
    { label: "situational", value: hide },
  ];
  const stealth = skillRoll(
    atHelm,
    "hide",
    undefined,
    { label: "speed", value: -Math.abs(speedOf(context.battle, ship)) },
    ...cover,
  );
  const rolls = {
    spot: rollSkill(context, ship, looking),
    hide: hiding ? rollSkill(context, ship, stealth, "opposed") : null,
  };
  ship.slot.watch = { spot: rolls.spot.total, hide: rolls.hide?.total ?? sum(cover) };
  record(context, "watch", ship, rolls);
}

/** How far off one ship sees another, by the rolls that they made the face that is shown now and what lies between. */
export function sightline(
  context: ShipContext,
  ship: ShipInBattle,
  target: ShipInBattle,
  declared: Facing = "beam",
): Omit<EventDetails["sightline"], "target"> {
  const line = lineBetween(context.battle, ship, target);
  const base = [
    { label: "size", value: sizeOf(target) },
    { label: "facing", value: 0 - FACING_BONUS[facingShown(context.rules, ship, target) ?? declared] },
  ];
  const modifiers = modifiersFor(context, ship, { kind: "sighting", base, line });
  const spot = (ship.slot.watch?.spot ?? 0) + sum(modifiers);
  const hide = target.slot.watch?.hide ?? 0;
  return {
    spot,
    hide,
    modifiers,
    hexes: line.blockedBy ? null : sightingDistance(spot - hide, context.rules.hexFeet),
  };
}

/** Whether the GM hid the ship, before the encounter rolls or where they do not hide it. */
export function isHiddenByHand(fleet: readonly ShipInBattle[], ship: ShipInBattle): boolean {
  return ship.hidden && (ship.slot.hiddenByHand || !isUnseenByPlayers(fleet, ship));
}

const ApproachSchema = v.strictObject({
  ship: VesselId,
  hiding: v.optional(v.boolean()),
  finish: v.optional(v.picklist(FINISHES)),
  /** The GM's modifiers, for colour, darkness and the like. */
  hide: modifier,
  spot: modifier,
  /** The face that it shows, where no map tells. */
  facing: v.optional(v.picklist(FACINGS)),
});

/**
 * Every lookout rolls Spot, and every helmsman who hides rolls Hide. A ship that one sees is known to its side.
 * A ship that the GM hid by hand stays hidden, whatever is rolled.
 * With no map and no distance given, they meet where the first of them sees the other.
 */
export const encounter = shipCommand(
  "encounter",
  { approaches: v.optional(list(ApproachSchema)), hexes: v.optional(whole(BOUNDS.hexes)) },
  (context, command) => {
    requireGm(context);
    if (isUnderWay(context.battle)) refuse("alreadyStarted");
    const fleet = combatants(context.battle).filter((ship) => !isOut(ship));
    const approaches = new Map(command.approaches?.map((one) => [combatantNamed(context, one.ship).id, one]));
    const pairs = fleet.flatMap((ship) =>
      fleet.filter((other) => areEnemies(ship, other)).map((target) => ({ ship, target })),
    );
    if (pairs.length === 0) refuse("noEnemies");

    for (const ship of fleet) ship.slot.hiddenByHand = isHiddenByHand(fleet, ship);
    for (const ship of fleet) rollWatch(context, ship, approaches.get(ship.id) ?? {});
    const lines = pairs.map((pair) => ({
      ...pair,
      line: sightline(context, pair.ship, pair.target, approaches.get(pair.target.id)?.facing),
    }));
    const apart = command.hexes ?? lines.reduce((most, { line }) => Math.max(most, line.hexes ?? 0), 0);
    const meet = command.hexes !== undefined || lines.some(({ line }) => line.hexes !== null);
    for (const { slot, position } of fleet) slot.range = meet && !position ? apart : null;
    for (const { ship, target, line } of lines)
      record(context, "sightline", ship, { target: vesselRef(target), ...line });
    for (const target of fleet) {
      const lookers = lines.filter((one) => one.target === target);
      const seeing = lookers.filter(
        ({ ship, line }) =>
          (line.hexes ?? -1) >= (bearingBetween(context.rules, ship, target)?.hexes ?? apart),
      );
      const sides = (some: typeof lookers): string[] => uniq(some.map(({ ship }) => sideOf(ship)));
      target.slot.unseenBy = sides(lookers).filter((side) => !sides(seeing).includes(side));
    }
    for (const ship of fleet) ship.hidden = ship.slot.hiddenByHand || isUnseenByPlayers(fleet, ship);
  },
);
