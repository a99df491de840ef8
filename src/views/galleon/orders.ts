import { postFor } from "../../battle/galleon/crew.ts";
import { isEngaged, phaseOf } from "../../battle/galleon/fleet.ts";
import { type Compartment, compartment } from "../../battle/galleon/modules.ts";
import type { Action } from "../../battle/galleon/slot.ts";
import type { Galleon } from "../../battle/galleon/state.ts";
import { isRefusal, refusal } from "../../battle/refusal.ts";
import { confirmation } from "../confirmations.ts";
import type { Click, Order } from "../order-book.ts";
import { toggleSelfFlying } from "../tactics/autopilot.ts";
import type { Look } from "../words.ts";
import { carryOutForm, damageForm, moduleForm, postForm, refitForm } from "./forms.ts";
import { shotWith } from "./offers.ts";
import { chosenEnemy } from "./picks.ts";
import { visibleEnemies } from "./summary.ts";

/** A click on one galleon's panel. */
interface Call extends Click {
  look: Look;
  ship: Galleon;
}

function onModule(order: (call: Call, part: Compartment) => Order): (call: Call) => Order {
  return (call) => {
    const part = compartment(call.ship, call.data.module ?? "");
    return isRefusal(part) ? part : order(call, part);
  };
}

const ORDERS: Record<string, (call: Call) => Order> = {
  declare: ({ ship, data: { actions = "[]" } }) => ({
    type: "declare",
    ship: ship.id,
    actions: JSON.parse(actions) as Action[],
  }),
  withdraw: ({ ship, data }) => ({ type: "withdraw", ship: ship.id, action: Number(data.step) }),
  ready: ({ ship }) => ({ type: "finishDeclaring", ship: ship.id }),
  unready: ({ ship }) => ({ type: "finishDeclaring", ship: ship.id, done: false }),
  unlock: ({ ship }) => ({ type: "unlock", ship: ship.id, unlocked: !ship.slot?.declaration.unlocked }),
  rollInitiative: ({ ship }) => ({ type: "rollInitiative", ships: [ship.id] }),
  carryOut({ look, ship, data: { step }, modified }) {
    const command = { type: "carryOut", ship: ship.id, ...(step && { action: Number(step) }) } as const;
    const declared = ship.slot?.declaration.actions.find(({ number }) => number === command.action);
    return modified && declared && declared.action.kind !== "cut"
      ? carryOutForm(look.say, command, declared.action)
      : command;
  },
  endTurn: ({ ship }) => ({ type: "endTurn", ship: ship.id }),
  autopilot: ({ ship }) => ({ type: "autopilot", ship: ship.id }),
  delegate: toggleSelfFlying,
  leave: ({ look: { say }, ship }) =>
    confirmation(say, say("Galleon.leave"), ship.name, { type: "leave", ship: ship.id }),
  setDistance: ({ ship, data: { target = "", step } }) => ({
    type: "setDistance",
    ship: ship.id,
    target,
    distance: Number(step),
  }),
  expose: onModule(({ ship }, { id, state }) => ({
    type: "setModule",
    ship: ship.id,
    module: id,
    sheltered: !state.sheltered,
  })),
  bear: onModule(({ ship }, { id, state }) => ({
    type: "setModule",
    ship: ship.id,
    module: id,
    masked: !state.masked,
  })),
  setModule: onModule(({ look, ship }, part) => moduleForm(look.say, ship, part)),
  damageModule: ({ look, ship, data }) => damageForm(look.say, ship, data.module),
  refit: ({ look, ship }) => refitForm(look.say, ship),
  takePost({ look, ship, data: { person: id = "" } }) {
    const person = look.battle.people[id];
    return person ? postForm(look.say, ship, person) : refusal("notAboard", { ship: ship.name });
  },
};

/** What a value of `data-order` asks of a galleon. */
export function galleonOrder(call: Call): Order {
  return ORDERS[call.data.order ?? ""]?.(call) ?? refusal("notInRuleset");
}

/** The next thing to do with one weapon: fire the shot that is due, or declare one at the target. */
export function weaponOrder(
  { look, ship }: Pick<Call, "look" | "ship">,
  weapon: string,
  targetId: string | null,
  modified: boolean,
): Order {
  if (!isEngaged(ship)) return refusal("notInBattle", { ship: ship.name });
  const declared = ship.slot.declaration.actions.find(({ action }) => postFor(action) === weapon);
  if (declared && phaseOf(look.battle) !== "declaring")
    return galleonOrder({ look, ship, modified, data: { order: "carryOut", step: String(declared.number) } });
  const target = chosenEnemy(visibleEnemies(look, ship), targetId);
  if (!target) return refusal("noTarget");
  const shot = shotWith({ look, ship, person: null }, weapon, target, null);
  return { type: "declare", ship: ship.id, actions: [shot] };
}
