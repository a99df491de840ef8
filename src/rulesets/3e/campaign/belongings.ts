// The commands that move a game system's Items and coin between a ship and a character.
// They change the ship. The host reads the character beforehand, and changes it to match what they record.
import { uniq } from "es-toolkit";
import * as v from "valibot";
import { list } from "../../../engine/command.ts";
import { record } from "../../../engine/context.ts";
import { ownEntry } from "../../../engine/plain-data.ts";
import { isRefusal, type Refusal, refuse } from "../../../engine/refusal.ts";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import { amount, Id, PersonId, VesselId, whole } from "../../../engine/state/fields.ts";
import { namedCrewOf } from "../../../engine/state/vessel.ts";
import type { Cargo } from "../state/campaign.ts";
import { shipCommand, type ShipContext } from "../state/ship-rules.ts";
import { shipForBusiness } from "./access.ts";
import type { PersonRef } from "./events.ts";
import { addCargo, goodsNamed, goodsOf, takeCargo } from "./goods.ts";
import { warningOfLimits } from "./limits.ts";
import { toCopper } from "./prices.ts";
import { charge, credit } from "./purse.ts";

/** One of the game system's Actors. `gold` is the worth of all its coin, or null if it cannot carry any. */
export interface Holder {
  name: string;
  gold: number | null;
  /** Why nothing can pass to it or from it for the present. */
  refusal: Refusal | null;
}

/** What the host has read of the characters and the Item that a command names. */
export interface Belongings {
  /** The id of the game system. */
  system: string;
  holders: Record<string, Holder>;
  /** The Item as cargo, and who has it. One in a compendium or in the sidebar has no holder. */
  offered?: { holder: string | null; lot: Cargo | Refusal };
}

declare module "../../../engine/state/battle.ts" {
  interface World {
    belongings?: Belongings;
  }
}

const TRAITS = { movesBelongings: true } as const;
const PAYMENT = { ...TRAITS, isPayment: true } as const;
const quantity = v.optional(whole({ ...BOUNDS.quantity, min: 1 }));
const gold = amount({ ...BOUNDS.gold, min: 0.01 });

function belongingsIn({ battle }: ShipContext): Belongings {
  return battle.world?.belongings ?? refuse("Loot.noGameSystem");
}

/** The refusal is copied, since it is part of the battle's draft, which is thrown away. */
function refuseAsRead({ refused, values }: Refusal): never {
  return refuse(refused, { ...values });
}

/** Rights are checked first, so that no refusal names a stranger or tells what they carry. */
function holderNamed(context: ShipContext, id: string, isAllowed = false): Holder & { ref: PersonRef } {
  const { holders } = belongingsIn(context);
  if (!isAllowed && !context.viewer.owns(id)) refuse("Loot.notYours");
  const holder = ownEntry(holders, id) ?? refuse("Loot.noSuchHolder");
  if (holder.refusal) refuseAsRead(holder.refusal);
  return { ...holder, ref: { id, name: holder.name } };
}

function coinOf({ name, gold: carried }: Holder): number {
  return carried ?? refuse("Loot.noPurse", { name });
}

/** `item` is the UUID of one of the game system's Items. It leaves a character who has it. The GM may add any other. */
export const loadItem = shipCommand(
  "loadItem",
  { ship: VesselId, item: Id, quantity },
  (context, command) => {
    const ship = shipForBusiness(context, command.ship);
    const { holder, lot } = belongingsIn(context).offered ?? refuse("Loot.itemGone");
    if (holder === null && !context.viewer.gm) refuse("Loot.gmAdds");
    const person = holder === null ? null : holderNamed(context, holder).ref;
    const stack = isRefusal(lot) ? refuseAsRead(lot) : lot;
    const wanted = command.quantity ?? (person ? stack.quantity : Math.max(1, stack.quantity));
    if (person && (wanted > stack.quantity || wanted === 0))
      refuse("tooLittle", { ship: person.name, name: stack.name, quantity: stack.quantity });
    warningOfLimits(context, ship, () => {
      const loaded = { ...stack, quantity: wanted };
      addCargo(ship, [loaded]);
      record(context, "itemLoaded", ship, { person, goods: goodsOf(loaded) });
    });
  },
  TRAITS,
);

/** `item` is the id of a lot that was made from one of the game system's Items. Anyone aboard may be given it. */
export const takeItem = shipCommand(
  "takeItem",
  { ship: VesselId, item: Id, person: PersonId, quantity },
  (context, command) => {
    const ship = shipForBusiness(context, command.ship);
    const person = holderNamed(context, command.person, namedCrewOf(ship).includes(command.person)).ref;
    const held = goodsNamed(ship, command.item);
    if (!("cargo" in held) || !held.cargo.item)
      refuse("Loot.notAnItem", { name: ("cargo" in held ? held.cargo : held.weapon).name });
    const { name, item } = held.cargo;
    if (item.system !== belongingsIn(context).system)
      refuse("Loot.otherSystem", { name, system: item.system });
    const taken = takeCargo(ship, command.item, held.cargo, command.quantity);
    record(context, "itemTaken", ship, { person, goods: goodsOf(taken) });
  },
  TRAITS,
);

export const payIn = shipCommand(
  "payIn",
  { ship: VesselId, person: PersonId, gold },
  (context, command) => {
    const ship = shipForBusiness(context, command.ship);
    const [holder, paid] = [holderNamed(context, command.person), toCopper(command.gold)];
    if (paid > coinOf(holder)) refuse("Loot.tooLittleCoin", { name: holder.name, gold: coinOf(holder) });
    record(context, "paidIn", ship, { person: holder.ref, payment: credit(ship, paid) });
  },
  PAYMENT,
);

/** Shares a sum equally, to the copper piece. What does not divide stays in the purse. */
export const payOut = shipCommand(
  "payOut",
  { ship: VesselId, people: list(PersonId), gold },
  (context, command) => {
    const ship = shipForBusiness(context, command.ship);
    const crew = namedCrewOf(ship);
    const holders = uniq(command.people).map((id) => holderNamed(context, id, crew.includes(id)));
    if (holders.length === 0) refuse("Loot.nobodyChosen");
    for (const holder of holders) coinOf(holder);
    const [sum, purse] = [toCopper(command.gold), ship.stores.gold ?? 0];
    if (sum > purse) refuse("Loot.tooLittleCoin", { name: ship.name, gold: purse });
    const share = Math.floor(Math.round(sum * 100) / holders.length) / 100;
    const payment = share > 0 && charge(context, ship, toCopper(share * holders.length));
    if (!payment) refuse("Loot.shareTooSmall");
    record(context, "paidOut", ship, { people: holders.map(({ ref }) => ref), share, payment });
  },
  PAYMENT,
);
