import * as v from "valibot";
import { modifier } from "../../../engine/command.ts";
import { gmRefusal, record } from "../../../engine/context.ts";
import { vesselRef } from "../../../engine/events.ts";
import { orRefuse } from "../../../engine/refusal.ts";
import { isUnderWay } from "../../../engine/state/battle.ts";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import { VesselId, whole } from "../../../engine/state/fields.ts";
import { publicName } from "../../../engine/viewer.ts";
import { noteAttempt } from "../crew/actions.ts";
import { targetRefusal } from "../crew/permissions.ts";
import { helmsman } from "../crew/posts.ts";
import { inflict } from "../damage/conditions.ts";
import { sufferCritical } from "../damage/hull.ts";
import { noteContact } from "../gunnery/bearing.ts";
import { pausesUnderFire } from "../gunnery/reactions.ts";
import { maneuverClassOf } from "../helm/handling.ts";
import { CRASH_DC, helmsmanFails } from "../helm/hazards.ts";
import { followsWhole, halt } from "../helm/steering.ts";
import { hullDefence, rollAttack } from "../rolls/attacks.ts";
import { takeModifiers } from "../rolls/modifiers.ts";
import { isWrecked, shipNamed } from "../state/lookup.ts";
import { shipCommand, type ShipCommandContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { lineUp, meetingOf, type RammingRun } from "./approach.ts";
import { crash, strikeWithRam } from "./impact.ts";
import { APPROACHES, facingRammed } from "./tables.ts";

function shear(context: ShipCommandContext, ship: Ship, target: Ship, critical: boolean): void {
  const name = publicName(ship);
  inflict(context, target, { kind: "sheared", cause: name });
  if (critical) sufferCritical(context, target, "threat", { name });
}

/** A head-on miss lets a target with a ram and a helmsman ram back, which cannot be answered in turn. */
function offerRamBack(context: ShipCommandContext, ship: Ship, target: Ship, run: RammingRun): void {
  const { battle } = context;
  if (run.kind === "shear" || run.approach !== "bow" || run.answering || !isUnderWay(battle)) return;
  if (target.slot && target.ram !== "none" && helmsman(battle, target)) {
    target.slot.ramBack = { target: ship.id, closing: run.closing };
    record(context, "mayRamBack", target, { target: vesselRef(ship) });
  }
}

/** The ship stops against its target, unless it has smashed through. */
function runFoul(context: ShipCommandContext, ship: Ship, target: Ship): void {
  if (isWrecked(target)) return;
  halt(context, ship);
  noteContact(ship, target);
  if (ship.slot) ship.slot.fouled = target.id;
}

export const ram = shipCommand(
  "ram",
  {
    ship: VesselId,
    target: VesselId,
    shear: v.optional(v.boolean()),
    approach: v.optional(v.picklist(APPROACHES)),
    hexes: v.optional(whole(BOUNDS.hexes)),
    modifier,
  },
  (context, command) => {
    const ship = shipNamed(context, command.ship);
    const target = shipNamed(context, command.target);
    const run = orRefuse(lineUp(context, ship, target, command));
    const { kind, approach, closing } = run;
    const steps = run.course?.steps ?? [];
    if (pausesUnderFire(context, ship, steps, true)) return;
    if (!followsWhole(context, ship, steps)) return;
    if (!run.answering) noteAttempt(context, ship, "ram");
    else if (ship.slot) ship.slot.ramBack = null;
    record(context, "collision", ship, { target: vesselRef(target), kind, approach, closing, steps });

    takeModifiers(context, ship, { kind: "ram", post: "helm" });
    if (context.rules.closesIn?.(context, ship, target) === false) return;
    const threat = kind === "shear" ? context.rules.shearThreat(target) : null;
    const attack = rollAttack(context, ship, target, {
      modifiers: run.toHit,
      ...hullDefence(context, target, { ship, facing: facingRammed(approach) }),
      threat,
      confirms: true,
    });
    if (!attack.hit) return offerRamBack(context, ship, target, run);
    if (kind === "shear") return shear(context, ship, target, attack.critical);
    (kind === "crash" ? crash : strikeWithRam)(context, ship, target, run);
    runFoul(context, ship, target);
  },
);

/** An accidental crash, which the GM calls and the helmsman may save against. */
export const collide = shipCommand(
  "collide",
  { ship: VesselId, target: VesselId, closing: v.optional(whole(BOUNDS.closing)) },
  (context, command) => {
    const ship = shipNamed(context, command.ship);
    const target = shipNamed(context, command.target);
    orRefuse(gmRefusal(context) ?? targetRefusal(ship, target));
    const meeting = meetingOf(context, ship, target);
    const closing = command.closing ?? meeting.closing;
    record(context, "collision", ship, {
      target: vesselRef(target),
      kind: "accident",
      approach: meeting.approach,
      closing,
    });

    const dc = CRASH_DC[maneuverClassOf(context.battle, ship)];
    if (!helmsmanFails(context, ship, { test: "reflex", reason: "crash", dc })) return;
    crash(context, ship, target, { tons: ship.tons, closing });
    runFoul(context, ship, target);
  },
);
