import * as v from "valibot";
import { requireGm, worldTime } from "../../../engine/context.ts";
import { orRefuse, refuse } from "../../../engine/refusal.ts";
import { daySeconds } from "../../../engine/state/battle.ts";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import { AnyId, Id, Text, VesselId, whole } from "../../../engine/state/fields.ts";
import { lashTogether } from "../contact/grappling.ts";
import { linesToHold } from "../contact/tables.ts";
import { everyoneAboard, helmsman } from "../crew/posts.ts";
import { inflict, lift } from "../damage/conditions.ts";
import { knockOffFeet, stunHelmsman, workingWeapons } from "../damage/effects.ts";
import { CONDITION_KINDS } from "../state/constants.ts";
import { creatureRefusal, shipNamed } from "../state/lookup.ts";
import { shipCommand, type ShipCommandContext } from "../state/ship-rules.ts";
import type { Condition, Ship } from "../state/ship.ts";

// The GM's own additions and changes to a ship's conditions.

function duration(
  context: ShipCommandContext,
  { turns, days }: { turns?: number | undefined; days?: number | undefined },
): Partial<Condition> {
  return {
    turns: turns ?? null,
    until: days === undefined ? null : worldTime(context) + days * daySeconds(context.battle),
  };
}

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
    const condition = { kind, cause, ...duration(context, command) };
    switch (kind) {
      case "shaken":
      case "swept":
        return knockOffFeet(context, ship, everyoneAboard(context.battle, ship), kind, { name: cause });
      case "grappled": {
        if (subject === "" || subject === ship.id) refuse("chooseOtherShip");
        const other = shipNamed(context, subject);
        return lashTogether(context, ship, other, linesToHold(ship.tons, other.tons));
      }
      case "weapon-damaged":
        if (!workingWeapons(ship).includes(subject)) refuse("chooseWorkingWeapon");
        return inflict(context, ship, { ...condition, subject });
      case "shock": {
        orRefuse(creatureRefusal(ship));
        const victim = helmsman(context.battle, ship) ?? refuse("noHelmsman", { ship: ship.name });
        return inflict(context, ship, { ...condition, ...stunHelmsman(ship, victim) });
      }
      default:
        return inflict(context, ship, condition);
    }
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
    Object.assign(condition, { cause: command.cause ?? "", ...duration(context, command) });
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
