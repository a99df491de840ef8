import { grappleDC, linesToHold } from "../../rules/contact.ts";
import { outRefusal, ownShipRefusal, reachRefusal, turnRefusal } from "../authority.ts";
import type { CommandOf } from "../commands.ts";
import { freeCrew, hasTried, noteAttempt, spendActions } from "../crew/actions.ts";
import { thoseWhoFail } from "../crew/checks.ts";
import type { Crewman } from "../crew/crewman.ts";
import { grappleWith, inflict, lift } from "../damage/conditions.ts";
import { shipRef } from "../events.ts";
import { bearingBetween } from "../gunnery/bearing.ts";
import { speedOf } from "../helm/handling.ts";
import { halt } from "../helm/steering.ts";
import { byTheRules, type Play, record, shipNamed, type Situation } from "../play.ts";
import { insist, type Refusal, refusal, refuse } from "../refusal.ts";
import type { Ship } from "../state/ship.ts";
import { publicName } from "../viewer.ts";

/** Each ship carries the grapple as a condition, with the same count of lines. */
export function lashTogether(play: Play, ship: Ship, target: Ship, lines: number): void {
  for (const [held, other] of [
    [ship, target],
    [target, ship],
  ] as const) {
    const [, existing] = grappleWith(held, other) ?? [];
    if (existing) existing.lines += lines;
    else inflict(play, held, { kind: "grappled", cause: publicName(ship), subject: other.id, lines });
    halt(play, held);
  }
}

/** Where nothing measures the distance, the table's word is taken. */
export function alongsideRefusal({ rules }: Situation, ship: Ship, target: Ship): Refusal | null {
  const hexes = bearingBetween(ship, target)?.hexes ?? 0;
  return rules.alongside(ship, target, hexes) ? null : refusal("notAlongside", { ship: target.name });
}

/** Who could throw lines at the target now. A wreck can be grappled, to take it in tow or board it. */
export function throwers(situation: Situation, ship: Ship, target: Ship): Crewman[] | Refusal {
  const thrown = hasTried(situation, ship, "grapple") ? refusal("thrownAlready", { ship: ship.name }) : null;
  const refused =
    outRefusal(ship) ??
    turnRefusal(situation, ship) ??
    reachRefusal(ship, target) ??
    alongsideRefusal(situation, ship, target) ??
    thrown;
  return ownShipRefusal(ship, target) ?? byTheRules(situation, refused) ?? freeCrew(situation, ship);
}

/** Too few lines to hold the ships together simply part. */
export function grapple(play: Play, command: CommandOf<"grapple">): void {
  const ship = shipNamed(play, command.ship);
  const target = shipNamed(play, command.target);
  const free = insist(throwers(play, ship, target));
  const crew = free.slice(-(command.throwers ?? free.length));
  noteAttempt(play, ship, "grapple");
  spendActions(play, ship, crew);

  const dc = grappleDC(speedOf(play.battle, ship), speedOf(play.battle, target));
  const caught =
    crew.length - thoseWhoFail(play, ship, crew, { test: "throw", reason: "grapple", dc }).length;
  const lines = caught + (grappleWith(ship, target)?.[1].lines ?? 0);
  const needed = linesToHold(ship.tons, target.tons);
  record(play, "lines", ship, { target: shipRef(target), change: caught, lines, needed });
  if (lines >= needed) lashTogether(play, ship, target, caught);
}

export function cutters(situation: Situation, ship: Ship): Crewman[] | Refusal {
  return byTheRules(situation, turnRefusal(situation, ship)) ?? freeCrew(situation, ship);
}

/** One crew action cuts one line. The ships come free when too few are left to hold them. */
export function cutLines(play: Play, command: CommandOf<"cutLines">): void {
  const ship = shipNamed(play, command.ship);
  const held = ship.conditions[command.condition];
  if (held?.kind !== "grappled") refuse("noSuchCondition", { ship: ship.name });
  const other = play.battle.ships[held.subject ?? ""];
  const needed = other ? linesToHold(ship.tons, other.tons) : 1;
  const crew = insist(cutters(play, ship)).slice(-Math.max(1, held.lines - needed + 1));
  spendActions(play, ship, crew);

  const lines = Math.max(0, held.lines - crew.length);
  held.lines = lines;
  const [, mirror] = (other && grappleWith(other, ship)) ?? [];
  if (mirror) mirror.lines = lines;
  record(play, "lines", ship, { target: shipRef(other ?? ship), change: -crew.length, lines, needed });
  if (lines < needed) lift(play, ship, command.condition);
}
