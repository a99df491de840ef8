import type { CommandOf } from "../../../engine/command.ts";
import { requireGm, worldTime } from "../../../engine/context.ts";
import { orRefuse, refuse } from "../../../engine/refusal.ts";
import { daySeconds } from "../../../engine/state/battle.ts";
import { lashTogether } from "../contact/grappling.ts";
import { linesToHold } from "../contact/tables.ts";
import { everyoneAboard, helmsman } from "../crew/posts.ts";
import { creatureRefusal, shipNamed } from "../lookup.ts";
import type { ShipCommandContext } from "../ship-rules.ts";
import type { Condition, Ship } from "../state/ship.ts";
import { inflict, lift } from "./conditions.ts";
import { stunHelmsman, unbalance, workingWeapons } from "./effects.ts";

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

export function addCondition(context: ShipCommandContext, command: CommandOf<"addCondition">): void {
  requireGm(context);
  const ship = shipNamed(context, command.ship);
  const { kind, cause = "", subject = "" } = command;
  const condition = { kind, cause, ...duration(context, command) };
  switch (kind) {
    case "shaken":
    case "swept":
      return unbalance(context, ship, everyoneAboard(context.battle, ship), kind, { name: cause });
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
}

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

export function editCondition(context: ShipCommandContext, command: CommandOf<"editCondition">): void {
  const [, condition] = conditionNamed(context, command);
  Object.assign(condition, { cause: command.cause ?? "", ...duration(context, command) });
}

export function clearCondition(context: ShipCommandContext, command: CommandOf<"clearCondition">): void {
  const [ship] = conditionNamed(context, command);
  lift(context, ship, command.condition);
}
