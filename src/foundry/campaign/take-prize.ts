// The button on the card of a deck fight: takes the prize, and if that decides the battle, goes on to keeping it.
import { areEnemies } from "../../engine/state/vessel.ts";
import { sidesLeft } from "../../engine/status.ts";
import { prizeForm } from "../../rulesets/3e/views/campaign/trade-forms.ts";
import type { ClickResult } from "../../ui/clicks.ts";
import { sendInOrder } from "../referee/send.ts";
import { oneAtATime } from "../sheets/base/one-at-a-time.ts";
import { combatOf, documentsOfCombat } from "../store/battle-documents.ts";
import { readBattle } from "../store/read.ts";
import { type ShipInWorld, shipInWorld } from "./subject.ts";

async function takeAndKeep({ context, ship, actor, other = "" }: ShipInWorld): Promise<ClickResult | null> {
  const captor = context.battle.ships[other];
  const isTaken = !!captor && (!areEnemies(captor, ship) || ship.prizeOf === captor.side);
  const refused = isTaken ? null : await sendInOrder({ type: "takePrize", ship: other, target: ship.id });
  if (refused) return refused;
  // A prize is kept between battles, and only the GM can end one.
  const combat = combatOf(ship.id);
  if (combat?.started) {
    if (!game.user.isGM || sidesLeft(readBattle(documentsOfCombat(combat))).length > 1) return null;
    // Deleting a battle has the referee end it, after any deck fight that is still going on. A refusal is shown there.
    await combat.delete();
    if (game.combats.has(combat.id ?? "")) return null;
  }
  const prize = shipInWorld(actor, { other });
  return prize && prizeForm(prize.context, prize.ship, "keepPrize", other);
}

const once = oneAtATime();

export async function takePrize(shown: ShipInWorld): Promise<ClickResult | null> {
  return (await once(shown.ship.id, () => takeAndKeep(shown))) ?? null;
}
