import { linesToHold } from "../../rules/contact.ts";
import { DAY_SECONDS } from "../../rules/ships.ts";
import { gmRefusal } from "../authority.ts";
import type { CommandOf } from "../commands.ts";
import { lashTogether } from "../contact/grappling.ts";
import { everyoneAboard, helmsman } from "../crew/posts.ts";
import { type Play, shipNamed, worldTime } from "../play.ts";
import { insist, refuse } from "../refusal.ts";
import type { Condition, Ship } from "../state/ship.ts";
import { inflict, lift } from "./conditions.ts";
import { stunHelmsman, unbalance, workingWeapons } from "./effects.ts";

// The GM's own additions and changes to a ship's conditions.

function duration(
  play: Play,
  { turns, days }: { turns?: number | undefined; days?: number | undefined },
): Partial<Condition> {
  return { turns: turns ?? null, until: days === undefined ? null : worldTime(play) + days * DAY_SECONDS };
}

export function addCondition(play: Play, command: CommandOf<"addCondition">): void {
  insist(gmRefusal(play));
  const ship = shipNamed(play, command.ship);
  const { kind, cause = "", subject = "" } = command;
  const condition = { kind, cause, ...duration(play, command) };
  switch (kind) {
    case "shaken":
    case "swept":
      return unbalance(play, ship, everyoneAboard(play.battle, ship), kind, { name: cause });
    case "grappled": {
      if (subject === "" || subject === ship.id) refuse("chooseOtherShip");
      const other = shipNamed(play, subject);
      return lashTogether(play, ship, other, linesToHold(ship.tons, other.tons));
    }
    case "weapon-damaged":
      if (!workingWeapons(ship).includes(subject)) refuse("chooseWorkingWeapon");
      return inflict(play, ship, { ...condition, subject });
    case "shock": {
      const victim = helmsman(play.battle, ship) ?? refuse("noHelmsman", { ship: ship.name });
      return inflict(play, ship, { ...condition, ...stunHelmsman(ship, victim) });
    }
    default:
      return inflict(play, ship, condition);
  }
}

function conditionNamed(play: Play, command: { ship: string; condition: string }): [Ship, Condition] {
  insist(gmRefusal(play));
  const ship = shipNamed(play, command.ship);
  const condition = Object.hasOwn(ship.conditions, command.condition)
    ? ship.conditions[command.condition]
    : undefined;
  return [ship, condition ?? refuse("noSuchCondition", { ship: ship.name })];
}

export function editCondition(play: Play, command: CommandOf<"editCondition">): void {
  const [, condition] = conditionNamed(play, command);
  Object.assign(condition, { cause: command.cause ?? "", ...duration(play, command) });
}

export function clearCondition(play: Play, command: CommandOf<"clearCondition">): void {
  const [ship] = conditionNamed(play, command);
  lift(play, ship, command.condition);
}
