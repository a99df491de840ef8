// How an action reads, before it is declared and after.
import { actRefusal } from "../../battle/galleon/acting.ts";
import { chaseModifiers } from "../../battle/galleon/chase.ts";
import { crewRef, doerOf, postFor } from "../../battle/galleon/crew.ts";
import { withdrawalRefusal } from "../../battle/galleon/declaring.ts";
import type { Engaged } from "../../battle/galleon/fleet.ts";
import { attackModifiers } from "../../battle/galleon/gunnery.ts";
import { compartment } from "../../battle/galleon/modules.ts";
import { obstacleTo } from "../../battle/galleon/obstacles.ts";
import { hasAdvantage, workModifiers } from "../../battle/galleon/repairs.ts";
import type { Action, Declared } from "../../battle/galleon/slot.ts";
import { isRefusal } from "../../battle/refusal.ts";
import { sees } from "../../battle/viewer.ts";
import { type Modifier, sum } from "../../rules/d20.ts";
import { blockedBy } from "../panel/selection.ts";
import { crewName, joined, type Look, signed, sumText } from "../words.ts";

const ICONS: Record<Action["kind"], string> = {
  fire: "crosshairs",
  steer: "dharmachakra",
  repair: "wrench",
  douse: "fire-extinguisher",
  cut: "link-slash",
};

export interface ActionView {
  icon: string;
  title: string;
  who: string;
  /** Blank for what needs no roll. */
  bonus: string;
  detail: string;
}

export interface DeclaredView extends ActionView, Pick<Declared, "number" | "status"> {
  /** What stands in its way as things are. */
  warning: string;
  canWithdraw: boolean;
  trigger: { label: string; blocked: string } | null;
}

function modifiersOf({ battle }: Look, ship: Engaged, action: Action): Modifier[] {
  if (action.kind === "fire") return attackModifiers(battle, ship, action);
  if (action.kind === "steer") return chaseModifiers(ship, doerOf(battle, action));
  if (action.kind === "cut") return [];
  const part = compartment(ship, action.module);
  return isRefusal(part) ? [] : workModifiers(battle, ship, action, part);
}

function titleOf({ say, battle, viewer }: Look, ship: Engaged, action: Action): string {
  const gone = say("Galleon.gone");
  if (action.kind === "repair" || action.kind === "douse")
    return say(`Galleon.Action.${action.kind}`, { module: ship.modules[action.module]?.name ?? gone });
  const named = battle.galleons[action.target ?? ""];
  const target = named && sees(viewer, named) ? named : undefined;
  const values = { ship: target?.name ?? gone };
  if (action.kind === "cut") return say("Galleon.Action.cut", values);
  if (action.kind === "steer")
    return joined([say(`Galleon.Course.${action.course}.name`), action.target && values.ship]);
  return joined([
    say("Galleon.Action.fire", { ...values, weapon: ship.weapons[action.weapon]?.name ?? gone }),
    action.module && say("Galleon.called", { module: target?.modules[action.module]?.name ?? gone }),
  ]);
}

export function actionView(look: Look, ship: Engaged, action: Action): ActionView {
  const { say, battle } = look;
  const modifiers = modifiersOf(look, ship, action);
  const advantage = action.kind === "repair" && hasAdvantage(ship, action);
  return {
    icon: ICONS[action.kind],
    title: titleOf(look, ship, action),
    who: crewName(say, crewRef(ship, postFor(action), doerOf(battle, action))),
    bonus: modifiers.length > 0 ? signed(sum(modifiers)) : "",
    detail: joined([sumText(say, modifiers), advantage && say("Galleon.advantage")]),
  };
}

export function declaredView(look: Look, ship: Engaged, declared: Declared): DeclaredView {
  const { say, battle } = look;
  const { number, status, action } = declared;
  const pending = status === "pending";
  const due = pending && battle.order.active === ship.id;
  return {
    ...actionView(look, ship, action),
    number,
    status,
    warning: pending ? blockedBy(say, obstacleTo(look, ship, action)) : "",
    canWithdraw: !withdrawalRefusal(look, ship, declared),
    trigger: due
      ? {
          label: say(`Galleon.Trigger.${action.kind}`),
          blocked: blockedBy(say, actRefusal(look, ship, declared)),
        }
      : null,
  };
}
