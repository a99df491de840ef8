import * as v from "valibot";
import { requireGm } from "../../../engine/context.ts";
import { orRefuse, refuse } from "../../../engine/refusal.ts";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import { AnyId, Id, Text, VesselId, whole } from "../../../engine/state/fields.ts";
import { lashTogether } from "../contact/grappling.ts";
import { linesToHold } from "../contact/tables.ts";
import { everyoneAboard, helmsman } from "../crew/posts.ts";
import { duration, inflict, lift, workingWeapons } from "../damage/conditions.ts";
import { knockOffFeet, stunHelmsman } from "../damage/effects.ts";
import { type ConditionRule, CONDITIONS } from "../state/conditions.ts";
import { capabilityRefusal, shipNamed } from "../state/lookup.ts";
import { shipCommand, type ShipCommandContext } from "../state/ship-rules.ts";
import { type Condition, CONDITION_KINDS, type Ship } from "../state/ship.ts";

// The GM's own additions and changes to a ship's conditions.

type Tie = (
  context: ShipCommandContext,
  ship: Ship,
  condition: Pick<Condition, "kind" | "cause">,
  subject: string,
) => void;

/** How the GM adds a condition that has each kind of subject. */
const TIE_TO: Record<NonNullable<ConditionRule["subject"]>, Tie> = {
  weapon(context, ship, condition, subject) {
    if (!workingWeapons(ship).includes(subject)) refuse("chooseWorkingWeapon");
    inflict(context, ship, { ...condition, subject });
  },
  helmsman(context, ship, condition) {
    orRefuse(capabilityRefusal(ship, "useHelm"));
    const victim = helmsman(context.battle, ship) ?? refuse("noHelmsman", { ship: ship.name });
    inflict(context, ship, { ...condition, subject: stunHelmsman(ship, victim) });
  },
  ship(context, ship, _, subject) {
    if (subject === "" || subject === ship.id) refuse("chooseOtherShip");
    const other = shipNamed(context, subject);
    lashTogether(context, ship, other, linesToHold(ship.tons, other.tons));
  },
};

const lasting = {
  cause: v.optional(Text),
  turns: v.optional(whole(BOUNDS.turns)),
  days: v.optional(whole(BOUNDS.turns)),
};

export const addCondition = shipCommand(
  "addCondition",
  {
    ship: VesselId,
    kind: v.picklist(CONDITION_KINDS),
    subject: v.optional(AnyId),
    ...lasting,
  },
  (context, command) => {
    requireGm(context);
    const ship = shipNamed(context, command.ship);
    const { kind, cause = "", subject = "" } = command;
    const condition = { kind, cause, ...duration(context, command.turns, command.days) };
    const { knocksDown, subject: tiedTo } = CONDITIONS[kind];
    if (knocksDown)
      return knockOffFeet(context, ship, everyoneAboard(context.battle, ship), kind, { name: cause });
    if (!tiedTo) return inflict(context, ship, condition);
    TIE_TO[tiedTo](context, ship, condition, subject);
  },
);

function conditionNamed(
  context: ShipCommandContext,
  command: { ship: string; condition: string },
): [Ship, Condition] {
  requireGm(context);
  const ship = shipNamed(context, command.ship);
  const condition = Object.hasOwn(ship.conditions, command.condition)
    ? ship.conditions[command.condition]
    : undefined;
  return [ship, condition ?? refuse("noSuchCondition", { ship: ship.name })];
}

export const editCondition = shipCommand(
  "editCondition",
  { ship: VesselId, condition: Id, ...lasting },
  (context, command) => {
    const [, condition] = conditionNamed(context, command);
    Object.assign(condition, {
      cause: command.cause ?? "",
      ...duration(context, command.turns, command.days),
    });
  },
);

export const clearCondition = shipCommand(
  "clearCondition",
  { ship: VesselId, condition: Id },
  (context, command) => {
    const [ship] = conditionNamed(context, command);
    lift(context, ship, command.condition);
  },
);
