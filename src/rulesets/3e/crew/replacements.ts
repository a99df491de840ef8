import { record } from "../../../engine/context.ts";
import type { ShipCommandContext } from "../ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { headcount, helmLevel, moveHands, postOf, presentAt, sailors } from "./posts.ts";

/** Puts the first fit relief at a helm that has nobody. The ship has stopped in the meantime. */
export function relieveHelmsman(context: ShipCommandContext, ship: Ship): void {
  const [relief] = helmLevel(context.battle, ship) === null ? presentAt(context.battle, ship, "relief") : [];
  if (!relief) return;
  const helm = postOf(ship, "helm");
  const waiting = postOf(ship, "relief");
  const { id } = relief.ref;
  waiting.named = [...waiting.named.filter((other) => other !== id), ...helm.named];
  helm.named = id === null ? [] : [id];
  if (id === null) moveHands(waiting, helm, 1);
  ship.helm.hours = 0;
  ship.helm.strain = 0;
  ship.speed = 0;
  record(context, "relieved", ship, { by: relief.ref });
}

/** Spare hands are those on deck that the ship can do without and keep its minimum crew. */
export function refillWeapons(context: ShipCommandContext, ship: Ship): void {
  const { battle } = context;
  if (!ship.crew.refill) return;
  for (const [id, weapon] of Object.entries(ship.weapons)) {
    const short = (context.rules.profileOf(weapon)?.crew ?? 0) - headcount(battle, ship, id);
    if (short <= 0) continue;
    const standing = presentAt(battle, ship, "deck").filter((one) => one.hand !== null).length;
    const hands = Math.min(short, standing, sailors(battle, ship) - ship.crew.min);
    if (hands <= 0) return;
    moveHands(postOf(ship, "deck"), postOf(ship, id), hands);
    record(context, "refilled", ship, { weapon: weapon.name, hands });
  }
}
