import { CRASH_DC } from "../../rules/contact.ts";
import { facingRammed } from "../../rules/facing.ts";
import { gmRefusal, targetRefusal } from "../authority.ts";
import type { CommandOf } from "../commands.ts";
import { noteAttempt } from "../crew/actions.ts";
import { thoseWhoFail } from "../crew/checks.ts";
import { helmsman } from "../crew/posts.ts";
import { inflict } from "../damage/conditions.ts";
import { sufferCritical } from "../damage/hull.ts";
import { hullDefence, rollAttack } from "../damage/rolls.ts";
import { shipRef } from "../events.ts";
import { maneuverClassOf } from "../helm/handling.ts";
import { follow, halt } from "../helm/steering.ts";
import { type Play, record, shipNamed } from "../play.ts";
import { insist } from "../refusal.ts";
import { isUnderWay, isWrecked } from "../state/battle.ts";
import type { Ship } from "../state/ship.ts";
import { publicName } from "../viewer.ts";
import { lineUp, meetingOf, type RammingRun } from "./approach.ts";
import { crash, strikeWithRam } from "./impact.ts";

function shear(play: Play, ship: Ship, target: Ship, critical: boolean): void {
  const name = publicName(ship);
  inflict(play, target, { kind: "sheared", cause: name });
  if (critical) sufferCritical(play, target, "threat", { name });
}

/** A head-on miss lets a target with a ram and a helmsman ram back, which cannot be answered in turn. */
function offerRamBack({ battle }: Play, ship: Ship, target: Ship, run: RammingRun): void {
  if (run.kind === "shear" || run.approach !== "bow" || run.answering || !isUnderWay(battle)) return;
  if (target.slot && target.ram !== "none" && helmsman(battle, target)) {
    target.slot.ramBack = { target: ship.id, closing: run.closing };
  }
}

/** The ship stops against its target, unless it has smashed through. */
function runFoul(play: Play, ship: Ship, target: Ship): void {
  if (isWrecked(target)) return;
  halt(play, ship);
  if (ship.slot) ship.slot.fouled = target.id;
}

export function ram(play: Play, command: CommandOf<"ram">): void {
  const ship = shipNamed(play, command.ship);
  const target = shipNamed(play, command.target);
  const run = insist(lineUp(play, ship, target, command));
  const { kind, approach, closing } = run;
  const steps = run.course?.steps ?? [];
  if (follow(play, ship, steps).length < steps.length) return;
  if (!run.answering) noteAttempt(play, ship, "ram");
  else if (ship.slot) ship.slot.ramBack = null;
  record(play, "collision", ship, { target: shipRef(target), kind, approach, closing });

  if (play.rules.closesIn?.(play, ship, target) === false) return;
  const threat = kind === "shear" ? play.rules.shearThreat(target) : null;
  const attack = rollAttack(play, ship, target, {
    modifiers: run.toHit,
    ...hullDefence(play, target, { ship, facing: facingRammed(approach) }),
    threat,
    confirms: true,
  });
  if (!attack.hit) return offerRamBack(play, ship, target, run);
  if (kind === "shear") return shear(play, ship, target, attack.critical);
  (kind === "crash" ? crash : strikeWithRam)(play, ship, target, run);
  runFoul(play, ship, target);
}

/** An accidental crash, which the GM calls and the helmsman may save against. */
export function collide(play: Play, command: CommandOf<"collide">): void {
  const ship = shipNamed(play, command.ship);
  const target = shipNamed(play, command.target);
  insist(gmRefusal(play) ?? targetRefusal(ship, target));
  const meeting = meetingOf(play, ship, target);
  const closing = command.closing ?? meeting.closing;
  record(play, "collision", ship, {
    target: shipRef(target),
    kind: "accident",
    approach: meeting.approach,
    closing,
  });

  const atHelm = helmsman(play.battle, ship);
  const dc = CRASH_DC[maneuverClassOf(play.battle, ship)];
  if (atHelm && thoseWhoFail(play, ship, [atHelm], { test: "reflex", reason: "crash", dc }).length === 0)
    return;
  crash(play, ship, target, { tons: ship.tons, closing });
  runFoul(play, ship, target);
}
