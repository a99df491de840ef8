import { isUnderWay } from "../../battle/state/battle.ts";
import type { OrderBook, Order } from "../order-book.ts";
import { firingOrders } from "../panel/selection.ts";
import type { Look } from "../words.ts";

export interface AutopilotView {
  selfFlying: boolean;
}

/** Null unless the viewer owns a vessel that is in a battle under way. */
export function autopilotOf(
  { battle, viewer }: Look,
  vessel: { id: string; slot: object | null },
): AutopilotView | null {
  const offered = vessel.slot && isUnderWay(battle) && viewer.owns(vessel.id);
  return offered ? { selfFlying: battle.selfFlying.includes(vessel.id) } : null;
}

export function toggleSelfFlying({ look, ship: { id } }: { look: Look; ship: { id: string } }): Order {
  return { type: "delegate", ship: id, on: !look.battle.selfFlying.includes(id) };
}

export const AUTOPILOT_ORDERS: OrderBook = {
  autopilot: ({ look, ship, selection }) => ({
    type: "autopilot",
    ship: ship.id,
    ...(!ship.position && { declared: firingOrders(look, ship, selection).declared }),
  }),
  delegate: toggleSelfFlying,
};
