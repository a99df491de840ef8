import * as v from "valibot";
import { overridable, record } from "../../../engine/context.ts";
import { vesselRef } from "../../../engine/events.ts";
import { orRefuse, type Refusal, refusal, refuse } from "../../../engine/refusal.ts";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import { Id, VesselId, whole } from "../../../engine/state/fields.ts";
import { publicName } from "../../../engine/viewer.ts";
import { freeCrew, hasTried, noteAttempt, spendActions } from "../crew/actions.ts";
import { outRefusal, ownShipRefusal, reachRefusal, turnRefusal } from "../crew/permissions.ts";
import { grappleWith, inflict, lift } from "../damage/conditions.ts";
import { bearingBetween, knownRange, noteContact } from "../gunnery/bearing.ts";
import { presentSpeed, speedOf } from "../helm/handling.ts";
import { halt } from "../helm/steering.ts";
import { thoseWhoFail } from "../rolls/checks.ts";
import { capabilityRefusal, shipNamed } from "../state/lookup.ts";
import { type Crewman, shipCommand, type ShipCommandContext, type ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { linesToHold } from "./tables.ts";

/** Each ship carries the grapple as a condition, with the same count of lines. */
export function lashTogether(context: ShipCommandContext, ship: Ship, target: Ship, lines: number): void {
  for (const [held, other] of [
    [ship, target],
    [target, ship],
  ] as const) {
    const [, existing] = grappleWith(held, other) ?? [];
    if (existing) existing.lines += lines;
    else inflict(context, held, { kind: "grappled", cause: publicName(ship), subject: other.id, lines });
    halt(context, held);
  }
  noteContact(ship, target);
}

/** Where nothing measures the distance, the table's word is taken. */
export function alongsideRefusal(
  { rules }: ShipContext,
  ship: Ship,
  target: Ship,
  declared = 0,
): Refusal | null {
  const hexes = bearingBetween(rules, ship, target)?.hexes ?? declared;
  return rules.alongside(ship, target, hexes) ? null : refusal("notAlongside", { ship: target.name });
}

/** Who could throw lines at the target now. A wreck can be grappled, to take it in tow or board it. */
export function throwers(
  context: ShipContext,
  ship: Ship,
  target: Ship,
  hexes?: number,
): Crewman[] | Refusal {
  const thrown = hasTried(context, ship, "grapple") ? refusal("thrownAlready", { ship: ship.name }) : null;
  const refused =
    outRefusal(ship) ??
    turnRefusal(context, ship) ??
    reachRefusal(ship, target) ??
    alongsideRefusal(context, ship, target, knownRange(context.rules, ship, target, hexes) ?? 0) ??
    thrown;
  return (
    ownShipRefusal(ship, target) ??
    capabilityRefusal(ship, "grapple") ??
    capabilityRefusal(target, "grapple") ??
    overridable(context, refused) ??
    freeCrew(context, ship, true)
  );
}

/** Too few lines to hold the ships together simply part. */
export const grapple = shipCommand(
  "grapple",
  {
    ship: VesselId,
    target: VesselId,
    throwers: v.optional(whole(BOUNDS.throwers)),
    hexes: v.optional(whole(BOUNDS.hexes)),
  },
  (context, command) => {
    const ship = shipNamed(context, command.ship);
    const target = shipNamed(context, command.target);
    const free = orRefuse(throwers(context, ship, target, command.hexes));
    const crew = free.slice(-(command.throwers ?? free.length));
    noteAttempt(context, ship, "grapple");
    spendActions(context, ship, crew);

    const { battle } = context;
    const dc = 8 + Math.abs(presentSpeed(battle, ship) - speedOf(battle, target));
    record(context, "linesThrown", ship, { target: vesselRef(target) });
    const caught =
      crew.length - thoseWhoFail(context, ship, crew, { test: "throw", reason: "grapple", dc }).length;
    const lines = caught + (grappleWith(ship, target)?.[1].lines ?? 0);
    const needed = linesToHold(ship.tons, target.tons);
    record(context, "lines", ship, { target: vesselRef(target), change: caught, lines, needed });
    if (lines >= needed) lashTogether(context, ship, target, caught);
  },
);

export function cutters(context: ShipContext, ship: Ship): Crewman[] | Refusal {
  return overridable(context, turnRefusal(context, ship)) ?? freeCrew(context, ship);
}

/** One crew action cuts one line. The ships come free when too few are left to hold them. */
export const cutLines = shipCommand("cutLines", { ship: VesselId, condition: Id }, (context, command) => {
  const ship = shipNamed(context, command.ship);
  const held = ship.conditions[command.condition];
  if (held?.kind !== "grappled") refuse("noSuchCondition", { ship: ship.name });
  const other = context.battle.ships[held.subject ?? ""];
  const needed = other ? linesToHold(ship.tons, other.tons) : 1;
  const crew = orRefuse(cutters(context, ship)).slice(-Math.max(1, held.lines - needed + 1));
  spendActions(context, ship, crew);

  const lines = Math.max(0, held.lines - crew.length);
  held.lines = lines;
  const [, mirror] = (other && grappleWith(other, ship)) ?? [];
  if (mirror) mirror.lines = lines;
  record(context, "lines", ship, { target: vesselRef(other ?? ship), change: -crew.length, lines, needed });
  if (lines < needed) lift(context, ship, command.condition);
});
