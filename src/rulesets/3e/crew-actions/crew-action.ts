// The one ruling on a crew action, for its button and for its roll.
import * as v from "valibot";
import { type CommandOf, modifier } from "../../../engine/command.ts";
import { diceOf, overridable, record } from "../../../engine/context.ts";
import { type Modifier, rollD20, situational, sum } from "../../../engine/dice/d20.ts";
import { crewRef, vesselRef } from "../../../engine/events.ts";
import { orRefuse, refusal, type Refusal } from "../../../engine/refusal.ts";
import { Id, PersonId, VesselId } from "../../../engine/state/fields.ts";
import { hasTried, noteAttempt } from "../crew/actions.ts";
import { postIds } from "../crew/posts.ts";
import { foulAir } from "../crew/stores.ts";
import { boostsOn, useBoost } from "../rolls/boosts.ts";
import { CREW_ACTIONS, type CrewActionKind, type CrewSkill } from "../state/crew-actions.ts";
import { shipNamed } from "../state/lookup.ts";
import { shipCommand, type ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { actedRefusal, type Officer, officerNamed, officerRefusal, spendAction } from "./officers.ts";
import { CREW_ACTION_RULES, type CrewAttempt } from "./rules.ts";

type Wanted = Pick<CommandOf<"crewAction">, "action" | "post">;

/** The actions of an officer's post. The helmsman cannot leave the seat to tend anyone. */
export function actionsOf(ship: Ship, { post }: Officer): CrewActionKind[] {
  const station = Object.hasOwn(ship.weapons, post) ? "weapon" : post;
  return CREW_ACTIONS.filter((action) => {
    const { from } = CREW_ACTION_RULES[action];
    return from === station || (from === "any" && post !== "helm");
  });
}

export function crewAttempt(
  context: ShipContext,
  ship: Ship,
  officer: Officer,
  { action, post }: Wanted,
  target: Ship | null,
): CrewAttempt | Refusal {
  const { needs, free, from, refusal: ownRefusal } = CREW_ACTION_RULES[action];
  const attempt = {
    action,
    ship,
    officer,
    post: needs && post !== undefined ? post : officer.post,
    target: needs === "target" ? target : null,
  };
  const elsewhere = actionsOf(ship, officer).includes(action) ? null : refusal(`actionOf.${from}`);
  const unpicked =
    (needs === "post" || needs === "weapon") &&
    (post === undefined || post === officer.post || !postIds(ship).includes(post));
  const again = free && hasTried(context, ship, action) ? refusal("triedAlready") : null;
  return (
    officerRefusal(context, ship, officer) ??
    elsewhere ??
    (unpicked ? refusal("choosePost") : null) ??
    (free ? overridable(context, again) : actedRefusal(context, ship, officer)) ??
    ownRefusal(context, attempt) ??
    attempt
  );
}

export function checkModifiers(
  { ship, officer }: Pick<CrewAttempt, "ship" | "officer">,
  skill: CrewSkill,
): Modifier[] {
  return [
    { label: skill, value: officer.crewman.bonuses[skill] },
    ...boostsOn(ship, "command", officer.post),
    ...foulAir(ship),
  ];
}

export const crewAction = shipCommand(
  "crewAction",
  {
    ship: VesselId,
    who: PersonId,
    action: v.picklist(CREW_ACTIONS),
    post: v.optional(Id),
    target: v.optional(VesselId),
    modifier,
  },
  (context, command) => {
    const ship = shipNamed(context, command.ship);
    const officer = orRefuse(officerNamed(context.battle, ship, command.who));
    const attempt = orRefuse(
      crewAttempt(
        context,
        ship,
        officer,
        command,
        command.target === undefined ? null : shipNamed(context, command.target),
      ),
    );
    const { action, post, target } = attempt;
    const rule = CREW_ACTION_RULES[action];
    const modifiers = rule.check
      ? [...checkModifiers(attempt, rule.check.skill), ...situational(command.modifier)]
      : [];
    const dice = diceOf(context, ship);
    const check = rule.check && { modifiers, ...rule.check, ...rollD20(sum(modifiers), dice, "check") };
    const passed = !check || check.total >= check.dc;
    if (check) useBoost(ship, "command", officer.post);
    if (rule.free) noteAttempt(context, ship, action);
    else spendAction(context, ship, officer, rule.from === "any");
    record(context, "crewAction", ship, {
      action,
      by: officer.crewman.ref,
      post: post === officer.post ? null : crewRef(ship, post),
      check,
      passed,
      ...(target && { target: vesselRef(target) }),
    });
    if (passed) rule.succeed(context, attempt);
    else rule.fail?.(context, attempt, check.dc - check.total);
  },
);
