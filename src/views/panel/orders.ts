import type { Step } from "../../rules/movement.ts";
import { collisionForm, firingForm, grapplingForm, harmForm, rammingForm } from "../forms/attacks.ts";
import { addConditionForm, dockForm, editConditionForm, groupForm, mendingForm } from "../forms/upkeep.ts";
import { aimed, type OrderBook } from "../order-book.ts";
import { firingOrders, rammingOrders } from "./selection.ts";
import { chosenTarget } from "./targets.ts";

const fire = aimed(({ look, ship, selection, data: { weapon }, modified }, target) => {
  const firing = { ship: ship.id, target: target.id, ...firingOrders(look, ship, selection) };
  const command = weapon
    ? ({ type: "fire", weapon, ...firing } as const)
    : ({ type: "volley", ...firing } as const);
  return modified ? firingForm(look, command, target) : command;
});

const ram = aimed(({ look, ship, selection, data, modified }, target) => {
  const orders = rammingOrders(selection, data.order === "shear");
  const command = { type: "ram", ship: ship.id, target: target.id, ...orders } as const;
  return modified ? rammingForm(look, command) : command;
});

export const SHIP_ORDERS: OrderBook = {
  fire,
  volley: fire,
  ram,
  shear: ram,
  collide: aimed(({ look, ship }, target) => collisionForm(look, ship, target)),
  grapple: aimed(({ look, ship, modified }, target) => {
    const command = { type: "grapple", ship: ship.id, target: target.id } as const;
    return modified ? grapplingForm(look, command) : command;
  }),
  steer: ({ ship, data }) => ({ type: "steer", ship: ship.id, steps: [data.step as Step] }),
  throttle: ({ ship, data }) => ({ type: "throttle", ship: ship.id, speed: Number(data.step) }),
  endTurn: ({
    look: {
      battle: { order },
    },
    ship,
    data,
  }) =>
    data.who
      ? { type: "endTurn", ship: order.active ?? ship.id, who: data.who }
      : { type: "endTurn", ship: ship.id },
  leave: ({ ship }) => ({ type: "leave", ship: ship.id }),
  reload: ({ ship, data: { weapon = "" } }) => ({ type: "reload", ship: ship.id, weapon }),
  unload: ({ ship, data: { weapon = "" } }) => ({ type: "unload", ship: ship.id, weapon }),
  cutLines: ({ ship, data: { condition = "" } }) => ({ type: "cutLines", ship: ship.id, condition }),
  mend({ look, ship, data: { condition = "" }, modified }) {
    const command = { type: "mend", ship: ship.id, condition } as const;
    return modified ? mendingForm(look, command) : command;
  },
  addCondition: ({ look, ship }) => addConditionForm(look, ship),
  editCondition: ({ look, ship, data: { condition = "" } }) => editConditionForm(look, ship, condition),
  clearCondition: ({ ship, data: { condition = "" } }) => ({
    type: "clearCondition",
    ship: ship.id,
    condition,
  }),
  dock: ({ look, ship }) => dockForm(look, ship),
  group: ({ look, ship }) => groupForm(look, ship),
  harm: ({ look, ship, selection, data }) =>
    harmForm(look, ship, chosenTarget(look, ship, selection.target), data.person),
  hazard: ({ look, ship, data }) => harmForm(look, ship, null, data.person),
};
