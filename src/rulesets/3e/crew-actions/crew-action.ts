// The one ruling on a crew action, for its button and for its roll.
import * as v from "valibot";
import { type CommandOf, modifier } from "../../../engine/command.ts";
import { overridable, record } from "../../../engine/context.ts";
import { crewRef, type EventDetails, vesselRef } from "../../../engine/events.ts";
import { orRefuse, refusal, type Refusal } from "../../../engine/refusal.ts";
import { Id, PersonId, VesselId } from "../../../engine/state/fields.ts";
import { hasTried, noteAttempt } from "../crew/actions.ts";
import { postIds } from "../crew/posts.ts";
import { rollSkill, skillRoll } from "../rolls/checks.ts";
import { CREW_ACTIONS, type CrewActionKind } from "../state/crew-actions.ts";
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
    let check: EventDetails["crewAction"]["check"] = null;
    if (rule.check) {
      const roll = {
        ...skillRoll(officer.crewman, rule.check.skill, officer.post),
        situational: command.modifier,
      };
      const { face, total, modifiers } = rollSkill(context, ship, roll);
      check = { modifiers, ...rule.check, face, total };
    }
    const passed = !check || check.total >= check.dc;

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
    else if (check) rule.fail?.(context, attempt, check.dc - check.total);
  },
);
